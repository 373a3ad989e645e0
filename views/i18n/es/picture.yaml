picture.title: Tu tabla
picture.example: Un ejemplo
picture.waiting: Aún no existe. Aparecerá aquí cuando ejecutes el primer paso.
picture.show: Ver la tabla de partida
picture.pointer: puntero
picture.data: Datos
picture.none: ninguno todavía
picture.expired: expirado
picture.columns: Columnas de hoy
picture.inside: En `{{.name}}`
picture.in_file: "en el archivo:"
picture.absent: no está
picture.not_read: ya no se lee
picture.text: El catálogo apunta al metadata {{.version}}, que describe {{.columns}}.
picture.text_no_catalog: El metadata {{.version}} describe {{.columns}}.
picture.text_snapshot: Su snapshot actual es el {{.position}}, que lee {{.rows}} de {{.files}}.
picture.text_no_snapshot: Todavía no tiene ningún snapshot actual.
picture.more_columns:
  one: y 1 columna más
  other: y {{.n}} columnas más
picture.more_metadata:
  one: "… 1 más: un archivo de metadata anterior"
  other: "… {{.n}} más: archivos de metadata anteriores"
picture.more_snapshots:
  one: "… 1 más: otro snapshot"
  other: "… {{.n}} más: otros snapshots"
picture.already_there: ya estaba
picture.file_opened:
  one: abierto
  other: abiertos
picture.file_skipped:
  one: omitido
  other: omitidos
picture.file_in_use:
  one: en uso
  other: en uso
picture.file_same:
  one: igual
  other: iguales
picture.file_new:
  one: nuevo
  other: nuevos
picture.file_altered:
  one: alterado
  other: alterados
picture.file_retired:
  one: retirado
  other: retirados
picture.file_unused:
  one: sin uso
  other: sin uso
picture.file_stray:
  one: suelto
  other: sueltos
picture.file_deleted:
  one: borrado
  other: borrados
picture.file_other_ref:
  one: fuera de main
  other: fuera de main
picture.refs: Ramas y tags
picture.spec: Se parte por
picture.partitions: Particiones
picture.no_partition: sin partición
picture.tag: tag → {{.position}}
picture.branch: rama → {{.position}}
picture.past: Así estaba
picture.more: "{{.n}} más"
picture.read: leído
picture.strays: Sueltos
picture.columns_then: Columnas del snapshot {{.position}}
picture.no_bounds: sin mínimo ni máximo
picture.more_manifests: Otros {{.n}} manifests

legend.title: Cómo leer el dibujo
legend.catalog: Guarda un puntero al metadata actual. Un commit mueve ese puntero.
legend.metadata: Un JSON por cada commit, numerado. Guarda el esquema y los snapshots.
legend.snapshots: Las versiones de los datos, cada una con la operación que la creó. La línea azul lleva a los archivos que se leen.
legend.manifest: Anota la partición de cada archivo, y el mínimo y el máximo de sus columnas. Con eso, una lectura decide cuáles abrir.
legend.data: Los archivos con las filas. Aquí cada uno se llama como su tabla y los valores de su primera columna. Los seis caracteres son el inicio de su SHA-256, una huella que cambia si cambia un solo byte.
legend.data_by_name: Los archivos con las filas. Aquí cada uno se llama como su tabla y los valores de su primera columna. Los seis caracteres distinguen un archivo de otro.
legend.opened: La lectura abrió este archivo.
legend.skipped: La lectura no lo abrió, porque ninguna de sus filas puede cumplir el filtro.
legend.in_use: El snapshot actual lo lee.
legend.same: Ya existía, sigue en uso y no cambió ni un byte.
legend.same_by_name: La tabla ya nombraba este archivo y lo sigue usando. Aquí no se comprueba que sus bytes sean los mismos.
legend.new: Se acaba de escribir.
legend.altered: Sus bytes cambiaron, algo que Iceberg nunca hace.
legend.other_ref: Lo lee un tag u otra rama, pero `main` no.
legend.retired: La tabla acaba de dejar de leerlo. Sigue en el disco, para otros snapshots.
legend.unused: Sigue en el disco, pero solo lo leen otros snapshots.
legend.stray: Está en el disco, pero nada en la tabla apunta a él.
legend.deleted: Ya no está en el disco.
legend.strays: Los demás archivos que están en el disco sin ser parte de la tabla.
legend.refs: Nombres que apuntan a un snapshot.
legend.spec: Cómo se reparten en archivos las filas nuevas.
legend.columns_term: Columnas
legend.columns: El número es el field id. Iceberg lo usa para unir cada columna de la tabla con la del archivo.
