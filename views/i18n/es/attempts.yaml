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
