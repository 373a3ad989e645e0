condition.old_data_files: "Archivos de datos del inicio que siguen en el disco: {{.want}}"
condition.deleted_data_files: "Archivos de datos borrados del disco: {{.want}}"
condition.expired_snapshots: "Snapshots expirados: {{.want}}"
condition.files_on_disk: "Archivos en el disco: {{.want}}"
condition.partitions: "Particiones con filas: {{.want}}"
condition.files_opened: "Archivos que abre tu última lectura: {{.want}}"
condition.delete_files_opened: "Archivos de borrado que abre tu última lectura: {{.want}}"
condition.bytes_opened: "Bytes que abre tu última lectura: {{.want}}"
condition.live_delete_files: "Archivos de borrado en uso: {{.want}}"
condition.new_delete_files: "Archivos de borrado nuevos: {{.want}}"
condition.bytes_written: "Bytes de archivos nuevos de datos y de borrado: {{.want}}"
condition.metadata_bytes_written: "Bytes de metadata nuevo: {{.want}}"
condition.files_skipped: "Archivos que omite tu última lectura: {{.want}}"
condition.files_skipped_by_partition: "Archivos que tu última lectura omite por su partición: {{.want}}"
condition.scan_row_count: "Filas en tu última lectura: {{.want}}"
condition.partitioned_by: La tabla se particiona solo por `{{.want}}`
condition.partitioned_by_none: La tabla no se particiona
condition.identifier: La clave de la tabla es `{{.want}}`
condition.identifier_none: La tabla no tiene clave
condition.ref_tag: Existe el tag `{{.name}}`
condition.ref_branch: Existe la rama `{{.name}}`
condition.ref_snapshot: "`{{.name}}` apunta al snapshot {{.want}}"
condition.ref_row_count: "Filas en `{{.name}}`: {{.want}}"
condition.no_ref: No hay tag ni rama `{{.name}}`
condition.unchanged_schema: El esquema sigue como estaba
condition.unchanged_rows: Las filas siguen como estaban
condition.unchanged_partitioning: El particionado sigue como estaba
condition.unchanged_snapshots: Siguen todos los snapshots que había
condition.unchanged_refs: Los tags y las ramas que había siguen en su lugar
condition.unchanged_main: "`main` no se ha movido"
condition.current_partitions: "Particiones con filas en la spec actual: {{.want}}"
condition.filter_columns: Tu última lectura filtra solo por `{{.want}}`
condition.rows_where: "Filas con `{{.filter}}`: {{.want}}"
condition.nothing_lost: La tabla conserva todo lo que el ejercicio no pide quitar

note.lost_field: Se perdió la columna `{{.name}}` con field id {{.id}}. Una columna agregada en su lugar recibe otro id y no lee sus valores.
note.lost_values: "Se perdieron valores de `{{.name}}`: `{{.values}}`."
note.lost_row: Se perdió la fila con `{{.row}}`. Sus valores están en la tabla, pero no juntos.
note.lost_tag: Se perdió el tag `{{.name}}`.
note.lost_branch: Se perdió la rama `{{.name}}`.
note.moved_ref: "`{{.name}}` ya no apunta al snapshot {{.snapshot}}."
note.lost_snapshot: Se perdió el snapshot {{.snapshot}}.
note.skipped_by_bounds: Un archivo de `{{.partition}}` se omitió por sus valores mínimo y máximo, no por su partición. Esa partición podría tener filas que cumplan tu filtro.
note.last_second: Un día no termina a las `23:59:59`, porque después viene `23:59:59.5`. Usa `>=` con el inicio del día siguiente.
note.more: Y {{.count}} más.

condition.in_table: "`{{.table}}` · {{.goal}}"
condition.table: Existe la tabla `{{.name}}`
condition.no_table: No existe la tabla `{{.name}}`
condition.tables: "El warehouse tiene solo estas tablas: `{{.want}}`"
note.no_table: No existe la tabla `{{.name}}`.
note.lost_table: Se eliminó la tabla `{{.name}}`. Una tabla creada en su lugar es otra, y no tiene nada de su historial.
note.renamed_table: La tabla `{{.name}}` ahora se llama `{{.to}}`, así que falla todo lo que la lea con su nombre anterior.
note.in_table: "En `{{.name}}`:"
