version: 1
steps:
  - id: create
    ops:
      - op: create_table
        table: escuela.libros
        columns:
          - {name: titulo, type: string, required: true}
          - {name: precio, type: "decimal(9,2)"}
          - {name: fecha, type: date}
