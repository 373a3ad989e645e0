python.script.intro: "Reconstruye tu warehouse de Témpano con PyIceberg. Guarda este archivo en una carpeta vacía y ejecuta allí:"
python.script.already_ran: La tabla ya existe en esta carpeta. Para empezar de nuevo, usa una carpeta vacía o borra kiosko_catalog.db y kiosko_warehouse.
python.notebook.intro: "Este notebook reconstruye tu warehouse con PyIceberg, con una celda por operación. Ábrelo en una carpeta vacía y ejecuta las celdas en orden. Si te falta PyIceberg, ejecuta antes esto en una celda:"
python.archive.install: "Este es tu warehouse de Témpano: un catálogo SQLite y los archivos de cada tabla Iceberg. Para abrirlo, instala PyIceberg:"
python.archive.open: "Luego ejecuta este código desde la carpeta donde está kiosko_catalog.db, porque las rutas de la tabla son relativas a ella (en producción son absolutas):"

python.note.never_committed: Nunca se hace commit.
python.note.other_writer: Otro escritor carga la tabla en este momento.
python.note.earlier_writer: Otro escritor cargó la tabla antes y todavía ve esa versión. Aquí se recrea con el metadata de entonces.
python.note.quiet: Oculta la comparación de esquemas que imprime PyIceberg.
python.note.too_long: Las filas de esta operación son demasiado largas para mostrarlas aquí como código.
python.note.not_null: IS NOT NULL hace que PyIceberg trate los nulos como SQL.
python.note.default: PyIceberg acepta este valor por defecto en su tabla v2, aunque la especificación exige v3.
python.note.todays_names: PyIceberg filtra con los nombres actuales de las columnas, incluso en un snapshot anterior.

python.difference.format_v3: PyIceberg 0.11.1 lee el formato v3, pero no puede escribirlo. En Python la tabla se queda en v2.
python.difference.after_v3: En Témpano la tabla es v3; en Python sigue en v2, sin deletion vectors ni linaje de filas.
python.difference.default_on_v2: PyIceberg acepta un valor por defecto en una tabla v2, aunque la especificación exige v3. Témpano lo rechaza, así que el script no ejecuta esta operación.
python.difference.decimal_scale: PyIceberg deja cambiar la escala de un decimal, aunque la especificación lo prohíbe. Témpano lo rechaza, así que el script no ejecuta esta operación.
python.difference.playground_limit: Esta operación supera un límite de Témpano que PyIceberg no tiene, así que el script no la ejecuta.
python.difference.playground_rule: Témpano rechaza esta operación con una validación propia. PyIceberg podría aceptarla o fallar de otra forma, así que el script no la ejecuta.
python.difference.promoted_filter: PyIceberg 0.11.1 puede fallar al filtrar por una columna cuyo tipo se amplió, si quedan archivos con el tipo anterior. Témpano sí puede filtrarlos.
python.difference.default_filter: PyIceberg 0.11.1 no compara bien un valor por defecto de tipo date o timestamp, así que puede fallar o equivocarse con las filas anteriores a la columna.
python.difference.time_travel_filter: Al leer un snapshot anterior, Témpano filtra con las columnas de ese snapshot y PyIceberg con las de hoy. Aquí pueden no ser las mismas.
python.difference.stale_commit: Este escritor parte de una versión anterior de la tabla. Témpano y PyIceberg no siempre coinciden en si eso es un conflicto.
python.difference.delete_snapshots: PyIceberg puede registrar un delete con otra operación, o en dos snapshots. Las filas son las mismas, pero la lista de snapshots puede variar.
python.difference.commit_history: Un overwrite, y a veces un delete, crea dos snapshots en un solo commit. PyIceberg anota los dos en el historial; Témpano, solo el último.
python.difference.stray_files: Cuando un commit falla, PyIceberg deja en el disco los archivos que ya escribió. Témpano los borra.
python.difference.shared_folder: Ya se creó antes una tabla con este nombre. PyIceberg guarda las dos en la misma carpeta; Témpano le da a la nueva una propia.
python.difference.after_difference: Una escritura anterior pudo dar otro resultado en PyIceberg, así que desde ahí la tabla puede ser distinta.
python.script.other_table: PyIceberg no terminó con la misma tabla que tienes en Témpano. Los comentarios de este código dicen dónde difiere. Para tener tu tabla exacta, descarga warehouse.zip.
python.label.table: "Tabla:"
python.label.schema: "Esquema:"
python.label.rows: "Filas:"
python.label.row_count: "Filas:"
python.label.found: "Filas encontradas:"
python.label.refused: "Rechazado:"
python.label.data_files: "Archivos de datos:"
python.label.files_before: "Archivos de datos antes:"
python.label.files_after: "Archivos de datos después:"
python.label.same_files: ¿Son los mismos?
python.label.history: "Entradas del historial:"
python.label.history_before: "Historial antes:"
python.label.history_after: "Historial después:"
python.label.snapshots: "Snapshots:"
python.label.snapshot_id: "Snapshot id:"
python.label.metadata_file: "Archivo de metadata:"
python.label.format_version: "Versión del formato:"
python.label.last_column_id: "Último field id:"
python.label.files_on_disk: "Archivos Parquet en disco:"
python.data_file: "El código lee este archivo. Guárdalo en la carpeta donde lo ejecutes:"
python.label.identifier: "Columnas identificadoras:"
python.label.spec: "Partition spec:"
python.label.partitions: "Archivos en uso, por carpeta:"
python.label.refs: "Filas de cada ref:"
python.label.files_read: "Archivos leídos:"
python.note.stays_v2: PyIceberg se queda en v2
python.note.playground_only: solo en Témpano
python.script.check: Comprueba que main, y cada tag y cada rama, tenga el esquema y las filas que tiene en tu tabla.
python.label.other_refs: "Refs que no coinciden:"
python.note.remembered_ids: Los ids de los snapshots que se usan más adelante, según su número en Témpano.
python.note.idle: Esta operación no cambió nada, así que el script no la ejecuta.
python.note.rewrite_first: PyIceberg 0.11.1 puede fallar al filtrar por esta columna los archivos de un esquema anterior, así que primero se reescriben las filas.
python.note.upsert_as_overwrite: El upsert de PyIceberg 0.11.1 puede fallar en esta tabla. Sobrescribir las filas que tienen estas claves deja las mismas filas.
python.note.empty_append: El upsert de PyIceberg 0.11.1 lee con el esquema del último snapshot. Un append vacío crea uno con el esquema de hoy.
python.difference.string_to_binary: PyIceberg deja cambiar entre string y binary, aunque la especificación lo prohíbe. Témpano lo rechaza, así que el script no ejecuta esta operación.
python.difference.reused_name: Este commit elimina una columna, agrega otra con su nombre y la mueve. PyIceberg intenta mover la eliminada.
python.difference.null_collection: PyIceberg 0.11.1 lee como vacía una lista o un mapa de structs que es nulo. Témpano conserva el nulo.
python.difference.nested_filter: PyIceberg 0.11.1 puede fallar o equivocarse al filtrar por esta columna anidada. Témpano sí puede filtrarla.
python.difference.uuid_column: PyIceberg 0.11.1 puede fallar al filtrar o particionar por una columna uuid. Témpano sí puede hacerlo.
python.difference.two_time_units: PyIceberg acepta dos unidades de tiempo sobre una misma columna, aunque la más fina ya lo dice todo. Témpano lo rechaza, así que el script no ejecuta esta operación.
python.difference.dropped_source: PyIceberg 0.11.1 puede fallar aquí, porque un partition spec anterior usa una columna que ya se eliminó.
python.difference.upsert_fails: "El upsert de PyIceberg 0.11.1 puede fallar: tras un cambio de esquema (hasta la siguiente escritura), sin filas, o con una clave anidada o uuid."
python.difference.ref_checks: "PyIceberg no hace esta comprobación: reemplaza o elimina cualquier ref, crea la rama que falte y mueve main aunque pierda commits. El script no ejecuta esta operación."
python.difference.branch_schema: PyIceberg 0.11.1 lee una rama con el esquema de su último snapshot. Témpano usa el esquema actual de la tabla, como indica la documentación de Iceberg.
python.difference.expiry_keeps_files: PyIceberg 0.11.1 quita los snapshots del metadata, pero no borra ningún archivo y puede conservar más historial. Témpano sí borra los archivos, como Spark.
python.difference.no_compaction: PyIceberg 0.11.1 no compacta. El código reescribe todas las filas con overwrite, que deja dos snapshots donde Témpano deja un replace.
python.difference.no_orphan_removal: PyIceberg 0.11.1 no puede borrar archivos huérfanos, así que en tu computadora este código no hace nada. En Spark se usa remove_orphan_files.
python.difference.null_partition: PyIceberg 0.11.1 falla con este filtro si hay una partición de valor nulo. Témpano sí puede aplicarlo.
python.difference.shared_source: PyIceberg 0.11.1 no puede escribir si dos campos de partición salen de la misma columna. Témpano sí puede.
op.transaction: Transacción
attempt.transaction: confirmar una transacción
refusal.too_many_parts.what: "Este sitio admite hasta {{.limit}} escrituras en una transacción."
refusal.too_many_parts.fix: Junta las filas de varias escrituras en una, o haz el commit antes.
