# Every kind of diagram, file choice and reading, for the viewer's tests.
version: 1

steps:
  - id: create
    diagram: snapshots
    open: oldest-data
    ops:
      - op: create_table
        table: kiosko.stock
        format_version: 3
        columns:
          - {name: store_id, type: string, required: true}
          - {name: store_name, type: string}
          - {name: city, type: string}
          - {name: units, type: int}
  - id: load
    diagram: tree
    open: metadata
    ops:
      - {op: append, rows: [{store_id: S01, store_name: Kiosko Centro, city: Bogota, units: 7}]}
  - id: evolve
    diagram: field-ids
    open: oldest-data
    ops:
      - {op: rename_column, name: store_name, to: shop}
      - {op: drop_column, name: city}
      - {op: add_column, name: city, type: string}
      - {op: add_column, name: currency, type: string, default: USD}
      - {op: update_column, name: units, type: long}
  - id: crash
    diagram: commit
    ops:
      - {op: append, rows: [{store_id: S99}], commit: false}
  - id: race
    diagram: commit
    ops:
      - {op: add_column, name: first, type: string, stale: true}
      - {op: add_column, name: second, type: string, stale: true, refused: commit_conflict}
  - id: backfill
    diagram: snapshots
    open: newest-data
    ops:
      - {op: overwrite, rows: [{store_id: S01, city: Lima}, {store_id: S02, city: Quito}]}
  - id: travel
    diagram: snapshots
    ops:
      - {op: scan, snapshot: 1}
  - id: back
    diagram: snapshots
    ops:
      - {op: rollback, snapshot: 1}

exercises:
  - id: free
    from: setup
    diagram: field-ids
    forms: [create_table, append, rename_column, add_column]
    goals: [snapshots: 0]
    solution:
      - {op: create_table, table: kiosko.free, columns: [{name: id, type: int}]}
