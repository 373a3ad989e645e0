op.add_column: Agregar columna
op.add_column_about: "`add_column` agrega una columna al final del esquema."
op.rename_column: Renombrar
op.rename_column_about: "`rename_column` le da otro nombre a una columna."
op.drop_column: Eliminar columna
op.drop_column_about: "`drop_column` quita una columna del esquema."
op.move_column: Mover
op.move_column_about: "`move_column` cambia el orden de las columnas."
op.update_column: Modificar columna
op.update_column_about: "`update_column` cambia el tipo de una columna, su descripción o si es obligatoria."
op.append: Agregar filas
op.append_about: "`append` suma filas a las que ya hay."
op.overwrite: Sobrescribir
op.overwrite_about: "`overwrite` reemplaza todas las filas de la tabla por estas."
op.delete: Borrar filas
op.delete_about: "`delete` borra las filas que cumplen un filtro."
op.scan: Leer
op.scan_about: "`scan` lee la tabla, como está hoy o como estaba en un snapshot."
op.rollback: Rollback
op.rollback_about: "`rollback` hace que un snapshot anterior vuelva a ser el actual. Es un commit de Iceberg, y no es lo mismo que Deshacer."
op.upgrade_format: Subir el formato
op.upgrade_format_about: "`upgrade_format` pasa la tabla a una versión más nueva de la especificación."
op.create_table: Crear tabla
op.create_table_about: "`create_table` crea la tabla de este warehouse. Las columnas sin nombre se omiten."
op.refused: rechazada
op.uncommitted: sin commit
op.stale: partiendo de la operación {{.position}}

form.kinds: Operación
form.run: Ejecutar
form.preview: Ver el código
form.no_code: Completa el formulario y aquí verás su código de PyIceberg.
form.name: Nombre
form.new_name: Nombre nuevo
form.column: Columna
form.column_choice: "{{.name}} ({{.type}}, id {{.id}})"
form.type: Tipo
form.new_type: Tipo nuevo
form.precision: Precisión
form.scale: Escala
form.required: Obligatoria
form.nullability: Obligatoria u opcional
form.keep: "(sin cambio)"
form.default: Valor por defecto
form.default_hint: Déjalo vacío si no tiene.
form.doc: Descripción
form.doc_hint: Opcional.
form.position: Posición
form.first: al principio
form.after: después de {{.name}}
form.delete_where: Filtro
form.delete_where_hint: "Por ejemplo: `city = 'Lima'` o `country IS NULL`."
form.scan_where: Filtro (opcional)
form.scan_where_hint: "Por ejemplo: `city IN ('Lima', 'Bogota')`."
form.snapshot: Snapshot
form.current_snapshot: El actual, con el esquema de hoy
form.format: Versión de formato
form.table: Nombre de la tabla
form.table_hint: "Con su namespace: `kiosko.ventas`."
form.row: Fila {{.number}}
form.column_line: Columna {{.number}}
form.rows_hint: Una casilla vacía queda nula, o toma el valor por defecto. Escribe `None` para forzar un nulo y `''` para un texto vacío.
form.more_append: Otra fila
form.more_overwrite: Otra fila
form.more_create_table: Otra columna
form.advanced: Sin commit, o como segundo escritor
form.commit: Al terminar
form.commit_yes: Hacer commit
form.commit_no: Detenerse antes del commit
form.base: El escritor cargó la tabla
form.base_current: Justo ahora
form.base_after: Después de la operación {{.position}} ({{.op}})
