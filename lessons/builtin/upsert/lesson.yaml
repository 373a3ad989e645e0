version: 1
number: 12
module: {es: Tablas en producción, en: Tables in production}
minutes: 15

setup:
  - op: create_table
    table: kiosko.orders
    columns:
      - {name: order_id, type: int, required: true}
      - {name: status, type: string}
      - {name: total, type: int}
  - {op: set_identifier, names: [order_id]}
  - op: append
    rows:
      - &one {order_id: 1, status: new, total: 40}
      - &two {order_id: 2, status: new, total: 15}
      - &three {order_id: 3, status: new, total: 90}
  - op: append
    rows:
      - &four {order_id: 4, status: new, total: 25}

key_step: update
steps:
  - id: update
    ops:
      - {op: upsert, rows: [&two-paid {order_id: 2, status: paid, total: 15}]}
    print: [rows, files_on_disk]
    diagram: snapshots
    prediction:
      answer: its-file
      options:
        one-row: [data_kept: true, new_data_files: 1]
        its-file: [data_kept: false, new_data_files: 2, live_data_files: 3]
        everything: [live_data_files: 1]
    expect: [rows: [*one, *two-paid, *three, *four], new_snapshots: 2, new_metadata_files: 1, old_data_files: 2]

  - id: insert
    ops:
      - {op: upsert, rows: [*four, &five {order_id: 5, status: new, total: 60}]}
    try: true
    print: [rows]
    diagram: snapshots
    prediction:
      answer: only-new
      options:
        both: [row_count: 5, data_kept: false]
        ignored: [row_count: 4]
        only-new: [row_count: 5, data_kept: true, new_data_files: 1]

  - id: repeated
    ops:
      - op: upsert
        rows: [{order_id: 3, status: paid, total: 90}, &three-sent {order_id: 3, status: sent, total: 90}]
        refused: repeated_key
    try: true
    print: [rows]
    prediction:
      answer: refused
      options:
        last: [rows: [*one, *two-paid, *three-sent, *four, *five]]
        both: [row_count: 6]
        refused: [refused: repeated_key]
    expect: [new_files: 0]

  - id: duplicate
    ops:
      - {op: append, rows: [&one-paid {order_id: 1, status: paid, total: 40}]}
    try: true
    print: [identifier, rows]
    diagram: snapshots
    prediction:
      answer: twice
      options:
        refused: [committed: false]
        replaced: [committed: true, row_count: 5]
        twice: [rows: [*one, *one-paid, *two-paid, *three, *four, *five]]
    expect: [identifier: [order_id]]

mistakes:
  - id: half-a-row
    from: setup
    ops:
      - {op: upsert, rows: [{order_id: 4, status: paid, total: null}]}
    print: [rows]
    diagram: snapshots
    prediction:
      answer: lost
      options:
        kept: [rows: [*one, *two, *three, {order_id: 4, status: paid, total: 25}]]
        lost: [rows: [*one, *two, *three, {order_id: 4, status: paid, total: null}]]

exercises:
  - id: one-batch
    from: setup
    forms: [upsert, append, delete]
    diagram: snapshots
    goals:
      - rows: [*one, *two, *three, &four-paid {order_id: 4, status: paid, total: 25}, *five]
      - new_metadata_files: 1
    solution:
      - {op: upsert, rows: [*four-paid, *five]}
    wrong:
      - [{op: append, rows: [*four-paid, *five]}]
      - [{op: delete, where: order_id = 4}, {op: append, rows: [*four-paid, *five]}]

  - id: clean-up
    forms: [upsert, delete, append]
    diagram: snapshots
    attempt:
      - &by-key {op: delete, where: order_id = 1}
    prediction:
      answer: both
      options:
        older: [row_count: 5]
        both: [row_count: 4]
    goals:
      - row_count: 5
    solution:
      - {op: delete, where: "order_id = 1 AND status = 'new'"}
    wrong:
      - [*by-key]
      - [{op: delete, where: "order_id = 1 AND status = 'paid'"}]
      - [{op: delete, where: "status = 'new'"}]

  - id: latest
    from: setup
    forms: [upsert]
    diagram: snapshots
    goals:
      - rows: [*one, *two-paid, *three-sent, *four]
    solution:
      - {op: upsert, rows: [*two-paid, *three-sent]}
    wrong:
      - [{op: upsert, rows: [*two-paid, {order_id: 3, status: paid, total: 90}]}]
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

      events = [
          {"order_id": 3, "status": "paid", "total": 90},
          {"order_id": 2, "status": "paid", "total": 15},
          {"order_id": 3, "status": "sent", "total": 90},
      ]

      rows = events

      schema = table.schema().as_arrow()
      table.upsert(pa.Table.from_pylist(rows, schema=schema))

      for row in table.scan().to_arrow().to_pylist():
          print(row["order_id"], row["status"])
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

      events = [
          {"order_id": 3, "status": "paid", "total": 90},
          {"order_id": 2, "status": "paid", "total": 15},
          {"order_id": 3, "status": "sent", "total": 90},
      ]

      latest = {e["order_id"]: e for e in events}
      rows = list(latest.values())

      schema = table.schema().as_arrow()
      table.upsert(pa.Table.from_pylist(rows, schema=schema))

      for row in table.scan().to_arrow().to_pylist():
          print(row["order_id"], row["status"])
