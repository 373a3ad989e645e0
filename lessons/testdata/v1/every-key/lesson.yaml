# Version 1 of the format, with every key and condition. Later releases must read it as it is.
version: 1
number: 2
continues: base
snapshot_names: {1: snap_first}
setup:
  - {op: append, rows_from: libros.csv, dates: day-first, decimal: comma}

steps:
  - id: race
    ops:
      - {op: append, rows: [{titulo: Bitácora, precio: "9.90", fecha: 2024-03-15}]}
      - {op: append, rows: [{titulo: Otro}], stale: true, refused: commit_conflict}
      - {op: scan, snapshot: 1, where: "precio > 100"}
    try: true
    print: [table, schema, rows, row_count, data_files, history, snapshots, snapshot_id, metadata_file, format_version, last_column_id, files_on_disk]
    diagram: commit
    open: newest-data
    prediction:
      answer: one
      options:
        one: [refused: commit_conflict]
        both: [refused: none]
    expect:
      - {row_count: 2, history: 2, snapshots: {min: 2}, current_snapshot: 2, format_version: {min: 2, max: 3}, live_data_files: {max: 2}}
      - {new_snapshots: 1, new_files: 4, new_data_files: 1, new_metadata_files: 1, data_files_on_disk: 2, committed: true, data_untouched: false}
      - columns: [titulo, precio, fecha]
      - rows: [{titulo: Atlas, precio: "1234.00", fecha: 2024-04-03}, {precio: 9.9}]
      - {scan_columns: [titulo, precio, fecha], scan_rows: [{titulo: Atlas}]}

mistakes:
  - id: forget
    from: setup
    ops: [{op: drop_column, name: fecha, commit: false}]

exercises:
  - id: default
    from: race
    forms: [add_column, upgrade_format]
    scored: true
    attempt: [&add {op: add_column, name: stock, type: int, default: 0, refused: default_needs_v3}]
    prediction:
      answer: refused
      options:
        refused: [no_column: stock]
        added: [column: {name: stock}]
    goals:
      - column: {name: stock, type: int, required: false, id: 4, new_id: true, default: 0}
      - values: {column: stock, all: 0}
    solution: [{op: upgrade_format, to: 3}, {op: add_column, name: stock, type: int, default: 0}]
    wrong: [[*add]]
