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
op.overwrite_about: "`overwrite` reemplaza las filas de la tabla por estas: todas, si no pones un filtro."
op.delete: Borrar filas
op.delete_about: "`delete` borra las filas que cumplen un filtro."
op.scan: Leer
op.scan_about: "`scan` lee la tabla, como está hoy o como estaba en un snapshot."
op.rollback: Rollback
op.rollback_about: "`rollback` hace que un snapshot anterior vuelva a ser el actual. Es un commit de Iceberg, y no es lo mismo que Deshacer."
op.upgrade_format: Subir el formato
op.upgrade_format_about: "`upgrade_format` pasa la tabla a una versión más nueva de la especificación."
op.create_table: Crear tabla
op.create_table_about: "`create_table` agrega una tabla a este warehouse. Las columnas sin nombre se omiten."
op.rename_table: Renombrar tabla
op.rename_table_about: "`rename_table` cambia el nombre de la tabla en el catálogo. No escribe ni mueve ningún archivo."
op.drop_table: Eliminar tabla
op.drop_table_about: "`drop_table` quita la tabla del catálogo. Sus archivos se quedan en el disco."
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
form.scan_where: Filtro (opcional)
form.filter_hint: "Por ejemplo: `{{.example}}`."
form.snapshot: Snapshot
form.current_snapshot: El actual, con el esquema de hoy
form.format: Versión de formato
form.table: Nombre de la tabla
form.table_hint: "Con su namespace: `kiosko.ventas`."
form.new_table_name: Nombre nuevo
form.new_table_name_hint: "Con su namespace: `kiosko.tiendas`."
form.drop_table: Sí, eliminar esta tabla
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

op.update_schema: Varios cambios
op.update_schema_about: "`update_schema` hace varios cambios en un solo commit: entran todos o ninguno."
op.union_by_name: Unir esquemas
op.union_by_name_about: "`union_by_name` compara estas columnas con las de la tabla, por su nombre: agrega las que faltan y ensancha los tipos."
op.set_identifier: Definir la clave
op.set_identifier_about: "`set_identifier` anota en el esquema qué columnas identifican una fila."
op.upsert: Upsert
op.upsert_about: "`upsert` actualiza las filas cuya clave ya existe, y agrega las demás."
op.add_partition: Particionar
op.add_partition_about: "`add_partition` reparte en archivos, según una columna, las filas que escribas desde ahora."
op.drop_partition: Quitar partición
op.drop_partition_about: "`drop_partition` deja de repartir las filas nuevas por ese campo."
op.create_tag: Crear tag
op.create_tag_about: "`create_tag` le pone un nombre fijo a un snapshot."
op.create_branch: Crear rama
op.create_branch_about: "`create_branch` abre una rama: lo que escribas en ella no se ve en `main`."
op.fast_forward: Publicar rama
op.fast_forward_about: "`fast_forward` adelanta `main` hasta el último snapshot de una rama."
op.drop_ref: Quitar tag o rama
op.drop_ref_about: "`drop_ref` quita el nombre. Sus snapshots siguen ahí hasta que expiren."
op.compact: Compactar
op.compact_about: "`compact` reescribe las mismas filas en un archivo por partición, o en varios si pasan del tamaño elegido. Aplica los archivos de borrado y el orden."
op.expire_snapshots: Expirar snapshots
op.expire_snapshots_about: "`expire_snapshots` quita snapshots y borra los archivos que solo ellos usaban. Aquí puedes deshacerlo; en Iceberg, no."
op.remove_orphans: Borrar huérfanos
op.remove_orphans_about: "`remove_orphans` borra los archivos que la tabla no nombra en ninguna parte. Aquí puedes deshacerlo; en Iceberg, no."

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

form.group_columns: Columnas
form.group_rows: Filas
form.group_history: Historia, tags y ramas
form.group_partitions: Particiones
form.group_table: Toda la tabla
form.group_maintenance: Mantenimiento
form.choose: Elige…
form.none_yet: "(todavía no hay)"
form.parent: Dentro de
form.no_parent: La tabla
form.inside: Qué contiene
form.inside_hint: "Un struct: `street: string, number: int`. Una list: `string`. Un map: `string, int`."
form.as_json: "{{.type}}, en JSON:"
form.change: Cambio
form.change_line: Cambio {{.number}}
form.more_update_schema: Otro cambio
form.more_union_by_name: Otra columna
form.more_upsert: Otra fila
form.identifier: Columnas de la clave
form.identifier_hint: Tienen que ser obligatorias. Sin ninguna, la tabla queda sin clave.
form.on: Buscar cada fila por
form.on_hint: Si no marcas ninguna, se usa la clave de la tabla.
form.overwrite_where: Reemplazar solo las filas que cumplen (opcional)
form.branch: Rama
form.ref: Tag o rama
form.read_ref: Tag o rama
form.ref_tag: "{{.name}} (tag)"
form.ref_branch: "{{.name}} (rama)"
form.ref_snapshot: Snapshot
form.current: El actual
form.transform: Transformación
form.transform_n: Buckets o ancho
form.partition: Campo de partición
form.partition_name: Nombre (opcional)
form.first_partition: Particionarla (opcional)
form.expire: Snapshots que expiran
form.remove_orphans: Sí, borrar esos archivos
refusal.nothing_chosen.what: Falta elegir algo, así que no se ejecutó nada.
refusal.nothing_chosen.fix: Elige una opción en el formulario y vuelve a ejecutar.
