verdict.tampered:
  one: un archivo que ya existía cambió o desapareció del disco
  other: "{{.n}} archivos que ya existían cambiaron o desaparecieron del disco"
verdict.created:
  one: se creó `{{.table}}` con una columna
  other: se creó `{{.table}}` con {{.n}} columnas
verdict.added: se agregó `{{.name}}` con el id {{.id}}
verdict.dropped: "`{{.name}}` (id {{.id}}) salió del esquema"
verdict.renamed: "`{{.from}}` ahora se llama `{{.name}}` y conserva el id {{.id}}"
verdict.retyped: "`{{.name}}` pasó de {{.from}} a {{.to}}"
verdict.optional: "`{{.name}}` ahora es opcional"
verdict.moved: "`{{.name}}` cambió de posición"
verdict.updated: cambió la descripción de `{{.name}}`
verdict.columns: cambiaron {{.n}} columnas
verdict.format: la tabla pasó al formato v{{.version}}
verdict.rows:
  one: la tabla pasó de {{.from}} a 1 fila
  other: la tabla pasó de {{.from}} a {{.n}} filas
verdict.data_written:
  one: se escribió un archivo Parquet
  other: se escribieron {{.n}} archivos Parquet
verdict.data_untouched:
  one: el archivo Parquet quedó idéntico, byte a byte
  other: los {{.n}} archivos Parquet quedaron idénticos, byte a byte
verdict.no_new_data: no se escribió ningún archivo de datos
verdict.no_data: aún no hay archivos de datos
verdict.snapshots:
  one: hay un snapshot nuevo
  other: hay {{.n}} snapshots nuevos
verdict.rolled_back: el snapshot actual volvió a ser el {{.position}}
verdict.no_snapshot: no se creó ningún snapshot
verdict.stray:
  one: quedó un archivo suelto en el disco, pero sin commit la tabla sigue igual
  other: quedaron {{.n}} archivos sueltos en el disco, pero sin commit la tabla sigue igual
verdict.nothing_changed: la tabla y sus archivos siguen exactamente igual
verdict.no_commit: "no hubo ningún commit: la tabla y sus archivos siguen exactamente igual"
verdict.data_unused:
  one: se escribió un archivo Parquet que la tabla no usa
  other: se escribieron {{.n}} archivos Parquet que la tabla no usa

diff.schema: Esquema
diff.schema_changed: cambió
diff.schema_unchanged: sin cambios
diff.files: Archivos
diff.data_added: datos nuevos
diff.data_changed: datos alterados
diff.data_unchanged: datos sin cambios
diff.snapshots: Snapshots
diff.snapshots_added: hay nuevos
diff.snapshots_changed: otro es el actual
diff.snapshots_unchanged: sin cambios
diff.rows: Filas
diff.opened: Dentro del archivo
diff.format: Formato
diff.data_written: Datos escritos
diff.metadata_written: Metadata escrito

field.name: Columna
field.type: Tipo
field.change: Cambio
field.required: obligatoria
field.optional: opcional
field.default: por defecto
field.added: nueva
field.removed: eliminada
field.changed: cambió
field.moved: movida
field.unchanged: igual

file.added: nuevo
file.removed: eliminado
file.changed: alterado
file.unchanged: igual
file.live: en uso
file.stray: "suelto: fuera de la tabla"
file.retired: dejó de usarse
file.unused: sin uso
file.details: Rutas y SHA-256 completos
file.relative: Las rutas son relativas para que puedas llevarte la carpeta. Una tabla de producción usa direcciones absolutas, como s3://…
file.quiet:
  one: 1 archivo de metadata más, sin cambios
  other: "{{.n}} archivos de metadata más, sin cambios"

snapshot.name: Snapshot {{.position}}
snapshot.none: ninguno
snapshot.current: actual
snapshot.current_label: Snapshot actual
snapshot.history: Entradas del historial
snapshot.pointer: Puntero del catálogo
snapshot.hidden:
  one: Hay 1 snapshot anterior más.
  other: Hay {{.n}} snapshots anteriores más.
snapshot.history_note: Aquí un commit con dos snapshots suma una sola entrada al historial. PyIceberg anota una por snapshot.

rows.none: No hay filas.

scan.title: Lo que devolvió la lectura
scan.files: "Archivos de datos abiertos:\u00A0{{.opened}}. Omitidos:\u00A0{{.skipped}}."
scan.unneeded: "Sin abrir gracias al LIMIT:\u00A0{{.n}}."
scan.opened: abierto
scan.skipped: omitido

diagram.source: Código Mermaid del diagrama
diagram.failed: No se pudo dibujar el diagrama. El texto de abajo dice lo mismo.
diagram.before: Antes
diagram.after: Después
diagram.new: nuevo
diagram.no_table: sin tabla
diagram.same_files:
  one: el mismo Parquet
  other: los mismos {{.n}} Parquet
diagram.same_snapshot: El mismo snapshot
diagram.change_title: La tabla antes y después
diagram.change_text: "Antes: {{.before}}. Después de {{.ops}}: {{.after}}."
diagram.same_snapshot_text: Las dos versiones apuntan al mismo snapshot.
diagram.other_snapshot_text: Ahora la tabla apunta al snapshot {{.position}}.
diagram.values_text: "Valores de {{.name}}: {{.values}}."

panel.title: Tu warehouse
panel.folded: Descargar, compartir o reiniciar
panel.waiting: Se crea cuando ejecutes el primer paso. Es temporal, y nadie más puede tocarlo.
panel.empty: "Está vacío: no hay ninguna tabla."
panel.format: formato v{{.version}}
panel.live_data: Archivos de datos en uso
panel.reset_steps: Reiniciar los pasos
panel.undo_note: "Deshacer es cosa de Témpano: borra lo último como si no hubiera ocurrido. El rollback de Iceberg, en cambio, es un commit más y no borra nada."
panel.rebuilt: Tu warehouse caducó o se dañó, y lo reconstruimos a partir de tu log. No perdiste nada, pero los ids de snapshot y los nombres de archivo son nuevos.

take.title: Llévatelo o compártelo
take.warehouse.zip: la tabla, lista para abrir en PyIceberg o Spark
take.script.py: la reconstruye desde cero
take.notebook.ipynb: lo mismo, para Jupyter
take.log.json: tus operaciones, para cargarlas en el laboratorio
take.state.json: el estado, en JSON
take.lab: Abrir una copia en el laboratorio
verdict.no_match: ninguna fila cumplió el filtro, así que no hubo commit y la tabla sigue igual

verdict.expired:
  one: "expiró un snapshot"
  other: "expiraron {{.n}} snapshots"
verdict.data_off_main:
  one: "se escribió un archivo Parquet que `main` no lee"
  other: "se escribieron {{.n}} archivos Parquet que `main` no lee"
verdict.table_same: la tabla sigue igual
verdict.partitioned: lo que se escriba desde ahora se particiona por `{{.spec}}`
verdict.unpartitioned: lo que se escriba desde ahora ya no se particiona
verdict.identifier: las filas ahora se identifican por `{{.names}}`
verdict.no_identifier: la tabla ya no tiene columnas identificadoras
verdict.refs: cambiaron {{.n}} tags o ramas
verdict.tag_added: se creó el tag `{{.name}}` en el snapshot {{.position}}
verdict.tag_changed: el tag `{{.name}}` ahora señala el snapshot {{.position}}
verdict.tag_removed: se eliminó el tag `{{.name}}`
verdict.branch_added: se creó la rama `{{.name}}`, que está en el snapshot {{.position}}
verdict.branch_changed: la rama `{{.name}}` pasó al snapshot {{.position}}
verdict.branch_removed: se eliminó la rama `{{.name}}`
verdict.main_same: "`main` sigue donde estaba"
verdict.advanced: "`main` avanzó al snapshot {{.position}}"
diff.spec: Particionado
diff.identifier: Identificador
diff.spec_changed: otro particionado
diff.identifier_changed: otro identificador
diff.format_changed: otro formato
diff.data_removed: datos borrados
diff.snapshots_removed: hay expirados
diff.refs_changed: cambió una ref
diff.freed: "Espacio liberado:"
diff.before: Antes de {{.name}}
diff.no_undo: Aquí puedes deshacerlo porque Témpano guarda una copia aparte. En una tabla Iceberg real, los archivos borrados no vuelven.
field.inside: por dentro
file.other_ref: lo usa otra ref, no main
snapshot.tag: Tag {{.name}}
snapshot.branch: Rama {{.name}}
scan.skipped_by_partition: Su partición no puede cumplir el filtro.
scan.skipped_by_bounds: Según el mínimo, el máximo y los nulos que anota su manifest, ninguna de sus filas cumple el filtro.
verdict.retired:
  one: otro dejó de usarse, aunque sigue en el disco
  other: otros {{.n}} dejaron de usarse, aunque siguen en el disco
join.escaped: "El archivo escribe ese mismo nombre como `{{.stored}}`, porque Iceberg codifica ahí los espacios y los signos."
verdict.and: "{{.first}} y {{.last}}"
verdict.more_changes: hubo otros cambios
verdict.refused:
  one: se rechazó el intento de {{.attempt}}
  other: se rechazaron {{.n}} intentos (el último, de {{.attempt}})
verdict.scan: la lectura devolvió {{.rows}}
verdict.scan_then: la lectura devolvió {{.rows}} con las columnas del snapshot {{.position}}
verdict.skipped:
  one: no hizo falta abrir el único archivo Parquet
  other: omitió {{.skipped}} de {{.n}} archivos Parquet
verdict.rows_changed:
  one: cambió 1 fila
  other: cambiaron {{.n}} filas
verdict.rows_replaced:
  one: se reemplazó 1 fila
  other: se reemplazaron {{.n}} filas
verdict.rows_same: las filas son las mismas
verdict.deleted_data:
  one: se borró un archivo Parquet del disco
  other: se borraron {{.n}} archivos Parquet del disco
diff.scan: Lectura
diagram.title: Diagrama
rows.now: Las filas, ahora
rows.whole: Toda la tabla
rows.of_branch: Filas de la rama `{{.name}}`
rows.added:
  one: 1 nueva
  other: "{{.n}} nuevas"
rows.changed:
  one: 1 cambió
  other: "{{.n}} cambiaron"
rows.removed:
  one: 1 eliminada
  other: "{{.n}} eliminadas"
rows.more:
  one: Y 1 fila más.
  other: Y {{.n}} filas más.
verdict.deleted_metadata:
  one: se borró del disco un archivo de metadata, pero ningún Parquet
  other: se borraron del disco {{.n}} archivos de metadata, pero ningún Parquet
