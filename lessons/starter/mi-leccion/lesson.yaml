# The ops and the checks. The prose is in es.md and en.md, under the same ids.
version: 1
number: 1

# Runs unseen, before the first step.
setup:
  - op: create_table
    table: escuela.libros
    columns:
      - {name: titulo, type: string, required: true}
      - {name: paginas, type: int}
  - {op: append, rows_from: libros.csv}

steps:
  - id: rename
    ops:
      - {op: rename_column, name: titulo, to: nombre}
    print: [schema, rows]
    diagram: field-ids
    prediction:
      answer: kept
      # Each option lists what would be so if it were right.
      options:
        lost: [values: {column: nombre, all: null}]
        kept: [data_untouched: true, column: {name: nombre, id: 1}]

exercises:
  - id: add-author
    forms: [add_column]
    goals:
      - column: {name: autor, type: string}
      - data_untouched: true
    solution:
      - {op: add_column, name: autor, type: string}
    # Each of these lists of ops must fail the goals.
    wrong:
      - [{op: add_column, name: autor, type: int}]
