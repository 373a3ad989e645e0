verdict.in_table: "en `{{.table}}`, {{.clause}}"
verdict.table_renamed: "en el catálogo, `{{.from}}` ahora se llama `{{.table}}`"
verdict.no_file_written: no se escribió ni se movió ningún archivo
verdict.table_dropped: "`{{.table}}` salió del catálogo"
verdict.table_came_and_went: "se creó {{if .table}}`{{.table}}`{{else}}una tabla{{end}} y después salió del catálogo"
verdict.no_table_changed: no cambió ninguna tabla
verdict.create_namespace: se creó el namespace `{{.name}}`
verdict.drop_namespace: se eliminó el namespace `{{.name}}`
verdict.namespaces: hubo {{.n}} cambios en los namespaces
verdict.files_stay:
  one: su único archivo sigue en el disco
  other: sus {{.n}} archivos siguen en el disco

tables.choose: Tabla
tables.of_last_op: "(la de la última operación)"
tables.picture: Ver su dibujo
tables.left_on_disk: los que quedan en el disco
tables.dropped: El catálogo ya no apunta a `{{.table}}`.
tables.absent: Esta tabla no está en el catálogo.
tables.rows_go_into: Las filas irán a `{{.table}}`.
tables.others: "Otras tablas: {{.tables}}"
