export.to_import: "Para importar en tu libro de notas:"
export.for_canvas: para Canvas
export.everybody: "Las notas de todos, para guardar o consultar:"
export.absent:
  one: "{{.n}} persona de tu lista no se ha unido, y su fila va sin notas."
  other: "{{.n}} personas de tu lista no se han unido, y sus filas van sin notas."
export.unmatched:
  one: "{{.n}} estudiante queda fuera de los archivos para importar. Indica quién es."
  other: "{{.n}} estudiantes quedan fuera de los archivos para importar. Indica quiénes son."
export.is: Es {{.name}} ({{.id}})
export.right_id: Su identificador correcto
export.merge: Si es la misma persona dos veces, une sus registros

problem.unknown_grades_file.title: No hay un archivo de notas con ese formato.
problem.unknown_grades_file.text: "`for` puede ser `moodle`, `canvas`, `excel` o `all`."
