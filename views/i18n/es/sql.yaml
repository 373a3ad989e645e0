refusal.suggestion: ¿Quisiste decir `{{.suggestion}}`?

refusal.not_offered.what: Témpano no ofrece `{{.construct}}`.
refusal.not_offered.fix: Escríbelo de otra forma, o descarga tu tabla y ejecútalo en Spark.

refusal.sql_syntax.what: "`{{.found}}` no puede ir aquí."
refusal.sql_syntax.fix: "{{if .expected}}Aquí puede ir: `{{.expected}}`{{else}}Revisa la ortografía, las comas y los paréntesis hasta este punto.{{end}}"

refusal.sql_unfinished.what: La sentencia queda incompleta después de `{{.after}}`.
refusal.sql_unfinished.fix: "{{if .expected}}Puede seguir con: `{{.expected}}`{{else}}Escribe lo que falta y cierra todos los paréntesis.{{end}}"

refusal.sql_unclosed.what: Aquí se abre `{{.opening}}` y nunca se cierra.
refusal.sql_unclosed.fix: "Agrega el cierre. Para poner una comilla dentro de un texto, escríbela dos veces: `'O''Higgins'`."

refusal.sql_early_quote.what: Una comilla cierra un texto justo antes de `{{.found}}`, que queda fuera.
refusal.sql_early_quote.fix: "Revisa que cada texto tenga sus dos comillas. Para poner una comilla dentro de un texto, escríbela dos veces: `'O''Higgins'`."

refusal.sql_trailing_comma.what: Después de esta coma no viene nada.
refusal.sql_trailing_comma.fix: Quítala, o escribe el elemento que falta.

refusal.sql_no_semicolon.what: En `{{.found}}` empieza otra sentencia, pero la anterior no ha terminado.
refusal.sql_no_semicolon.fix: Pon `;` entre las dos.

refusal.sql_needs_quotes.what: En Spark, un nombre sin comillas solo lleva letras de la a a la z, dígitos y `_`, así que `{{.name}}` necesita comillas invertidas.
refusal.sql_needs_quotes.fix: Escribe `{{.quoted}}`. Si es un texto y no un nombre, escribe `'{{.name}}'`.

refusal.sql_repeated.what: "`{{.name}}` aparece dos veces."
refusal.sql_repeated.fix: Quita o renombra una de las dos.

refusal.sql_other_dialect.what: "`{{.found}}` es de Trino o de otro motor. Témpano ejecuta Spark SQL."
refusal.sql_other_dialect.fix: "En Spark se escribe: `{{.spark}}`"

refusal.sql_too_long.what: El SQL tiene más de {{.limit}} caracteres.
refusal.sql_too_long.fix: Ejecútalo por partes. Para cargar muchas filas, importa un archivo CSV.

refusal.sql_too_deep.what: La sentencia tiene más de {{.limit}} niveles de anidamiento.
refusal.sql_too_deep.fix: Quita algunos paréntesis o subconsultas.

refusal.sql_merge_order.what: Este `WHEN` no puede ir después del anterior.
refusal.sql_merge_order.fix: El orden es `MATCHED`, `NOT MATCHED` y `NOT MATCHED BY SOURCE`. Solo la última cláusula de cada tipo puede omitir su condición `AND`.

refusal.sql_merge_values.what: "El `INSERT` tiene distinto número de columnas ({{.columns}}) y de valores ({{.values}})."
refusal.sql_merge_values.fix: Da un valor por cada columna.
