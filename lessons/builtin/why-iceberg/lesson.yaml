version: 1
number: 1
module: {es: Primeros pasos, en: First steps}
minutes: 15
start_here: true

setup:
  - op: create_table
    table: kiosko.sales
    columns:
      - {name: sale_id, type: int}
      - {name: total, type: int}

key_step: follow
steps:
  - id: load
    ops:
      - op: append
        rows:
          - &one {sale_id: 1, total: 40}
          - &two {sale_id: 2, total: 15}
          - &three {sale_id: 3, total: 90}
    print: [row_count, files_on_disk]
    open: folder
    prediction:
      answer: file
      options:
        server: [row_count: 3, new_data_files: 0]
        file: [row_count: 3, new_data_files: 1]
    expect: [data_files_on_disk: 1, live_data_files: 1, committed: true]

  - id: unfinished
    ops:
      - &unfinished
        op: append
        rows: &late
          - &four {sale_id: 4, total: 25}
          - &five {sale_id: 5, total: 60}
        commit: false
    print: [row_count, files_on_disk]
    diagram: commit
    open: folder
    prediction:
      answer: differ
      options:
        five: [row_count: 5, data_files_on_disk: 2]
        three: [row_count: 3, data_files_on_disk: 1]
        differ: [row_count: 3, data_files_on_disk: 2]
    expect: [committed: false, rows: [*one, *two, *three], live_data_files: 1]

  - id: replaced
    ops:
      - {op: overwrite, rows: &corrected [*one, &fixed {sale_id: 2, total: 50}, *three]}
    print: [row_count, files_on_disk]
    diagram: snapshots
    open: folder
    prediction:
      answer: both
      options:
        edited: [new_data_files: 0, data_untouched: false]
        deleted: [new_data_files: 1, deleted_data_files: 1]
        both: [new_data_files: 1, old_data_files: 2]
    expect: [rows: *corrected, data_files_on_disk: 3, live_data_files: 1]

  - id: layers

  - id: follow
    ops:
      - {op: scan, where: sale_id = 2}
    diagram: tree
    open: metadata
    prediction:
      answer: one
      options:
        three: [files_opened: 3]
        two: [files_opened: 2]
        one: [files_opened: 1]
    expect: [scan_rows: [*fixed], data_files_on_disk: 3]

  - id: neighbors

exercises:
  - id: empty-table
    from: load
    forms: [delete, scan]
    diagram: snapshots
    goals:
      - row_count: 0
      - old_data_files: 1
      - unchanged: [schema]
    solution:
      - {op: delete, where: sale_id > 0}
    wrong:
      - [{op: delete, where: sale_id = 1}]
      - [{op: delete, where: sale_id > 0, commit: false}]

  - id: finish-load
    from: unfinished
    forms: [append]
    diagram: commit
    goals:
      - rows: [*one, *two, *three, *four, *five]
      - data_kept: true
      - old_data_files: 2
      - unchanged: [schema]
    solution:
      - {op: append, rows: *late}
    wrong:
      - [*unfinished]
      - [{op: append, rows: [*four]}]
    code: |
      import pyarrow as pa
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.sales")

      batch = pa.Table.from_pylist(
          [
              {"sale_id": 4, "total": 25},
              {"sale_id": 5, "total": 60},
          ],
          schema=table.schema().as_arrow(),
      )
      transaction = table.transaction()
      transaction.append(batch)

      print(table.scan().count())
    solution_code: |
      import pyarrow as pa
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.sales")

      batch = pa.Table.from_pylist(
          [
              {"sale_id": 4, "total": 25},
              {"sale_id": 5, "total": 60},
          ],
          schema=table.schema().as_arrow(),
      )
      transaction = table.transaction()
      transaction.append(batch)
      transaction.commit_transaction()

      print(table.scan().count())
