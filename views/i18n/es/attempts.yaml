attempt.other: ejecutar `{{.op}}`
attempt.create_table: "{{if .table}}crear la tabla `{{.table}}`{{else}}crear la tabla{{end}}"
attempt.rename_table: "{{if .table}}renombrar la tabla `{{.table}}`{{else}}renombrar la tabla{{end}}"
attempt.drop_table: "{{if .table}}eliminar la tabla `{{.table}}`{{else}}eliminar la tabla{{end}}"
attempt.add_column: "{{if .name}}agregar la columna `{{.name}}`{{else}}agregar una columna{{end}}"
attempt.rename_column: "{{if .name}}renombrar la columna `{{.name}}`{{else}}renombrar una columna{{end}}"
attempt.drop_column: "{{if .name}}eliminar la columna `{{.name}}`{{else}}eliminar una columna{{end}}"
attempt.move_column: "{{if .name}}mover la columna `{{.name}}`{{else}}mover una columna{{end}}"
attempt.update_column: "{{if .name}}modificar la columna `{{.name}}`{{else}}modificar una columna{{end}}"
attempt.update_schema: cambiar el esquema
attempt.union_by_name: unir los esquemas
attempt.set_identifier: definir la clave
attempt.upgrade_format: cambiar la versión de formato
attempt.append: agregar filas
attempt.overwrite: sobrescribir filas
attempt.upsert: hacer un upsert
attempt.delete: borrar filas
attempt.update: actualizar filas
attempt.edit_rows: modificar filas
attempt.generate_orders: generar pedidos
attempt.set_properties: cambiar las propiedades
attempt.set_sort_order: cambiar el orden de escritura
attempt.scan: leer la tabla
attempt.rollback: hacer un rollback
attempt.create_tag: "{{if .name}}crear el tag `{{.name}}`{{else}}crear un tag{{end}}"
attempt.create_branch: "{{if .name}}crear la rama `{{.name}}`{{else}}crear una rama{{end}}"
attempt.fast_forward: "{{if .name}}publicar la rama `{{.name}}`{{else}}publicar una rama{{end}}"
attempt.drop_ref: "{{if .name}}quitar `{{.name}}`{{else}}quitar un tag o una rama{{end}}"
attempt.add_partition: particionar la tabla
attempt.drop_partition: quitar un campo de partición
attempt.compact: compactar la tabla
attempt.expire_snapshots: expirar snapshots
attempt.remove_orphans: borrar los archivos huérfanos

tried.required_true: como obligatoria
tried.required_false: como opcional
tried.default: con `{{.value}}` como valor por defecto
tried.default_null: sin valor por defecto
tried.commit_false: sin hacer commit
tried.type: con el tipo {{.value}}
tried.where: con el filtro `{{.value}}`
tried.where_null: sin filtro
tried.to: a `{{.value}}`
tried.branch: en la rama `{{.value}}`
tried.ref: desde `{{.value}}`
tried.snapshot: con el snapshot {{.value}}
tried.other: con `{{.value}}` en «{{.key}}»
tried.other_null: sin «{{.key}}»

goal.refused_commit_conflict: Un commit fue rechazado porque otro escritor llegó primero
goal.refused_required_needs_default: Se rechazó una columna obligatoria sin valor por defecto
goal.refused_default_needs_v3: Se rechazó un valor por defecto en el formato v2
goal.refused_illegal_type_change: Se rechazó un cambio de tipo
goal.refused_unknown_row_column: Se rechazó una fila con una columna que la tabla no tiene
goal.refused_repeated_key: Se rechazó un upsert con una clave repetida
goal.cell: "`{{.name}}` es `{{.value}}`"
