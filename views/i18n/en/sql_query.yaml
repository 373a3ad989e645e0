refusal.sql_unknown_column.what: There is no column `{{.name}}` here.
refusal.sql_unknown_column.fix: "{{if .columns}}The columns are `{{.columns}}`. {{end}}If it is a text, put it in single quotes."

refusal.sql_ambiguous_column.what: "More than one column is called `{{.name}}`: `{{.candidates}}`."
refusal.sql_ambiguous_column.fix: Write its table before it, or give the columns different names with `AS`.

refusal.sql_not_grouped.what: The query returns one row for each group, but `{{.name}}` can have several values in a group.
refusal.sql_not_grouped.fix: Add it to `GROUP BY`, or put it inside an aggregate such as `max({{.name}})`.

refusal.sql_misplaced.what: Spark does not allow `{{.name}}` in `{{.place}}`.
refusal.sql_misplaced.fix: "{{if eq .place \"WHERE\"}}To filter by an aggregate, use `HAVING`. To filter by a window function, compute it in a subquery first.{{else}}Remove it, or compute it in a subquery first.{{end}}"

refusal.sql_not_a_condition.what: "`{{.place}}` needs something true or false, but `{{.name}}` has the type `{{.from}}`."
refusal.sql_not_a_condition.fix: Compare it with something, as in `price > 0` or `city = 'Lima'`.

refusal.sql_no_such_position.what: "`{{.place}} {{.position}}` refers to a column by its position, and there is none there."
refusal.sql_no_such_position.fix: Use a number from 1 to {{.columns}}, or the column's name.

refusal.sql_column_count.what: The number of columns in `{{.place}}` is {{.found}}, and it must be {{.wanted}}.
refusal.sql_column_count.fix: Add or remove columns until the two numbers are equal.

refusal.sql_bad_limit.what: "`{{.place}}` takes an `INT` that is not negative, and not `{{.value}}`."
refusal.sql_bad_limit.fix: Write it as in `{{.place}} 10`.

refusal.sql_needs_over.what: "`{{.function}}` needs to know the order of the rows."
refusal.sql_needs_over.fix: Write it as `{{.function}}(…) OVER (ORDER BY …)`.

refusal.sql_unknown_window.what: There is no window `{{.name}}`.
refusal.sql_unknown_window.fix: Define it with `WINDOW {{.name}} AS (…)`, or write its definition in parentheses after `OVER`.

refusal.sql_several_rows.what: This subquery stands for one value, but it returned several rows.
refusal.sql_several_rows.fix: Use an aggregate such as `max` in it, or compare with `IN`.

refusal.sql_unknown_column_type.what: Témpano cannot query the column `{{.name}}`, whose type is `{{.type}}`.
refusal.sql_unknown_column_type.fix: Name the other columns, or leave this one out with `* EXCEPT (…)`.

refusal.sql_timeout.what: The query was stopped after {{.limit}}.
refusal.sql_timeout.fix: Read fewer rows with `WHERE`, and join tables with `=`.

refusal.sql_too_many_rows.what: The result has more than {{.limit}} rows.
refusal.sql_too_many_rows.fix: Add a `LIMIT` or a `WHERE`, or group the rows.

refusal.sql_too_many_step_rows.what: The query would work on more than {{.limit}} rows at once.
refusal.sql_too_many_step_rows.fix: Check that each join has an `ON` with `=`. Without one, every row is paired with every other.

refusal.sql_too_large.what: The query needs more than {{.limit}} of memory.
refusal.sql_too_large.fix: Ask for fewer rows or columns.

refusal.sql_too_complex.what: The query has too many columns, operators or subqueries. The limit that it passed is {{.limit}}.
refusal.sql_too_complex.fix: Split it into smaller queries. For a long chain of `OR`, use `IN`.

refusal.sql_unknown_type.what: Spark has no type `{{.name}}`.
refusal.sql_unknown_type.fix: The usual ones are `STRING`, `INT`, `BIGINT`, `DOUBLE`, `DECIMAL(10,2)`, `BOOLEAN`, `DATE` and `TIMESTAMP`.

refusal.sql_unknown_function.what: Spark has no function `{{.name}}`.
refusal.sql_unknown_function.fix: Check its spelling.

refusal.sql_argument_count.what: "`{{.function}}` cannot take this number of arguments: {{.count}}."
refusal.sql_argument_count.fix: Write it as `{{.function}}({{.params}})`.

refusal.sql_argument_types.what: "`{{.function}}` cannot take values of these types: `{{.types}}`."
refusal.sql_argument_types.fix: Convert a value with `CAST(value AS type)`. To join texts, use `||`.

refusal.sql_bad_argument.what: "`{{.function}}` cannot take the value `{{.value}}`."
refusal.sql_bad_argument.fix: Change the value, or leave out the rows that have it with `WHERE`.

refusal.sql_not_constant.what: An argument of `{{.function}}` must be a fixed value of the right type.
refusal.sql_not_constant.fix: Write the value itself, and not a column or `NULL`.

refusal.sql_no_such_field.what: A value of the type `{{.of}}` has no field `{{.name}}`.
refusal.sql_no_such_field.fix: Only a struct has fields, and its type lists them.

refusal.sql_bad_cast.what: Spark cannot convert `{{.from}}` to `{{.to}}`.
refusal.sql_bad_cast.fix: Use a function that makes that type, or choose another type.

refusal.sql_malformed.what: The text `{{.value}}` cannot be read as `{{.to}}`.
refusal.sql_malformed.fix: Numbers are written as `12.5`, and dates as `2024-03-15`. To get `NULL` for a text that does not convert, use `try_cast`.

refusal.sql_overflow.what: A value is too large for the type `{{.to}}`.
refusal.sql_overflow.fix: Use a wider type, such as `BIGINT`, `DOUBLE` or a `DECIMAL` with more digits.

refusal.sql_divide_by_zero.what: This divides by zero, which is an error in Spark.
refusal.sql_divide_by_zero.fix: To get `NULL` instead, use `try_divide(a, b)`.

refusal.sql_cannot_store.what: "`{{.name}}` has the type `{{.to}}`, and Spark does not store a value of the type `{{.from}}` in it."
refusal.sql_cannot_store.fix: "{{if .example}}Write the value as `{{.example}}`.{{else}}Check the order of the values, and their types.{{end}}"

refusal.sql_null_in_required.what: "`{{.name}}` is `NOT NULL`, and a row has no value for it."
refusal.sql_null_in_required.fix: Give it a value in every row.

refusal.sql_value_too_large.what: A value is larger than {{.limit}}, or too long to search with that pattern.
refusal.sql_value_too_large.fix: Work with shorter texts and lists.
