refusal.suggestion: Did you mean `{{.suggestion}}`?

refusal.not_offered.what: Témpano does not offer `{{.construct}}`.
refusal.not_offered.fix: Write it another way, or download your table and run it in Spark.

refusal.sql_syntax.what: "`{{.found}}` cannot go here."
refusal.sql_syntax.fix: "{{if .expected}}What can go here: `{{.expected}}`{{else}}Check the spelling, the commas and the parentheses up to this point.{{end}}"

refusal.sql_unfinished.what: The statement is unfinished after `{{.after}}`.
refusal.sql_unfinished.fix: "{{if .expected}}What can come next: `{{.expected}}`{{else}}Write the rest of it, and close every parenthesis.{{end}}"

refusal.sql_unclosed.what: This `{{.opening}}` is never closed.
refusal.sql_unclosed.fix: "Close it. To put a quote inside a text, write it twice: `'O''Higgins'`."

refusal.sql_early_quote.what: A quote ends a text just before `{{.found}}`, which is left outside it.
refusal.sql_early_quote.fix: "Check that each text up to here has both its quotes. To put a quote inside a text, write it twice: `'O''Higgins'`."

refusal.sql_trailing_comma.what: Nothing follows this comma.
refusal.sql_trailing_comma.fix: Remove it, or write the item that is missing.

refusal.sql_no_semicolon.what: Another statement begins at `{{.found}}`, but the one before it has not ended.
refusal.sql_no_semicolon.fix: Put `;` between the two.

refusal.sql_needs_quotes.what: In Spark, a name without quotes has only the letters a to z, digits and `_`, so `{{.name}}` needs backticks.
refusal.sql_needs_quotes.fix: Write `{{.quoted}}`. If it is a text and not a name, write `'{{.name}}'`.

refusal.sql_repeated.what: "`{{.name}}` appears twice."
refusal.sql_repeated.fix: Remove or rename one of the two.

refusal.sql_other_dialect.what: "`{{.found}}` is from Trino or another engine. Témpano runs Spark SQL."
refusal.sql_other_dialect.fix: "In Spark, write: `{{.spark}}`"

refusal.sql_too_long.what: The SQL has more than {{.limit}} characters.
refusal.sql_too_long.fix: Run it in parts. To load many rows, import a CSV file.

refusal.sql_too_deep.what: The statement is nested more than {{.limit}} levels deep.
refusal.sql_too_deep.fix: Remove some parentheses or subqueries.

refusal.sql_merge_order.what: This `WHEN` cannot follow the one before it.
refusal.sql_merge_order.fix: The order is `MATCHED`, `NOT MATCHED` and `NOT MATCHED BY SOURCE`. Only the last clause of each kind may leave out its `AND` condition.

refusal.sql_merge_values.what: "The `INSERT` has a different number of columns ({{.columns}}) and values ({{.values}})."
refusal.sql_merge_values.fix: Give one value for each column.
