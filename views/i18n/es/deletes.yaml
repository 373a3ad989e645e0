op.update: "Actualizar filas"
op.update_about: "`update` les da valores nuevos a las filas que cumplen un filtro."
op.edit_rows: "Cambiar filas"
op.set_properties: "Propiedades"
op.set_properties_about: "`set_properties` cambia cómo se escribe en la tabla desde ahora. No toca ningún archivo de datos."
op.set_sort_order: "Ordenar"
op.set_sort_order_about: "`set_sort_order` ordena las filas de los archivos que escribas o compactes desde ahora."
op.generate_orders: "Generar pedidos"
op.generate_orders_about: "`generate_orders` agrega pedidos inventados de Kiosko, en uno o en muchos commits. Llena las columnas que tenga la tabla entre `order_id`, `store_id`, `customer_id`, `product_id`, `quantity`, `unit_price`, `total`, `order_date` y `ordered_at`."

form.set: "Valores nuevos"
form.set_hint: "Una casilla vacía deja la columna como está. Escribe `None` para un nulo y `''` para un texto vacío."
form.update_where: "Filtro (opcional)"
form.update_where_hint: "Sin filtro, cambian todas las filas."
form.equality: "Escribir equality deletes, sin leer la tabla"
form.with: "Columnas de metadata"
form.delete_mode: "Al borrar"
form.update_mode: "Al actualizar"
form.merge_mode: "En un merge o upsert"
form.target_bytes: "Tamaño de archivo, en bytes"
form.target_bytes_hint: "Solo cifras, como `6000`. Déjalo vacío para no cambiarlo."
form.compact_bytes: "Tamaño de archivo, en bytes (opcional)"
form.compact_bytes_hint: "Solo cifras, como `6000`."
form.sort_by: "Ordenar por"
form.then_by: "Y luego por (opcional)"
form.compact_by: "Ordenar por (opcional)"
form.compact_by_hint: "Si no eliges, se usa el orden de la tabla."
form.unsorted: "(sin orden)"
form.descending: "{{.name}}, descendente"
form.count: "Pedidos"
form.commits: "Commits (opcional)"
form.start: "Primer número de pedido (opcional)"
form.seed: "Semilla (opcional)"
form.seed_hint: "La misma semilla da los mismos pedidos."

kind.position_deletes: "Position deletes"
kind.equality_deletes: "Equality deletes"
kind.deletion_vectors: "Deletion vectors"

layer.position_deletes: "Un Parquet que nombra filas borradas, por su archivo y su posición. Las filas siguen en ese archivo."
layer.equality_deletes: "Un Parquet con claves. Oculta las filas que tienen esas claves y se escribieron antes que él."
layer.deletion_vectors: "Un archivo Puffin. Cada vector es un mapa de bits con las posiciones borradas de un archivo de datos."

count.rows_before_deletes:
  one: "{{.rows}}, antes de 1 borrado"
  other: "{{.rows}}, antes de {{.n}} borrados"

deletes.entries: "Borrados que anota"
deletes.hides:
  one: "Oculta 1 fila de"
  other: "Oculta {{.n}} filas de"
deletes.positions: "Posiciones, desde 0"
deletes.position: "Posición"
deletes.deleted: "borrada"
deletes.struck:
  one: "La fila de la posición {{.positions}} está borrada, y aquí se ve tachada. Sigue en el archivo, y las lecturas la descartan."
  other: "Hay {{.n}} filas borradas, que aquí se ven tachadas. Siguen en el archivo, y las lecturas las descartan. Sus posiciones son {{.positions}}."
deletes.go_to: "Ir a la posición {{.position}}"
deletes.hidden_by:
  one: "1 fila oculta por"
  other: "{{.n}} filas ocultas por"
deletes.hides_none: "No oculta ninguna fila del snapshot actual."
deletes.sequence: "Su número de secuencia es {{.sequence}}, así que solo se aplica a los archivos de datos con uno menor."

count.data_files:
  one: "1 archivo de datos"
  other: "{{.n}} archivos de datos"
count.delete_files:
  one: "1 archivo de borrado"
  other: "{{.n}} archivos de borrado"

picture.sequence: "secuencia {{.sequence}}"
picture.hides:
  one: "oculta {{.hidden}} de {{.rows}}"
  other: "ocultan {{.hidden}} de {{.rows}}"
picture.hides_none:
  one: "no oculta ninguna fila"
  other: "no ocultan ninguna fila"

scan.files_and_deletes: "Archivos de datos abiertos:\u00A0{{.opened}}. Omitidos:\u00A0{{.skipped}}. De borrado:\u00A0{{.deletes}}."
scan.applied: "borrados aplicados"

diff.deletes_added: "archivos de borrado nuevos"

verdict.sorted: "los archivos nuevos se ordenan por `{{.order}}`"
verdict.unsorted: "los archivos nuevos ya no se ordenan"
verdict.property_set: "la propiedad `{{.name}}` ahora vale `{{.value}}`"
verdict.property_removed: "se quitó la propiedad `{{.name}}`"
verdict.position_deletes_written:
  one: "se escribió un archivo de position deletes"
  other: "se escribieron {{.n}} archivos de position deletes"
verdict.equality_deletes_written:
  one: "se escribió un archivo de equality deletes"
  other: "se escribieron {{.n}} archivos de equality deletes"
verdict.deletion_vectors_written:
  one: "se escribió un archivo Puffin de deletion vectors"
  other: "se escribieron {{.n}} archivos Puffin de deletion vectors"
verdict.deletes_retired:
  one: "un archivo de borrado dejó de usarse"
  other: "{{.n}} archivos de borrado dejaron de usarse"

python.note.own_snapshot: "Más adelante se usa el snapshot de este borrado. Un append vacío asegura que haya uno."
python.note.no_metadata_columns: "PyIceberg 0.11.1 no ofrece _file, _pos ni _row_id, así que lee solo las columnas de la tabla. En Spark, nómbralas en el SELECT."
python.note.read_keys: "PyIceberg no puede leer esta tabla, pero sí listar sus equality deletes, y PyArrow lee sus claves."
reading.title: "Cómo leer el resultado con PyIceberg"
reading.about: "Después de ejecutarlo aquí, descarga `warehouse.zip`, descomprímelo y ejecuta esto en su carpeta."
python.difference.spark_snapshots: "Témpano hizo aquí el único snapshot que hace Spark. PyIceberg deja las mismas filas, pero puede hacer otros snapshots."
python.difference.dynamic_overwrite: "PyIceberg 0.11.1 solo sobrescribe particiones dinámicas de tipo identity, y también borra filas de specs anteriores. Puede fallar o dejar otras filas."
python.difference.no_update: "PyIceberg 0.11.1 no tiene update ni merge. El código lee las filas, las cambia y las sobrescribe: quedan las mismas filas, en otros snapshots."
python.difference.no_merge_on_read: "PyIceberg 0.11.1 no escribe archivos de borrado. Usa copy-on-write, y deja las mismas filas. Sí puede leer los que escribe Témpano."
python.difference.equality_deletes: "PyIceberg 0.11.1 no escribe ni aplica equality deletes. Sobrescribir esas claves deja las mismas filas, reescribiendo archivos. Para leer una tabla que los tiene, usa Spark o compáctala antes."
python.difference.file_layout: "PyIceberg 0.11.1 no ordena las filas que escribe, y corta los archivos según su tamaño en memoria. Quedan las mismas filas, en otros archivos."

refusal.merge_on_read.what: "El campo `{{.field}}` no va aquí."
refusal.merge_on_read.why: "Copy-on-write o merge-on-read es una propiedad de la tabla, no de cada operación."
refusal.merge_on_read.fix: "Quita ese campo, y usa `set_properties` con `write.delete.mode`, `write.update.mode` o `write.merge.mode`."

refusal.nothing_to_set.what: "Falta decir qué columnas cambian."
refusal.nothing_to_set.fix: "Escribe el valor nuevo de al menos una columna."

refusal.bad_assignment.what: "No se puede asignar `{{.name}}`."
refusal.bad_assignment.why: "Está dentro de una lista o un mapa, o la misma operación ya le da un valor."
refusal.bad_assignment.fix: "Asigna la columna completa, una sola vez."

refusal.bad_edit.what: "El cambio {{.row}} no tiene la forma esperada."
refusal.bad_edit.fix: "Dale un objeto en `old`, en `new` o en ambos, o solo en `kept`."

refusal.no_such_row.what: "La tabla no tiene la fila `{{.value}}`, o no la tiene tantas veces."
refusal.no_such_row.fix: "Lee la tabla y copia la fila completa, tal como está."

refusal.equality_key.what: "`{{.name}}` es de tipo {{.type}} y no puede ser la clave de un equality delete."
refusal.equality_key.why: "La especificación no admite números de punto flotante en esa clave."
refusal.equality_key.fix: "Elige otra columna, o haz el upsert sin equality deletes."

refusal.lineage_needs_v3.what: "Esta tabla no tiene `{{.name}}`."
refusal.lineage_needs_v3.why: "El linaje de filas existe desde el formato v3."
refusal.lineage_needs_v3.fix: "Sube la tabla a v3. Las filas reciben su id con la siguiente escritura."

refusal.metadata_filter.what: "Este filtro no puede usar `{{.name}}`, que es una columna de metadata."
refusal.metadata_filter.why: "Spark sí lo permite: el límite es nuestro."
refusal.metadata_filter.fix: "Escribe la consulta en SQL, o filtra por una de estas: {{.columns}}."

refusal.no_properties.what: "Falta decir qué propiedad cambia."
refusal.no_properties.fix: "Elige al menos una."

refusal.bad_property.what: "`{{.name}}` no admite el valor `{{.value}}`."
refusal.bad_property.fix: "Admite: {{.allowed}}."

refusal.unknown_property.what: "Témpano no aplicaría `{{.name}}`, así que no lo acepta."
refusal.unknown_property.why: "Iceberg admite muchos ajustes más: el límite es nuestro."
refusal.unknown_property.fix: "Usa uno de estos: {{.known}}."

refusal.bad_sort_column.what: "No se puede ordenar por `{{.name}}`."
refusal.bad_sort_column.why: "Un orden usa cada columna una vez, y solo las que tienen un valor simple por fila."
refusal.bad_sort_column.fix: "Elige una columna que no esté repetida, que no sea un struct, una lista o un mapa, ni esté dentro de una lista o un mapa."

refusal.sort_source.what: "No se puede eliminar `{{.name}}`: la tabla se ordena por esa columna."
refusal.sort_source.fix: "Cambia o quita primero el orden."

refusal.needs_sort_order.what: "Falta decir por qué columnas se ordena."
refusal.needs_sort_order.fix: "Indica las columnas del orden."

refusal.not_orders.what: "Esta tabla no puede recibir los pedidos de Kiosko."
refusal.not_orders.why: "Necesita alguna de sus columnas, y las demás tienen que ser opcionales y sin valor por defecto."
refusal.not_orders.fix: "Crea una tabla con algunas de estas: {{.columns}}."

refusal.bad_order_count.what: "Hace falta al menos un pedido por commit."
refusal.bad_order_count.fix: "Indica cuántos pedidos quieres, y no más commits que pedidos."

refusal.too_many_commits.what: "Este sitio admite hasta {{.limit}} commits en una operación."
refusal.too_many_commits.fix: "Usa menos commits."

refusal.too_many_stored_rows.what: "Los archivos de datos pasarían el límite de este sitio, {{.limit}} filas."
refusal.too_many_stored_rows.why: "Con merge-on-read, las filas borradas siguen en sus archivos y también cuentan."
refusal.too_many_stored_rows.fix: "Compacta la tabla."
