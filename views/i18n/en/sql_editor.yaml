lab.way_sql: SQL
sql.open: Write SQL
sql.keys: Ctrl+Enter runs it all. Tab completes a name. Esc leaves the editor.
sql.output: What the SQL returned
sql.names: Tables, columns and snapshots
sql.show_snapshots: Show the snapshots
sql.tap: Tap a name or an id to type it.
sql.no_tables: There are no tables.
sql.lead_lesson: This is the table of your steps. Whatever you change here is undone when you run the next step.
sql.query_table: Query this table in SQL
sql.in_exercise: Solve it in SQL
sql.needs_forms: SQL cannot express every part of this exercise. Use the form for the rest.
sql.empty: There is no statement to run.
sql.ran:
  one: The statement ran.
  other: All {{.n}} statements ran.
sql.returned: The query returned {{.rows}}.
sql.failed: The statement at line {{.line}} failed, and changed nothing.
sql.place: Line {{.line}}, column {{.column}}
sql.earlier:
  one: The statement before it did run.
  other: The {{.n}} statements before it did run.
sql.more_rows: The first {{.shown}} are shown. Use `LIMIT` and `OFFSET` to see others.
sql.more_answers:
  one: Only the last result is shown.
  other: Only the last {{.n}} results are shown.
review.sql: Their SQL

problem.no_sql.title: The request has no SQL.
problem.no_sql.text: 'Send an object such as `{"sql": "SELECT 1"}`.'
sql.placeholder: "<table#N> stands for the id of that table's snapshot N, which differs for every student."
