viewer.title: Dentro de los archivos
viewer.close: Cerrar
viewer.open: Abrir
viewer.details: Ruta y SHA-256 completos

join.title: Cómo lee la tabla este archivo
join.lead: Iceberg busca cada columna del esquema por su field id, nunca por su nombre ni por su posición.
join.not_live: El snapshot actual no usa este archivo; si lo usara, lo leería así.
join.table: Esquema
join.file: Archivo
join.absent: no tiene el id {{.id}}
join.by_id: Se encuentra por su id.
join.renamed: Se encuentra por su id, aunque el archivo conserva el nombre anterior, `{{.stored}}`.
join.as_null: El archivo se escribió sin el id {{.id}}, así que sus filas se leen como `None`.
join.as_default: El archivo se escribió sin el id {{.id}}, así que sus filas toman el valor por defecto, `{{.value}}`, que está en el metadata.
join.dropped: Se eliminó del esquema. Sus valores siguen en el archivo, pero el esquema ya no pide el id {{.id}}.
join.promoted: Está guardada como `{{.from}}` y se amplía a `{{.to}}` al leerla.
join.namesake: "La columna `{{.name}}` del archivo tiene el id {{.id}}: se llama igual, pero es otra columna y aquí no cuenta."

parquet.footer: El footer del archivo
parquet.footer_lead: Al final de cada Parquet quedan anotadas sus columnas tal como eran al escribirlo. Ningún cambio de esquema las toca.
parquet.physical: Tipo físico
parquet.bytes: Bytes
parquet.writer:
  one: Escrito por `{{.writer}}`, en un row group.
  other: Escrito por `{{.writer}}`, en {{.n}} row groups.
parquet.rows: Filas guardadas

avro.entries:
  one: 1 entrada
  other: "{{.n}} entradas"
avro.manifest_list_lead: Es un archivo Avro, aquí decodificado. Cada entrada nombra un manifest y cuenta los archivos y las filas que este agrega, conserva o retira.
avro.manifest_lead: Es un archivo Avro, aquí decodificado. `status` dice si el archivo entra a la tabla (added), sigue en ella (existing) o sale (deleted). Un número de secuencia vacío se hereda del manifest list.
avro.manifest_list_target: Apunta a
avro.manifest_target: Apunta al archivo

stats.title: Estadísticas por columna
stats.lead: Las estadísticas se guardan por field id; los nombres de abajo vienen del esquema. Con estos límites, una lectura puede omitir el archivo sin abrirlo.
stats.lower: Desde
stats.upper: Hasta
stats.values: Valores
stats.nulls: Nulos
stats.unknown: sin dato

metadata.keys: Las claves que importan
metadata.last_column_id: El field id más alto que se ha repartido. Nunca baja, y por eso ningún id se repite.
metadata.schemas: Cuántos esquemas guarda. Los anteriores se conservan para leer snapshots antiguos.
metadata.current_schema_id: Cuál de esos esquemas es el vigente. Evolucionar el esquema es cambiar este número.
metadata.snapshots: Cuántas versiones de los datos guarda. Un cambio de esquema no agrega ninguna.
metadata.current_snapshot_id: La versión de los datos que se lee. Cambia al escribir datos o con un rollback.
metadata.format_version: La versión de la especificación de Iceberg que sigue la tabla.
metadata.list: Su snapshot actual apunta a
metadata.changes: Qué cambió, línea por línea
metadata.first: "Es el primer metadata de la tabla: no hay otro con el cual compararlo."
metadata.previous: Con + lo que entra y con − lo que sale, respecto de
metadata.whole: El JSON completo
metadata.initial_default: Lo que se lee en esa columna cuando un archivo no tiene su field id.

tree.title: El árbol de archivos
tree.open: Ver el árbol de archivos
tree.lead: Cada archivo apunta a los que cuelgan de él. Toca un nombre para abrirlo.
tree.no_snapshots: "Aún no hay snapshots: la tabla no tiene datos."
tree.deleted: retirado
tree.on_disk: sigue en el disco
tree.stray:
  one: 1 archivo suelto
  other: "{{.n}} archivos sueltos"
tree.stray_lead: Una escritura sin commit deja archivos en el disco. Como nada apunta a ellos, no son parte de la tabla.
tree.previous:
  one: 1 metadata anterior
  other: "{{.n}} metadata anteriores"
tree.previous_lead: Cada commit escribe un metadata nuevo y deja intacto el anterior.

count.snapshots:
  one: 1 snapshot
  other: "{{.n}} snapshots"
count.manifests:
  one: 1 manifest
  other: "{{.n}} manifests"

diagram.id: id {{.id}}
diagram.no_id: sin id {{.id}}
diagram.renamed: renombrada
diagram.not_read: no se lee
diagram.ids_title: Las columnas, unidas por field id
diagram.ids_text: El esquema frente al archivo de datos en uso más antiguo.
diagram.ids_column: "{{.name}} (id {{.id}})"
diagram.ids_hidden:
  one: Hay 1 columna más, que no se dibuja.
  other: Hay {{.n}} columnas más, que no se dibujan.
diagram.pointer: puntero
diagram.now: Ahora
diagram.pointer_text: El catálogo apunta a {{.metadata}}.
diagram.no_catalog_text: El árbol empieza en {{.metadata}}.
diagram.pointer_still: "El puntero del catálogo no se movió: sigue en {{.metadata}}."
diagram.pointer_moved: El puntero del catálogo pasó de {{.from}}, que sigue en el disco, a {{.to}}.
diagram.tree_text: Su snapshot actual es el {{.position}}, cuyo manifest list lleva a {{.manifests}} y a {{.files}} en uso.
diagram.hidden_snapshots:
  one: Hay 1 snapshot más, que no se dibuja.
  other: Hay {{.n}} snapshots más, que no se dibujan.
diagram.new_files_text:
  one: Hay 1 archivo nuevo.
  other: Hay {{.n}} archivos nuevos.
diagram.stray:
  one: suelto
  other: sueltos
diagram.stray_text:
  one: "Hay 1 archivo suelto en el disco: la tabla no apunta a él."
  other: "Hay {{.n}} archivos sueltos en el disco: la tabla no apunta a ellos."
diagram.commit_title: El commit y el puntero del catálogo
diagram.wrote: escribió
diagram.conflict: llegó tarde
diagram.no_effect: sin efecto
diagram.writer_done: La operación {{.op}} terminó bien.
diagram.writer_idle: La operación {{.op}} no tenía nada que cambiar.
diagram.writer_conflict: La operación {{.op}} partió de una versión que ya no era la actual, y su commit fue rechazado.
diagram.writer_refused: La operación {{.op}} fue rechazada.
diagram.writer_stopped: La operación {{.op}} se detuvo antes del commit.
diagram.snapshots_title: Los snapshots y sus archivos
diagram.snapshot_text: El snapshot {{.position}} ({{.operation}}) tiene {{.rows}} y lee {{.files}}.
diagram.current_text: El actual es el {{.position}}.
diagram.rollback_text: Con el rollback, el actual pasó del {{.from}} al {{.to}}.
diagram.on_disk: en el disco
diagram.unused_text:
  one: Sigue en el disco 1 archivo de datos que solo usa el historial.
  other: Siguen en el disco {{.n}} archivos de datos que solo usa el historial.
diagram.scan: Lectura
diagram.scan_text: La lectura usó el snapshot {{.position}} y devolvió {{.rows}} con {{.columns}}.
diagram.ids_same: "Sin cambios: {{.names}}."
diagram.snapshots_text: Las líneas punteadas van de cada snapshot a los archivos de datos que lee.
diagram.others: otros {{.n}}
diagram.no_match: ninguna fila coincide
diagram.writer_no_match: "{{.op}}: ninguna fila cumplió el filtro, y no hubo commit."
diagram.hidden_writers:
  one: Hubo 1 escritura más, que no se dibuja.
  other: Hubo {{.n}} escrituras más, que no se dibujan.

viewer.partition: Todas sus filas son de la partición `{{.values}}`, del spec {{.id}}.
join.nested_as_null: El archivo se escribió sin el id {{.id}}, así que este campo se lee como `None`.
parquet.nested_lead: Un struct, una lista o un mapa es solo un grupo. Cada campo de adentro se guarda como una columna aparte, con su propio id.
avro.partition_lead: Su partición, según el spec {{.id}}. Una lectura compara el filtro con estos valores, no con el nombre de la carpeta.
metadata.identifier_field_ids: Los campos que identifican una fila. Un upsert los usa, pero Iceberg no impide que se repitan.
metadata.default_spec_id: Cuál de los partition specs siguen los archivos nuevos.
metadata.partition_specs: Cada forma de particionar que ha tenido la tabla. Las anteriores se conservan para leer sus archivos.
metadata.refs: Cada rama o tag es solo un nombre que apunta a un snapshot.
metadata.item_added: nuevo
metadata.item_changed: cambió
metadata.item_removed: eliminado
tree.off_disk: ya no está en el disco

diagram.id_count: "{{.n}} ids"
diagram.identifier: Identificador
diagram.partitions_title: Los partition specs y sus particiones
diagram.spec: Spec {{.id}}
diagram.unpartitioned: sin particiones
diagram.no_files: sin archivos
diagram.more_partitions:
  one: 1 partición más
  other: "{{.n}} particiones más"
diagram.opened:
  one: abre 1
  other: abre {{.n}}
diagram.some_new:
  one: + 1 nuevo
  other: + {{.n}} nuevos
diagram.spec_files_text: El spec {{.id}}, {{.fields}}, tiene {{.files}}.
diagram.spec_text:
  one: El spec {{.id}}, {{.fields}}, tiene {{.files}} en 1 partición.
  other: El spec {{.id}}, {{.fields}}, tiene {{.files}} en {{.n}} particiones.
diagram.current_spec_text: Los archivos nuevos siguen el spec {{.id}}.
diagram.pruning_text: La lectura abrió {{.opened}} y omitió {{.skipped}}.
diagram.tag_text: El tag {{.name}} apunta al {{.position}}.
diagram.branch_text: La rama {{.name}} apunta al {{.position}}.
diagram.fast_forward_text: Con el fast-forward, main avanzó del {{.from}} al {{.to}}.
diagram.expired:
  one: expiró
  other: expiraron
diagram.expired_count:
  one: 1 snapshot expiró
  other: "{{.n}} snapshots expiraron"
diagram.expired_text:
  one: "Expiró 1 snapshot: {{.names}}."
  other: "Expiraron {{.n}} snapshots: {{.names}}."
diagram.deleted_count:
  one: 1 archivo borrado
  other: "{{.n}} archivos borrados"
diagram.deleted_text:
  one: Se borró del disco 1 archivo ({{.data}}).
  other: Se borraron del disco {{.n}} archivos ({{.data}}).

folder.rows:
  one: Los archivos Parquet de la carpeta tienen 1 fila.
  other: Los archivos Parquet de la carpeta tienen {{.n}} filas.
folder.table_rows: La tabla tiene {{.n}}.
folder.in_table: Este archivo es parte de la tabla
folder.never_committed: Este archivo no entró en la tabla
folder.other_version: Este archivo es de otra versión de la tabla
