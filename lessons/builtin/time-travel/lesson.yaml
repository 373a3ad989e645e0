version: 1
number: 6
module: {es: Evolución de esquemas, en: Schema evolution}
minutes: 15
continues: backfill
snapshot_names: {1: snap_before_evolution, 3: snap_with_countries}

key_step: rollback
steps:
  - id: past
    ops:
      - {op: scan, snapshot: 1}
    print: [snapshots]
    diagram: snapshots
    prediction:
      answer: three
      options:
        today: [scan_rows: &countries [{country: Colombia}, {country: Peru}, {country: Chile}]]
        blank: [scan_rows: [{country: null}, {country: null}, {country: null}]]
        three: [scan_columns: &original [store_id, store_name, city]]
        gone: [scan_rows: []]
    expect:
      - scan_rows: &stores [{city: Bogota}, {city: Lima}, {city: Santiago}]
      - rows: *countries
      - {new_files: 0, committed: false, snapshots: 3, current_snapshot: 3, data_files_on_disk: 2}

  - id: rollback
    ops:
      - {op: rollback, snapshot: 1}
    print: [schema, rows]
    diagram: snapshots
    open: metadata
    prediction:
      answer: blank
      options:
        removed: [no_column: country]
        blank: [values: {column: country, all: null}]
        kept: [rows: *countries]
    expect:
      - columns: [store_id, store_name, city, country]
      - {current_snapshot: 1, new_snapshots: 0, new_files: 1, new_metadata_files: 1, data_untouched: true}

  - id: future
    ops:
      - {op: scan, snapshot: 3}
    try: true
    print: [snapshots, files_on_disk]
    diagram: snapshots
    prediction:
      answer: intact
      options:
        intact: [scan_rows: *countries]
        blank: [scan_rows: [{country: null}, {country: null}, {country: null}]]
        erased: [refused: no_such_snapshot]
    expect:
      - values: {column: country, all: null}
      - {current_snapshot: 1, snapshots: 3, data_files_on_disk: 2}

  - id: fork
    ops:
      - op: append
        rows:
          - {store_id: S04, store_name: Kiosko Andes, city: Quito, country: Ecuador}
    print: [rows, snapshots]
    diagram: snapshots
    prediction:
      answer: one
      options:
        all: [rows: [{country: Colombia}, {country: Peru}, {country: Chile}, {country: Ecuador}]]
        none: [values: {column: country, all: null}]
        one: [rows: [{country: null}, {country: null}, {country: null}, {country: Ecuador}]]
    expect: [snapshots: 4, current_snapshot: 4, live_data_files: 2, data_files_on_disk: 3]

mistakes:
  - id: one-back
    from: setup
    ops:
      - {op: rollback, snapshot: 2}
    print: [snapshots, row_count]
    diagram: snapshots
    expect: [refused: none, current_snapshot: 2, row_count: 0, data_untouched: true]

  - id: roll-forward
    from: rollback
    ops:
      - {op: rollback, snapshot: 3, refused: not_ancestor}
    print: [rows]
    diagram: snapshots
    expect: [refused: not_ancestor, current_snapshot: 1, values: {column: country, all: null}]

exercises:
  - id: rescue
    from: setup
    forms: [delete, rollback, scan]
    diagram: snapshots
    goals:
      - in_order:
          accident: [committed: true, rows: [{city: Bogota}, {city: Santiago}]]
      - current_snapshot: 3
    solution:
      - &accident {op: delete, where: "city = 'Lima'"}
      - {op: rollback, snapshot: 3}
    wrong:
      - [*accident]
      - [*accident, {op: rollback, snapshot: 1}]
      - [{op: rollback, snapshot: 3}]
      - [{op: delete, where: "city = 'Bogota'"}, {op: rollback, snapshot: 3}]

  - id: dropped
    from: setup
    forms: [drop_column, scan]
    diagram: snapshots
    goals:
      - no_column: country
      - in_order:
          read: [columns: *original, scan_rows: *countries]
      - unchanged: [main]
      - only_columns_change: [country]
    solution:
      - &drop {op: drop_column, name: country}
      - {op: scan, snapshot: 3}
    wrong:
      - [*drop, {op: scan}]
      - [*drop, {op: scan, snapshot: 1}]
      - [{op: scan, snapshot: 3}]
      - [{op: scan}, *drop]
      - [{op: rename_column, name: country, to: land}, {op: scan, snapshot: 3}, {op: drop_column, name: land}]
      - [*drop, {op: drop_column, name: city}, {op: scan, snapshot: 3}]

  - id: all-the-way
    forms: [rollback, drop_column, delete, scan]
    diagram: snapshots
    goals:
      - columns: *original
      - row_count: 3
      - new_snapshots: 0
      - only_columns_change: [country]
    solution:
      - {op: rollback, snapshot: 1}
      - *drop
    wrong:
      - [{op: rollback, snapshot: 1}]
      - [*drop]
      - - {op: rollback, snapshot: 1}
        - {op: drop_column, name: store_name}
        - {op: rename_column, name: country, to: store_name}
        - {op: move_column, name: store_name, after: store_id}
      - [*drop, {op: delete, where: "city = 'Quito'"}]

  - id: wrong-snapshot
    from: setup
    forms: [rollback, scan]
    diagram: snapshots
    goals:
      - rows: *stores
      - values: {column: country, all: null}
      - new_snapshots: 0
      - unchanged: [schema]
    solution:
      - {op: rollback, snapshot: 1}
    wrong:
      - [{op: rollback, snapshot: 2}]
      - [{op: rename_column, name: country, to: land}, {op: add_column, name: country, type: string}]
    code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.dim_store")

      for snapshot in table.snapshots():
          print(snapshot.summary.operation.value)

      target = table.snapshots()[-2]
      table.manage_snapshots().rollback_to_snapshot(
          target.snapshot_id
      ).commit()

      print(table.scan().to_arrow().to_pylist())
    solution_code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.dim_store")

      for snapshot in table.snapshots():
          print(snapshot.summary.operation.value)

      target = table.snapshots()[0]
      table.manage_snapshots().rollback_to_snapshot(
          target.snapshot_id
      ).commit()

      print(table.scan().to_arrow().to_pylist())
