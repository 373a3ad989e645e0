version: 1
number: 5
module: {es: Evolución de esquemas, en: Schema evolution}
minutes: 15
continues: rename-and-drop

key_step: fill
steps:
  - id: pending
    ops:
      - {op: scan, where: country IS NULL}
    try: true
    diagram: field-ids
    prediction:
      answer: all
      options:
        all: [scan_rows: [{store_id: S01}, {store_id: S02}, {store_id: S03}]]
        none: [scan_rows: []]
        error: [refused: no_such_column]
    expect: [values: {column: country, all: null}, new_files: 0]

  - id: fill
    ops:
      - op: overwrite
        rows: &filled
          - {store_id: S01, store_name: Kiosko Centro, city: Bogota, country: Colombia}
          - &norte {store_id: S02, store_name: Kiosko Norte, city: Lima, country: Peru}
          - {store_id: S03, store_name: Kiosko Sur, city: Santiago, country: Chile}
    print: [rows, snapshots, files_on_disk]
    diagram: snapshots
    prediction:
      answer: kept
      options:
        edited: [new_data_files: 0, data_untouched: false]
        joined: [new_data_files: 1, live_data_files: 2]
        deleted: [new_data_files: 1, data_files_on_disk: 1]
        kept: [new_data_files: 1, live_data_files: 1, data_files_on_disk: 2]
    expect: [rows: *filled, new_snapshots: 2, snapshots: 3, current_snapshot: 3, new_metadata_files: 1]

  - id: read
    ops:
      - {op: scan, where: "city = 'Lima'"}
    diagram: tree
    prediction:
      answer: new
      options:
        both: [scan_rows: [{country: Peru}, {country: null}]]
        new: [scan_rows: [{country: Peru}]]
        old: [scan_rows: [{country: null}]]
    expect: [live_data_files: 1, data_files_on_disk: 2]

  - id: between
    ops:
      - {op: scan, snapshot: 2}
    diagram: snapshots
    prediction:
      answer: empty
      options:
        old: [scan_rows: [{country: null}, {country: null}, {country: null}]]
        six: [scan_rows: [{store_id: S01}, {store_id: S01}, {store_id: S02}, {store_id: S02}, {store_id: S03}, {store_id: S03}]]
        empty: [scan_rows: []]
    expect: [rows: *filled, current_snapshot: 3, committed: false]

mistakes:
  - id: append
    from: setup
    ops:
      - {op: append, rows: *filled}
    print: [rows]
    diagram: snapshots
    prediction:
      answer: six
      options:
        three: [row_count: 3, refused: none]
        six: [row_count: 6]
    expect:
      - live_data_files: 2
      - rows: [{country: null}, {country: null}, {country: null}, {country: Colombia}, {country: Peru}, {country: Chile}]

  - id: one-row
    from: setup
    ops:
      - {op: overwrite, rows: [*norte]}
    print: [rows]
    diagram: snapshots
    prediction:
      answer: one
      options:
        one: [rows: [*norte]]
        three: [row_count: 3]
    expect: [refused: none, data_files_on_disk: 2]

exercises:
  - id: new-store
    from: setup
    forms: [append, overwrite]
    diagram: snapshots
    goals:
      - rows: [{store_id: S01}, {store_id: S02}, {store_id: S03}, {store_id: S04, country: Cuba}]
      - data_kept: true
      - live_data_files: 2
      - unchanged: [schema]
    solution:
      - {op: append, rows: [&este {store_id: S04, store_name: Kiosko Este, city: La Habana, country: Cuba}]}
    wrong:
      - [{op: overwrite, rows: [*este]}]
      - [{op: append, rows: [{store_id: S04, store_name: Kiosko Este, city: La Habana}]}]
      - - op: overwrite
          rows:
            - &centro-pending {store_id: S01, store_name: Kiosko Centro, city: Bogota}
            - {store_id: S02, store_name: Kiosko Norte, city: Lima}
            - &sur-pending {store_id: S03, store_name: Kiosko Sur, city: Santiago}
        - {op: append, rows: [*este]}

  - id: one-store
    from: setup
    forms: [delete, append, overwrite]
    diagram: snapshots
    attempt:
      - &remove {op: delete, where: "city = 'Lima'"}
    prediction:
      answer: copied
      options:
        edited: [new_data_files: 0, data_untouched: false]
        copied: [new_data_files: 1, live_data_files: 1, row_count: 2]
        metadata: [data_untouched: true]
    goals:
      - rows: [{store_id: S01}, *norte, {store_id: S03}]
      - only_rows_change: "store_id = 'S02'"
    solution:
      - *remove
      - {op: append, rows: [*norte]}
    wrong:
      - [{op: append, rows: [*norte]}]
      - [{op: overwrite, rows: [*norte]}]
      - [{op: append, rows: [*norte]}, *remove]
      - [{op: overwrite, rows: [*centro-pending, *norte, {store_id: S03, store_name: Otra, city: Santiago}]}]

  - id: doubled
    from: setup
    forms: [append, overwrite, delete]
    diagram: snapshots
    goals:
      - rows: *filled
    solution:
      - {op: overwrite, rows: *filled}
    wrong:
      - [{op: append, rows: *filled}]
    code: |
      import pyarrow as pa
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.dim_store")

      countries = {
          "Bogota": "Colombia",
          "Lima": "Peru",
          "Santiago": "Chile",
      }
      rows = table.scan().to_arrow().to_pylist()
      for row in rows:
          row["country"] = countries[row["city"]]

      schema = table.schema().as_arrow()
      table.append(pa.Table.from_pylist(rows, schema=schema))

      for row in table.scan().to_arrow().to_pylist():
          print(row["store_id"], row["country"])
    solution_code: |
      import pyarrow as pa
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.dim_store")

      countries = {
          "Bogota": "Colombia",
          "Lima": "Peru",
          "Santiago": "Chile",
      }
      rows = table.scan().to_arrow().to_pylist()
      for row in rows:
          row["country"] = countries[row["city"]]

      schema = table.schema().as_arrow()
      table.overwrite(pa.Table.from_pylist(rows, schema=schema))

      for row in table.scan().to_arrow().to_pylist():
          print(row["store_id"], row["country"])
