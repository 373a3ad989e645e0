# Notes on what PyIceberg demands of typed code, where the forms are more lenient.
editor.note.filter_text: "PyIceberg reads a filter more strictly than the forms do. Put text in straight single quotes, and a column name with accents or spaces in double quotes: `\"año\" = 2025`. Write numbers with no exponent, and keep the values of an `IN` list of one kind."
editor.note.filter_value: "PyIceberg does not convert that value to the column's type. Write it in this form: `{{.name}}`."
editor.note.float_filter: The column `{{.name}}` is a `float`, which stores only the nearest number that fits in 32 bits. PyIceberg compares each file's minimum and maximum with the exact number in your filter, so the result is not what the digits suggest. Filter by a range, or keep exact amounts in a `decimal`.
editor.note.float_files: Témpano rounded your number to 32 bits for every file. PyIceberg 0.11.1 does so for only some of these files, so it removes other rows when you filter by `{{.name}}` like this.
editor.note.upsert_columns: "An `upsert` replaces whole rows, so it needs every column of the table, in the table's order. Make the rows with `schema=table.schema().as_arrow()`."
editor.note.upsert_after_change: PyIceberg 0.11.1 compares the rows of an `upsert` with the schema of the last write, and the schema has changed since. Use `overwrite` with an `overwrite_filter` on the keys instead.
editor.note.upsert_duplicates: Témpano refuses an `upsert` whenever two rows of the table have its key. PyIceberg 0.11.1 notices only if they are in the same file, and otherwise goes ahead.
editor.note.committed_twice: "`{{.name}}` was committed twice, and the first commit did reach the table. A `with` block commits when it ends, so do not call `commit()` inside it."
editor.note.partition_column: The table is partitioned by `{{.name}}`, so your rows need that column, even if it is all nulls.
