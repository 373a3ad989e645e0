version: 1
number: 20
module: {es: Borrados y rendimiento, en: Deletes and performance}
minutes: 20

setup:
  - op: create_table
    table: kiosko.orders
    columns:
      - {name: order_id, type: int}
      - {name: customer_id, type: int}
      - {name: product_id, type: string}
      - {name: quantity, type: int}

key_step: trickle
steps:
  - id: trickle
    ops:
      - {op: generate_orders, count: 3000, commits: 30}
    diagram: tree
    prediction:
      answer: four-each
      options:
        one: [new_files: {max: 4}]
        one-each: [new_files: 30]
        four-each: [new_files: 120]
    expect: [row_count: 3000, live_data_files: 30, new_snapshots: 30, bytes_written: {max: 100000}, metadata_bytes_written: {min: 300000}]

  - id: read
    ops:
      - &customer {op: scan, where: customer_id = 250}
    show_ranges: true
    compare: true
    prediction:
      answer: all
      options:
        its-own: [files_opened: {max: 5}]
        all: [files_opened: 30]
    expect: [&found {scan_row_count: 5}, bytes_opened: {min: 50000}]

  - id: compact
    ops:
      - &size {op: set_properties, set: {write.target-file-size-bytes: 6000}}
      - {op: compact}
      - *customer
    show_ranges: true
    compare: true
    prediction:
      answer: none
      options:
        most: [files_skipped: {min: 1}]
        none: [files_skipped: 0]
    expect: [*found, live_data_files: 5, files_opened: 5, old_data_files: 30, bytes_opened: {max: 35000}]

  - id: sort
    ops:
      - &order {op: set_sort_order, by: [column: customer_id]}
      - {op: compact}
      - *customer
    show_ranges: true
    compare: true
    prediction:
      answer: one
      options:
        all: [files_skipped: 0]
        one: [files_opened: 1]
    expect: [*found, live_data_files: 5, bytes_opened: {max: 7000}]

mistakes:
  - id: order-only
    from: compact
    ops: [*order, *customer]
    show_ranges: true
    prediction:
      answer: all
      options:
        one: [files_opened: 1]
        all: [files_skipped: 0]
    expect: [data_untouched: true]

  - id: other-column
    ops:
      - {op: scan, where: order_id = 1500}
    show_ranges: true
    prediction:
      answer: all
      options:
        one: [files_opened: 1]
        all: [files_opened: 5]
    expect: [scan_row_count: 1]

  - id: only-once
    ops:
      - {op: generate_orders, count: 400, commits: 4, start: 3001}
      - *customer
    show_ranges: true
    prediction:
      answer: five
      options:
        one: [files_opened: 1]
        five: [files_opened: 5]

exercises:
  - id: by-product
    from: compact
    forms: [set_sort_order, compact, scan]
    goals:
      - filter_columns: [product_id]
      - scan_row_count: 383
      - files_opened: {max: 2}
      - files_skipped: {min: 2}
      - unchanged: [rows]
    solution:
      - &by-product {op: set_sort_order, by: [column: product_id]}
      - {op: compact}
      - &product {op: scan, where: "product_id = 'P003'"}
    wrong:
      - [*by-product, *product]
      - [*order, {op: compact}, *product]

  - id: one-commit
    from: setup
    forms: [append]
    goals:
      - rows: &batch
          - &first {order_id: 1, customer_id: 7, product_id: P001, quantity: 2}
          - &second {order_id: 2, customer_id: 9, product_id: P004, quantity: 1}
          - &third {order_id: 3, customer_id: 7, product_id: P002, quantity: 5}
      - new_data_files: 1
    solution:
      - {op: append, rows: *batch}
    wrong:
      - [{op: append, rows: [*first]}, {op: append, rows: [*second]}, {op: append, rows: [*third]}]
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

      orders = [
          {"order_id": 1, "customer_id": 7, "product_id": "P001", "quantity": 2},
          {"order_id": 2, "customer_id": 9, "product_id": "P004", "quantity": 1},
          {"order_id": 3, "customer_id": 7, "product_id": "P002", "quantity": 5},
      ]

      for order in orders:
          table.append(pa.Table.from_pylist([order], schema))

      print(table.inspect.files().num_rows)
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

      orders = [
          {"order_id": 1, "customer_id": 7, "product_id": "P001", "quantity": 2},
          {"order_id": 2, "customer_id": 9, "product_id": "P004", "quantity": 1},
          {"order_id": 3, "customer_id": 7, "product_id": "P002", "quantity": 5},
      ]

      table.append(pa.Table.from_pylist(orders, schema))

      print(table.inspect.files().num_rows)
