op.create_namespace: Crear un namespace
op.drop_namespace: Eliminar un namespace
attempt.create_namespace: crear un namespace
attempt.drop_namespace: eliminar un namespace

refusal.bad_namespace.what: «{{.name}}» no sirve como nombre de namespace.
refusal.bad_namespace.fix: Usa hasta 60 letras, números, guiones o guiones bajos.

refusal.namespace_in_use.what: El namespace `{{.name}}` todavía tiene tablas.
refusal.namespace_in_use.fix: Elimina primero cada tabla. El catálogo de Iceberg ignora `CASCADE`.

refusal.sql_no_such_table.what: No existe la tabla `{{.name}}`.
refusal.sql_no_such_table.fix: "{{if .tables}}En el nombre de una tabla importan las mayúsculas. Las tablas son: {{.tables}}.{{else}}Todavía no hay tablas. Crea una con `CREATE TABLE`.{{end}}"

refusal.no_such_namespace.what: No existe el namespace `{{.name}}`.
refusal.no_such_namespace.fix: "Créalo con `CREATE NAMESPACE`{{if .namespaces}}, o usa uno de estos: {{.namespaces}}{{end}}."

refusal.namespace_exists.what: El namespace `{{.name}}` ya existe.
refusal.namespace_exists.fix: Escribe `CREATE NAMESPACE IF NOT EXISTS` para continuar en ambos casos.

refusal.sql_no_such_snapshot.what: "`{{.table}}` no tiene ningún snapshot con el id {{.id}}."
refusal.sql_no_such_snapshot.fix: Puede que haya expirado. Un id es un número largo elegido al azar, y no un número de versión. Consulta los que existen con `SELECT * FROM {{.table}}.snapshots`.

refusal.sql_too_early.what: El historial de la tabla no tiene ningún snapshot anterior a {{.time}} UTC.
refusal.sql_too_early.fix: Usa una hora posterior, en UTC. La tabla de metadatos `history` dice cuándo pasó a ser el actual cada snapshot.

refusal.sql_not_writable.what: "`{{.name}}` no se puede modificar con esta sentencia."
refusal.sql_not_writable.fix: Nombra la tabla misma, `{{.table}}`. Para cambiar las filas de una rama, escribe `{{.table}}.branch_NOMBRE`.

refusal.sql_not_iceberg.what: Este catálogo solo tiene tablas de Iceberg, así que no puede usar `{{.name}}`.
refusal.sql_not_iceberg.fix: Escribe `USING iceberg`.

refusal.sql_columns_and_query.what: Una tabla creada a partir de una consulta toma sus columnas de esa consulta.
refusal.sql_columns_and_query.fix: Quita la lista de columnas y nómbralas con `AS` en el `SELECT`.

refusal.sql_untyped_column.what: La columna `{{.name}}` es de tipo `{{.type}}`, que la tabla no puede guardar.
refusal.sql_untyped_column.fix: Dale un tipo, como en `CAST(NULL AS STRING)`.

refusal.sql_no_defaults.what: Spark no puede dar un valor por defecto a una columna de una tabla de Iceberg.
refusal.sql_no_defaults.fix: Quita `DEFAULT`. En el formato v3, el formulario para agregar una columna sí puede ponerlo.

refusal.sql_bad_transform.what: "`{{.name}}(…)` no es una forma de particionar, o sus argumentos no son los correctos."
refusal.sql_bad_transform.fix: Usa una columna, o `year(c)`, `month(c)`, `day(c)`, `hour(c)`, `bucket(16, c)` o `truncate(4, c)`.

refusal.sql_not_identifier.what: "`{{.name}}` no es un campo identificador."
refusal.sql_not_identifier.fix: "`SHOW TBLPROPERTIES` los muestra en `identifier-fields`."

refusal.sql_wrong_ref_kind.what: "`{{.name}}` es de tipo `{{.kind}}`."
refusal.sql_wrong_ref_kind.fix: Escribe `{{.kind}}` en la sentencia, o usa otro nombre.

refusal.sql_value_count.what: "El número de valores de cada fila ({{.values}}) no coincide con el de columnas por llenar ({{.wanted}})."
refusal.sql_value_count.fix: "Da un valor para cada una, en este orden: {{.columns}}. Para llenar solo algunas, enuméralas después del nombre de la tabla."

refusal.sql_not_partition.what: La tabla no está particionada por los valores de `{{.name}}` sin transformar.
refusal.sql_not_partition.fix: Quita `PARTITION` y da esa columna junto con las demás. Iceberg calcula la partición de cada fila.

refusal.sql_partial_file.what: Un archivo de datos puede tener filas que cumplen `{{.where}}` y filas que no.
refusal.sql_partial_file.why: En Spark, una sobrescritura reemplaza archivos enteros.
refusal.sql_partial_file.fix: Filtra por una columna de partición, o usa `MERGE INTO`.

refusal.sql_inserted_field.what: Un `INSERT` recibe columnas enteras, y `{{.name}}` es un campo dentro de una.
refusal.sql_inserted_field.fix: Dale un valor a `{{.column}}` con `named_struct(…)`.

refusal.sql_merge_twice.what: Una fila de la tabla coincide con varias filas del origen.
refusal.sql_merge_twice.why: El resultado dependería de cuál de ellas llegara al final.
refusal.sql_merge_twice.fix: Deja en el origen una sola fila por clave, por ejemplo con `row_number()`.

refusal.sql_merge_source.what: El origen de un `MERGE` es una tabla o una subconsulta, sin lista de columnas ni `AS OF` después.
refusal.sql_merge_source.fix: "Ponlos dentro de una subconsulta: `USING (SELECT * FROM VALUES (1, 'a') AS v (id, name)) AS s`."

refusal.sql_merge_subquery.what: Una condición de un `MERGE` no puede tener una subconsulta.
refusal.sql_merge_subquery.fix: Muévela al origen, después de `USING`.

refusal.sql_no_such_procedure.what: No existe el procedimiento `{{.name}}`.
refusal.sql_no_such_procedure.fix: "Escribe `CALL system.` y luego uno de estos: {{.known}}."

refusal.sql_no_such_argument.what: "{{if .name}}`{{.procedure}}` no tiene el argumento `{{.name}}`.{{else}}`{{.procedure}}` no recibe tantos argumentos.{{end}}"
refusal.sql_no_such_argument.fix: "Recibe: {{.known}}."

refusal.sql_missing_argument.what: "`{{.procedure}}` necesita un valor para `{{.name}}`."
refusal.sql_missing_argument.fix: Agrega `{{.name}} => …`.

refusal.sql_argument_order.what: Un argumento sin nombre no puede ir después de uno con nombre.
refusal.sql_argument_order.fix: Ponle nombre también, como en `retain_last => 1`.

refusal.sql_argument_clash.what: "`{{.first}}` y `{{.second}}` no se pueden usar a la vez."
refusal.sql_argument_clash.fix: Quita uno de los dos.

refusal.sql_not_descendant.what: "`{{.branch}}` tiene snapshots que le faltan a `{{.to}}`."
refusal.sql_not_descendant.fix: Una rama solo puede avanzar hasta un snapshot que tenga todo su historial. Escribe de nuevo sus cambios en una rama creada desde `{{.to}}`.

refusal.sql_orphans_too_new.what: "`older_than` debe ser de hace 24 horas o más."
refusal.sql_orphans_too_new.why: Un archivo más reciente puede ser de una escritura que aún no hizo commit, y por eso Spark se niega a borrarlo.
refusal.sql_orphans_too_new.fix: Para borrar aquí los huérfanos de hoy, usa el formulario.

refusal.sql_changed_twice.what: Un snapshot borró varias filas con la clave {{.value}}, así que no se pueden distinguir sus actualizaciones.
refusal.sql_changed_twice.fix: Elige en `identifier_columns` columnas que no se repitan entre filas.

refusal.sql_changes_of_deletes.what: Spark no puede listar los cambios de snapshots que tienen archivos de borrado.
refusal.sql_changes_of_deletes.fix: "En su lugar, compara dos snapshots: `SELECT * FROM t VERSION AS OF … EXCEPT ALL SELECT * FROM t VERSION AS OF …`."

refusal.sql_read_only.what: Estas tablas son de solo lectura.
refusal.sql_read_only.fix: Usa `SELECT`, `SHOW` o `DESCRIBE`.

refusal.sql_interrupted.what: Las tablas cambiaron desde la primera vez que se ejecutó este SQL.
refusal.sql_interrupted.fix: Revisa el historial y ejecuta las sentencias que falten.

refusal.sql_setting_unused.what: Un `SET` dura solo hasta el final de este SQL, y no le sigue ningún `INSERT OVERWRITE`.
refusal.sql_setting_unused.fix: Ejecuta los dos juntos, separados por `;`.

refusal.sql_script_timeout.what: El SQL llevaba más de {{.limit}} en ejecución, así que se detuvo antes de esta sentencia.
refusal.sql_script_timeout.fix: Ejecuta el resto por separado.

refusal.sql_results_too_large.what: Los resultados ocupan en total más de {{.limit}}.
refusal.sql_results_too_large.fix: Ejecuta menos consultas a la vez, o agrega `LIMIT`.

refusal.sql_metadata_too_large.what: Leer esta tabla ocupa más de {{.limit}}.
refusal.sql_metadata_too_large.fix: Lee menos snapshots o archivos. `VERSION AS OF` elige un snapshot, y `start-snapshot-id` acorta un changelog.

refusal.sql_computed_argument.what: Spark no puede calcular este argumento de un procedimiento.
refusal.sql_computed_argument.fix: Escribe el valor directamente. Para una fecha y hora, usa `TIMESTAMP '2024-03-15 09:30:00'`, `now()` o `date_sub(current_date(), 7)`.

refusal.sql_reserved_name.fix: Spark reserva ese nombre para una de sus columnas de metadata, y falla al leer una columna de la tabla que se llame igual. Ponle otro nombre con `ALTER TABLE … RENAME COLUMN`.
refusal.sql_loses_nulls.fix: En esta tabla, Spark borraría también las filas en que esa columna es nula, porque quitaría sus archivos sin leerlos. Aclara qué quieres agregando `AND … IS NOT NULL` u `OR … IS NULL`.
refusal.sql_replaces.fix: Usa `INSERT OVERWRITE` para reemplazar las filas, o `DROP TABLE` y luego `CREATE TABLE`.
refusal.sql_empty_branch.fix: Aquí una rama parte de un snapshot, y esta tabla no tiene ninguno. Inserta primero una fila.
refusal.sql_moves_main.fix: Aquí `main` retrocede con `rollback_to_snapshot`, y avanza con `fast_forward` o `set_current_snapshot`.
refusal.sql_two_time_fields.fix: Para cambiar la unidad de tiempo, escribe `REPLACE PARTITION FIELD {{.name}} WITH …`.
