version: 1
number: 11
module: {es: Tablas en producción, en: Tables in production}
minutes: 20

setup:
  - op: create_table
    table: kiosko.sales
    columns:
      - {name: sale_id, type: int}
      - {name: sold_at, type: timestamp}
      - {name: store_id, type: string}
    partition_by: [{column: sold_at, transform: month}]
  - op: append
    rows:
      - {sale_id: 1, sold_at: 2025-01-10T09:00:00, store_id: S01}
      - {sale_id: 2, sold_at: 2025-01-25T18:00:00, store_id: S03}
      - {sale_id: 3, sold_at: 2025-02-03T10:00:00, store_id: S01}
      - {sale_id: 4, sold_at: 2025-02-28T20:00:00, store_id: S03}
      - {sale_id: 5, sold_at: 2025-03-05T11:00:00, store_id: S01}
      - {sale_id: 6, sold_at: 2025-03-30T16:00:00, store_id: S03}

key_step: both
steps:
  - id: skip
    ops:
      - {op: scan, where: "sold_at >= '2025-03-01T00:00:00'"}
    print: [partitions]
    diagram: partitions
    prediction:
      answer: one
      options:
        all: [files_opened: 3]
        two: [files_opened: 2]
        one: [files_opened: 1]
    expect: [files_skipped_by_partition: 2, scan_row_count: 2, partitions: 3, columns: [sale_id, sold_at, store_id]]

  - id: by-day
    ops:
      - &no-month {op: drop_partition, name: sold_at_month}
      - &day {op: add_partition, column: sold_at, transform: day}
    try: true
    print: [spec, partitions]
    diagram: partitions
    prediction:
      answer: stay
      options:
        split: [live_data_files: 6]
        moved: [live_data_files: 3, data_untouched: false]
        stay: [data_untouched: true, partitioned_by: [day(sold_at)]]
    expect: [new_snapshots: 0, live_data_files: 3]

  - id: april
    ops:
      - &april
        op: append
        rows:
          - {sale_id: 7, sold_at: 2025-04-01T09:00:00, store_id: S01}
          - {sale_id: 8, sold_at: 2025-04-01T17:00:00, store_id: S03}
          - {sale_id: 9, sold_at: 2025-04-02T12:00:00, store_id: S01}
    print: [partitions]
    diagram: partitions
    prediction:
      answer: two
      options:
        one: [new_data_files: 1]
        two: [new_data_files: 2]
        three: [new_data_files: 3]
    expect: [data_kept: true, partitions: 5, new_snapshots: 1]

  - id: both
    ops:
      - {op: scan, where: "sold_at >= '2025-03-30T00:00:00' AND sold_at < '2025-04-02T00:00:00'"}
    try: true
    diagram: partitions
    prediction:
      answer: both
      options:
        new: [scan_rows: [{sale_id: 7}, {sale_id: 8}]]
        everything: [scan_row_count: 3, files_opened: 4]
        both: [scan_rows: [{sale_id: 6}, {sale_id: 7}, {sale_id: 8}], files_opened: 2]
    expect: [files_skipped_by_partition: 3]

mistakes:
  - id: too-fine
    from: setup
    ops:
      - *no-month
      - {op: add_partition, column: sold_at, transform: hour}
      - op: append
        rows:
          - {sale_id: 7, sold_at: 2025-04-01T09:00:00}
          - {sale_id: 8, sold_at: 2025-04-01T10:00:00}
          - {sale_id: 9, sold_at: 2025-04-01T11:00:00}
          - {sale_id: 10, sold_at: 2025-04-01T12:00:00}
      - {op: scan, where: "sold_at >= '2025-04-01T00:00:00'"}
    diagram: partitions
    prediction:
      answer: four
      options:
        one: [files_opened: 1]
        four: [files_opened: 4]
    expect: [new_data_files: 4, scan_row_count: 4]

  - id: other-column
    from: setup
    ops:
      - {op: scan, where: "store_id = 'S01'"}
    diagram: partitions
    expect: [files_opened: 3, scan_row_count: 3]

exercises:
  - id: february
    from: setup
    forms: [scan]
    diagram: partitions
    goals:
      - scan_rows: [{sale_id: 3}, {sale_id: 4}]
      - files_skipped_by_partition: 2
      - data_untouched: true
    solution:
      - {op: scan, where: "sold_at >= '2025-02-01T00:00:00' AND sold_at < '2025-03-01T00:00:00'"}
    wrong:
      - [{op: scan, where: "sold_at BETWEEN '2025-02-01T00:00:00' AND '2025-02-28T00:00:00'"}]
      - [{op: scan, where: "sold_at > '2025-01-31T23:59:59' AND sold_at < '2025-03-01T00:00:00'"}]
      - [{op: scan, where: "sale_id IN (3, 4)"}]
      - [{op: scan, where: "sold_at >= '2025-02-01T00:00:00'"}]

  - id: by-store
    from: setup
    forms: [add_partition, drop_partition, append]
    diagram: partitions
    goals:
      - partitioned_by: [month(sold_at), store_id]
      - row_count: 8
      - rows_where: {filter: "sold_at >= '2025-04-01' AND sold_at < '2025-05-01' AND store_id IS NOT NULL", count: 2}
      - current_partitions: 2
      - data_kept: true
    solution:
      - &store {op: add_partition, column: store_id}
      - &two
        op: append
        rows:
          - {sale_id: 7, sold_at: 2025-04-01T09:00:00, store_id: S01}
          - {sale_id: 8, sold_at: 2025-04-01T17:00:00, store_id: S03}
    wrong:
      - [*two, *store]
      - [*no-month, *store, *two]
      - [{op: append, rows: [&april-1 {sold_at: 2025-04-01T09:00:00, store_id: S01}]}, *store, {op: append, rows: [*april-1]}]
      - [{op: append, rows: [*april-1, &may-1 {sold_at: 2025-05-01T09:00:00, store_id: S01}]}, *store]
      - [*store, {op: append, rows: [*april-1, *may-1]}]

  - id: too-late
    from: setup
    forms: [add_partition, drop_partition, append]
    diagram: partitions
    goals:
      - partitioned_by: [day(sold_at)]
      - row_count: 8
      - rows_where: {filter: "sold_at >= '2025-04-01' AND sold_at < '2025-04-03'", count: 2}
      - current_partitions: 2
      - data_kept: true
    solution:
      - *no-month
      - *day
      - &days
        op: append
        rows:
          - {sale_id: 7, sold_at: 2025-04-01T00:00:00}
          - {sale_id: 8, sold_at: 2025-04-02T00:00:00}
    wrong:
      - [*days, *no-month, *day]
      - [{op: append, rows: [*april-1]}, *no-month, *day, {op: append, rows: [{sold_at: 2025-04-02T00:00:00}]}]
      - [*no-month, *day, {op: append, rows: [*april-1, *may-1]}]
    code: |
      from datetime import datetime

      import pyarrow as pa
      from pyiceberg.catalog import load_catalog
      from pyiceberg.transforms import DayTransform

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.sales")

      rows = [
          {"sale_id": 7, "sold_at": datetime(2025, 4, 1)},
          {"sale_id": 8, "sold_at": datetime(2025, 4, 2)},
      ]
      schema = table.schema().as_arrow()
      batch = pa.Table.from_pylist(rows, schema=schema)

      table.append(batch)

      with table.update_spec() as update:
          update.remove_field("sold_at_month")
          update.add_field("sold_at", DayTransform())

      print(len(list(table.scan().plan_files())))
    solution_code: |
      from datetime import datetime

      import pyarrow as pa
      from pyiceberg.catalog import load_catalog
      from pyiceberg.transforms import DayTransform

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.sales")

      rows = [
          {"sale_id": 7, "sold_at": datetime(2025, 4, 1)},
          {"sale_id": 8, "sold_at": datetime(2025, 4, 2)},
      ]
      schema = table.schema().as_arrow()
      batch = pa.Table.from_pylist(rows, schema=schema)

      with table.update_spec() as update:
          update.remove_field("sold_at_month")
          update.add_field("sold_at", DayTransform())

      table.append(batch)

      print(len(list(table.scan().plan_files())))
