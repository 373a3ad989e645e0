upload.title: Inspeccionar una tabla
upload.link: ¿Tienes una tabla Iceberg de otro motor? Sube su zip y mira cada commit.
upload.lead: Sube el zip de una tabla Iceberg o de un warehouse completo, de PyIceberg, Spark, Trino o cualquier otro motor. Verás qué hizo cada commit. Tu laboratorio no cambia.
upload.file: Un zip de hasta {{.limit}}
upload.send: Subir
upload.drop: Suelta el zip para ver sus tablas
upload.change: cambiar o borrar
upload.delete: Borrar este zip
upload.kept: El zip se guarda {{.life}} desde la última vez que abres esta página, o menos si al servidor le falta espacio. No está en ninguna copia de seguridad.
upload.larger: Para una tabla más grande, ejecuta `tempano inspect RUTA` en tu propia máquina.

problem.no_table_in_zip.title: El zip no tiene ninguna tabla Iceberg.
problem.no_table_in_zip.text: Comprime la carpeta completa de la tabla, con sus carpetas `metadata` y `data`.
