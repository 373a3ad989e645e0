refusal.sql_unknown_column.what: Aquí no hay ninguna columna `{{.name}}`.
refusal.sql_unknown_column.fix: "{{if .columns}}Las columnas son `{{.columns}}`. {{end}}Si es un texto, ponlo entre comillas simples."

refusal.sql_ambiguous_column.what: "Hay más de una columna llamada `{{.name}}`: `{{.candidates}}`."
refusal.sql_ambiguous_column.fix: Escribe su tabla delante, o dales nombres distintos con `AS`.

refusal.sql_not_grouped.what: La consulta devuelve una fila por grupo, pero `{{.name}}` puede tener varios valores en un grupo.
refusal.sql_not_grouped.fix: Agrégala a `GROUP BY`, o ponla dentro de una función de agregación, como `max({{.name}})`.

refusal.sql_misplaced.what: Spark no permite `{{.name}}` en `{{.place}}`.
refusal.sql_misplaced.fix: "{{if eq .place \"WHERE\"}}Para filtrar por una agregación, usa `HAVING`. Para filtrar por una función de ventana, calcúlala antes en una subconsulta.{{else}}Quítalo, o calcúlalo antes en una subconsulta.{{end}}"

refusal.sql_not_a_condition.what: "`{{.place}}` necesita algo verdadero o falso, pero `{{.name}}` es de tipo `{{.from}}`."
refusal.sql_not_a_condition.fix: Compáralo con algo, como en `price > 0` o `city = 'Lima'`.

refusal.sql_no_such_position.what: "`{{.place}} {{.position}}` se refiere a una columna por su posición, y ahí no hay ninguna."
refusal.sql_no_such_position.fix: Usa un número del 1 al {{.columns}}, o el nombre de la columna.

refusal.sql_column_count.what: La cantidad de columnas en `{{.place}}` es {{.found}}, y debe ser {{.wanted}}.
refusal.sql_column_count.fix: Agrega o quita columnas hasta que las dos cantidades coincidan.

refusal.sql_bad_limit.what: "`{{.place}}` lleva un `INT` que no sea negativo, y no `{{.value}}`."
refusal.sql_bad_limit.fix: Escríbelo como en `{{.place}} 10`.

refusal.sql_needs_over.what: "`{{.function}}` necesita saber el orden de las filas."
refusal.sql_needs_over.fix: Escríbela como `{{.function}}(…) OVER (ORDER BY …)`.

refusal.sql_unknown_window.what: No existe la ventana `{{.name}}`.
refusal.sql_unknown_window.fix: Defínela con `WINDOW {{.name}} AS (…)`, o escribe su definición entre paréntesis después de `OVER`.

refusal.sql_several_rows.what: Esta subconsulta ocupa el lugar de un solo valor, pero devolvió varias filas.
refusal.sql_several_rows.fix: Usa en ella una función de agregación, como `max`, o compara con `IN`.

refusal.sql_unknown_column_type.what: Témpano no puede consultar la columna `{{.name}}`, que es de tipo `{{.type}}`.
refusal.sql_unknown_column_type.fix: Nombra las demás columnas, o excluye esta con `* EXCEPT (…)`.

refusal.sql_timeout.what: La consulta se detuvo después de {{.limit}}.
refusal.sql_timeout.fix: Lee menos filas con `WHERE`, y une las tablas con `=`.

refusal.sql_too_many_rows.what: El resultado tiene más de {{.limit}} filas.
refusal.sql_too_many_rows.fix: Agrega un `LIMIT` o un `WHERE`, o agrupa las filas.

refusal.sql_too_many_step_rows.what: La consulta tendría que trabajar con más de {{.limit}} filas a la vez.
refusal.sql_too_many_step_rows.fix: Revisa que cada `JOIN` tenga un `ON` con `=`. Sin él, cada fila se combina con todas las demás.

refusal.sql_too_large.what: La consulta necesita más de {{.limit}} de memoria.
refusal.sql_too_large.fix: Pide menos filas o menos columnas.

refusal.sql_too_complex.what: La consulta tiene demasiadas columnas, operadores o subconsultas. El límite que superó es {{.limit}}.
refusal.sql_too_complex.fix: Divídela en consultas más pequeñas. En lugar de una cadena larga de `OR`, usa `IN`.

refusal.sql_unknown_type.what: Spark no tiene el tipo `{{.name}}`.
refusal.sql_unknown_type.fix: Los más usados son `STRING`, `INT`, `BIGINT`, `DOUBLE`, `DECIMAL(10,2)`, `BOOLEAN`, `DATE` y `TIMESTAMP`.

refusal.sql_unknown_function.what: Spark no tiene la función `{{.name}}`.
refusal.sql_unknown_function.fix: Revisa cómo se escribe.

refusal.sql_argument_count.what: "`{{.function}}` no admite esta cantidad de argumentos: {{.count}}."
refusal.sql_argument_count.fix: Escríbela como `{{.function}}({{.params}})`.

refusal.sql_argument_types.what: "`{{.function}}` no admite valores de estos tipos: `{{.types}}`."
refusal.sql_argument_types.fix: Convierte un valor con `CAST(valor AS tipo)`. Para unir textos, usa `||`.

refusal.sql_bad_argument.what: "`{{.function}}` no admite el valor `{{.value}}`."
refusal.sql_bad_argument.fix: Cambia el valor, o descarta con `WHERE` las filas que lo tienen.

refusal.sql_not_constant.what: Un argumento de `{{.function}}` debe ser un valor fijo del tipo adecuado.
refusal.sql_not_constant.fix: Escribe el valor directamente, y no una columna ni `NULL`.

refusal.sql_no_such_field.what: Un valor de tipo `{{.of}}` no tiene el campo `{{.name}}`.
refusal.sql_no_such_field.fix: Solo un struct tiene campos, y su tipo los enumera.

refusal.sql_bad_cast.what: Spark no puede convertir `{{.from}}` a `{{.to}}`.
refusal.sql_bad_cast.fix: Usa una función que produzca ese tipo, o elige otro tipo.

refusal.sql_malformed.what: El texto `{{.value}}` no se puede leer como `{{.to}}`.
refusal.sql_malformed.fix: Los números se escriben como `12.5`, y las fechas como `2024-03-15`. Para obtener `NULL` cuando un texto no se puede convertir, usa `try_cast`.

refusal.sql_overflow.what: Un valor es demasiado grande para el tipo `{{.to}}`.
refusal.sql_overflow.fix: Usa un tipo más amplio, como `BIGINT`, `DOUBLE` o un `DECIMAL` con más dígitos.

refusal.sql_divide_by_zero.what: Aquí se divide entre cero, y en Spark eso es un error.
refusal.sql_divide_by_zero.fix: Para obtener `NULL` en ese caso, usa `try_divide(a, b)`.

refusal.sql_cannot_store.what: "`{{.name}}` es de tipo `{{.to}}`, y Spark no guarda ahí un valor de tipo `{{.from}}`."
refusal.sql_cannot_store.fix: "{{if .example}}Escribe el valor como `{{.example}}`.{{else}}Revisa el orden de los valores y sus tipos.{{end}}"

refusal.sql_null_in_required.what: "`{{.name}}` es `NOT NULL`, y una fila no le da ningún valor."
refusal.sql_null_in_required.fix: Dale un valor en todas las filas.

refusal.sql_value_too_large.what: Un valor ocupa más de {{.limit}}, o es demasiado largo para buscar en él con ese patrón.
refusal.sql_value_too_large.fix: Trabaja con textos y listas más cortos.
