version: 1
setup:
  - {op: create_table, table: escuela.libros, columns: [{name: titulo, type: string}]}

exercises:
  - id: author
    forms: [add_column]
    goals: [column: {name: autor, type: string}]
    solution: [{op: add_column, name: autor, type: string, doc: marca-de-solucion}]
    wrong: [[{op: add_column, name: autor, type: int}]]
  - id: city
    weight: 3
    forms: [add_column]
    goals: [column: {name: ciudad, type: string}]
    solution: [{op: add_column, name: ciudad, type: string, doc: marca-de-solucion}]
    wrong: [[{op: add_column, name: ciudad, type: int}]]
