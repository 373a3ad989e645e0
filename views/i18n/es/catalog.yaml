catalog.title: Tu catálogo
catalog.connect: Conecta tu cliente
catalog.lead: Obtén un catálogo REST solo para ti. Escribe en él desde PyIceberg, Spark, Trino o DuckDB, y mira aquí cada commit en cuanto llega.
catalog.from_lab: Empezar con una copia del laboratorio
catalog.empty: Empezar vacío
catalog.apart: Lo que hagas en el catálogo no cambia tu laboratorio.
catalog.life: Se guarda {{.life}} desde su último cambio o tu última visita a esta página.
catalog.ends: "Si no lo usas, se borrará el {{.when}}."
catalog.no_backup: No está en ninguna copia de seguridad.
catalog.zip: Descargar como zip
catalog.manage: Espacio y borrado
catalog.usage: Ocupa el {{.percent}} % de sus {{.limit}}.
catalog.delete_sure: Entiendo que se pierden sus tablas
catalog.delete: Borrar el catálogo
catalog.merged: Al unir dos avances recibiste otro catálogo. Su token sigue funcionando, y lo verás aquí si borras el primero.
catalog.your_token: TU_TOKEN
catalog.token_once: "Copia el token ahora: no se volverá a mostrar. Quien lo tenga puede leer y cambiar tu catálogo."
catalog.token_hidden: El token solo se muestra al crearlo. Si lo reemplazas, el anterior deja de funcionar y tus tablas se conservan.
catalog.new_token: Reemplazar el token
catalog.tested: probado
catalog.untested: sin probar
catalog.client.pyiceberg: Instálalo con `pip install "pyiceberg[pyarrow,pyiceberg-core]"`, y pega esto en Python.
catalog.client.spark: Instálalo con `pip install "pyspark==4.1.*"`, y pega esto en Python. Necesita Java 17.
catalog.client.trino: Guarda esto como `etc/catalog/tempano.properties`, y reinicia Trino.
catalog.client.duckdb: Pega esto en la consola de DuckDB.

catalog.error.invalid: "La petición no es válida: {{.detail}}"
catalog.error.stale: "La tabla cambió desde que la cargaste. Cárgala de nuevo y repite el cambio. ({{.detail}})"
catalog.error.outside: "Esta ubicación está fuera de tu catálogo: {{.detail}}"
catalog.error.no_table: "No existe la tabla {{.detail}}."
catalog.error.table_exists: "Ya existe la tabla {{.detail}}."
catalog.error.bad_token: Estas credenciales no abren ningún catálogo. Puede que el token se haya reemplazado o que el catálogo se haya borrado. Obtén otro en «Conecta tu cliente».
catalog.error.bad_signature: La firma no corresponde a las credenciales. Si Témpano está detrás de un proxy, necesita --base-url.
catalog.error.bad_name: "«{{.detail}}» no sirve como nombre. Usa de 1 a 128 caracteres, sin / ni +, y hasta 8 niveles."
catalog.error.no_namespace: "No existe el namespace {{.detail}}."
catalog.error.namespace_exists: "Ya existe el namespace {{.detail}}."
catalog.error.namespace_in_use: "El namespace {{.detail}} no está vacío."
catalog.error.set_and_removed: "No se puede asignar y quitar {{.detail}} a la vez."
catalog.error.too_many: "Son demasiados: el límite es {{.detail}}."
catalog.error.too_large: "La metadata supera el límite de {{.detail}}."
catalog.error.over_quota: "No cabe en los {{.detail}} de tu catálogo. Para liberar espacio, purga una tabla o borra archivos que ya no uses."
catalog.error.server_full: El servidor no tiene más espacio para catálogos. Lo que ya guardaste sigue ahí.
catalog.error.bad_key: "Un archivo no puede tener esta ruta: {{.detail}}"
catalog.error.no_file: "No existe el archivo {{.detail}}."
catalog.error.file_exists: "Ya existe el archivo {{.detail}}."
catalog.error.file_in_use: "{{.detail}} es el archivo de metadata actual de una tabla. No se puede cambiar ni borrar."
catalog.error.bad_body: El archivo no llegó con el tamaño o el hash anunciados, y no se guardó.
catalog.error.no_upload: "La subida de {{.detail}} ya terminó o caducó."
catalog.error.bad_part: "La parte {{.detail}} falta o está fuera de orden."
catalog.error.not_offered: "Este catálogo no ofrece {{.detail}}."

problem.no_catalog.title: No tienes un catálogo.
problem.no_catalog.text: Crea uno en el laboratorio, con «Conecta tu cliente».
problem.catalog_not_empty.title: Tu catálogo ya tiene archivos.
problem.catalog_not_empty.text: Para empezar con una copia del laboratorio, descarga su zip y bórralo primero.
problem.no_room_for_catalog.title: No se pudo crear el catálogo.
problem.no_room_for_catalog.text: "{{.why}}"
