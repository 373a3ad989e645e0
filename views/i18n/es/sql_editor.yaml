lab.way_sql: SQL
sql.open: Escribir SQL
sql.keys: Ctrl+Enter lo ejecuta todo. Tab completa un nombre. Esc sale del editor.
sql.output: Lo que devolvió el SQL
sql.names: Tablas, columnas y snapshots
sql.show_snapshots: Ver los snapshots
sql.tap: Toca un nombre o un id para escribirlo.
sql.no_tables: No hay ninguna tabla.
sql.lead_lesson: Esta es la tabla de tus pasos. Lo que cambies aquí se deshace cuando ejecutes el siguiente paso.
sql.query_table: Consultar esta tabla con SQL
sql.in_exercise: Resolverlo en SQL
sql.needs_forms: SQL no puede expresar todas las partes de este ejercicio. Para el resto, usa el formulario.
sql.empty: No hay ninguna sentencia que ejecutar.
sql.ran:
  one: La sentencia se ejecutó.
  other: Se ejecutaron las {{.n}} sentencias.
sql.returned: La consulta devolvió {{.rows}}.
sql.failed: La sentencia de la línea {{.line}} falló y no cambió nada.
sql.place: Línea {{.line}}, columna {{.column}}
sql.earlier:
  one: La sentencia anterior sí se ejecutó.
  other: Las {{.n}} sentencias anteriores sí se ejecutaron.
sql.more_rows: Se muestran las primeras {{.shown}}. Usa `LIMIT` y `OFFSET` para ver otras.
sql.more_answers:
  one: Solo se muestra el último resultado.
  other: Solo se muestran los últimos {{.n}} resultados.
review.sql: Su SQL

problem.no_sql.title: La solicitud no trae SQL.
problem.no_sql.text: 'Envía un objeto como `{"sql": "SELECT 1"}`.'
sql.placeholder: "<tabla#N> representa el id del snapshot N de esa tabla, que es distinto para cada estudiante."
