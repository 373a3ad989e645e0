version: 1
number: 19
module: {es: Borrados y rendimiento, en: Deletes and performance}
minutes: 20

setup:
  - op: create_table
    table: kiosko.orders
    columns:
      - {name: order_id, type: int, required: true}
      - {name: status, type: string}
  - {op: set_identifier, names: [order_id]}
  - op: append
    rows:
      - &one {order_id: 1, status: new}
      - &two {order_id: 2, status: new}
      - &three {order_id: 3, status: new}

key_step: stream
steps:
  - id: stream
    ops:
      - {op: upsert, equality: true, rows: [&paid {order_id: 2, status: paid}]}
    diagram: tree
    open: oldest-data
    prediction:
      answer: new-only
      options:
        none: [rows: [*one, *three]]
        both: [rows: [*one, *two, *paid, *three]]
        new-only: [rows: [*one, *paid, *three]]
    expect: [data_kept: true, new_data_files: 1, new_delete_files: 1, new_snapshots: 1]

  - id: later
    ops:
      - {op: append, rows: [&packed {order_id: 2, status: packed}]}
    diagram: tree
    prediction:
      answer: shown
      options:
        hidden: [rows: [*one, *paid, *three]]
        replaces: [rows: [*one, *packed, *three]]
        shown: [rows: [*one, *paid, *packed, *three]]
    expect: [live_delete_files: 1]

  - id: again
    ops:
      - {op: upsert, equality: true, rows: [&sent {order_id: 2, status: sent}]}
      - {op: scan}
    diagram: tree
    prediction:
      answer: six
      options:
        two: [files_opened: 2, delete_files_opened: 0]
        four: [files_opened: 4, delete_files_opened: 0]
        six: [files_opened: 4, delete_files_opened: 2]
    expect: [rows: [*one, *sent, *three]]

  - id: row-ids
    ops:
      - {op: upgrade_format, to: 3}
      - {op: compact, strategy: binpack, options: {rewrite-all: "true"}}
      - &lineage {op: scan, with: [_row_id, _last_updated_sequence_number]}
    diagram: snapshots
    expect:
      - live_data_files: 1
      - live_delete_files: 0
      - scan_rows:
          - {order_id: 1, _row_id: 0, _last_updated_sequence_number: 4}
          - &three-kept {order_id: 3, _row_id: 1, _last_updated_sequence_number: 4}
          - &two-kept {order_id: 2, _row_id: 2, _last_updated_sequence_number: 4}

  - id: update
    ops:
      - {op: set_properties, set: {write.update.mode: merge-on-read}}
      - {op: update, set: {status: paid}, where: order_id = 1}
      - *lineage
    diagram: tree
    prediction:
      answer: same
      options:
        fresh: [scan_rows: [{order_id: 1, _row_id: 3}, *three-kept, *two-kept]]
        same: [scan_rows: &updated [{order_id: 1, _row_id: 0, _last_updated_sequence_number: 6}, *three-kept, *two-kept]]
    expect: [data_kept: true, new_data_files: 1, new_delete_files: 1]

  - id: compact
    ops:
      - {op: compact}
      - *lineage
    diagram: snapshots
    open: newest-data
    prediction:
      answer: none
      options:
        all: [scan_rows: [{_last_updated_sequence_number: 7}, {_last_updated_sequence_number: 7}, {_last_updated_sequence_number: 7}]]
        none: [scan_rows: *updated]
    expect: [live_data_files: 1, live_delete_files: 0, current_snapshot: 7]

mistakes:
  - id: new-identity
    from: row-ids
    ops:
      - &by-key {op: upsert, equality: true, rows: [{order_id: 3, status: paid}]}
      - &ids {op: scan, with: [_row_id]}
    diagram: tree
    prediction:
      answer: fresh
      options:
        same: [scan_rows: [{order_id: 1}, {order_id: 2}, {order_id: 3, _row_id: 1}]]
        fresh: [scan_rows: [{order_id: 1}, {order_id: 2}, {order_id: 3, _row_id: 3}]]

exercises:
  - id: for-pyiceberg
    from: again
    forms: [compact, expire_snapshots, scan]
    diagram: snapshots
    goals:
      - live_delete_files: 0
      - unchanged: [rows]
    solution:
      - {op: compact}
    wrong:
      - [{op: expire_snapshots, snapshots: [1, 2, 3]}]
      - [{op: rollback, snapshot: 1}]

  - id: keep-the-id
    from: row-ids
    forms: [update, upsert, scan]
    diagram: snapshots
    goals:
      - rows: [*one, *sent, {order_id: 3, status: paid}]
      - scan_rows: [{order_id: 1, _row_id: 0}, {order_id: 2, _row_id: 2}, {order_id: 3, status: paid, _row_id: 1}]
    solution:
      - &pay {op: update, set: {status: paid}, where: order_id = 3}
      - *ids
    wrong:
      - [*by-key, *ids]
      - [*ids, *pay]
      - [{op: upsert, rows: [{order_id: 3, status: paid}]}, *ids]

  - id: in-order
    from: setup
    forms: [append, delete]
    diagram: snapshots
    goals:
      - rows: [*two, &reopened {order_id: 3, status: reopened}]
    solution:
      - {op: delete, where: order_id = 3}
      - {op: append, rows: [*reopened]}
      - {op: delete, where: order_id = 1}
    wrong:
      - [{op: append, rows: [*reopened]}, {op: delete, where: "order_id IN (1, 3)"}]
    code: |
      import pyarrow as pa
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.orders")
      schema = table.schema().as_arrow()

      events = [
          ("delete", {"order_id": 3}),
          ("insert", {"order_id": 3, "status": "reopened"}),
          ("delete", {"order_id": 1}),
      ]

      for kind, row in events:
          if kind == "insert":
              table.append(pa.Table.from_pylist([row], schema))

      for kind, row in events:
          if kind == "delete":
              table.delete(f"order_id = {row['order_id']}")

      print(table.scan().to_arrow().to_pylist())
    solution_code: |
      import pyarrow as pa
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.orders")
      schema = table.schema().as_arrow()

      events = [
          ("delete", {"order_id": 3}),
          ("insert", {"order_id": 3, "status": "reopened"}),
          ("delete", {"order_id": 1}),
      ]

      for kind, row in events:
          if kind == "insert":
              table.append(pa.Table.from_pylist([row], schema))
          else:
              table.delete(f"order_id = {row['order_id']}")

      print(table.scan().to_arrow().to_pylist())
