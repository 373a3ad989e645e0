version: 1
number: 18
module: {es: Borrados y rendimiento, en: Deletes and performance}
minutes: 20

setup:
  - op: create_table
    table: kiosko.orders_dv
    columns: &columns
      - {name: order_id, type: int}
      - {name: customer_id, type: int}
      - {name: product_id, type: string}
      - {name: quantity, type: int}
  - {op: generate_orders, table: kiosko.orders_dv, count: 2000}
  - {op: create_table, table: kiosko.orders_mor, columns: *columns}
  - {op: generate_orders, table: kiosko.orders_mor, count: 2000}
  - {op: create_table, table: kiosko.orders_cow, columns: *columns}
  - {op: generate_orders, table: kiosko.orders_cow, count: 2000}

key_step: positions
steps:
  - id: rewrite
    ops:
      - {op: delete, table: kiosko.orders_cow, where: order_id = 2}
      - {op: scan, table: kiosko.orders_cow, where: order_id <= 3}
    diagram: snapshots
    compare: true
    prediction:
      answer: the-rest
      options:
        nothing: [bytes_written: 0]
        a-note: [new_delete_files: 1]
        the-rest: [new_data_files: 1, data_kept: false]
    expect: [row_count: 1999, scan_rows: &left [{order_id: 1}, {order_id: 3}], files_opened: 1, delete_files_opened: 0, bytes_written: {min: 10000, max: 17000}]

  - id: positions
    ops:
      - {op: set_properties, table: kiosko.orders_mor, set: &merge-on-read {write.delete.mode: merge-on-read}}
      - {op: delete, table: kiosko.orders_mor, where: order_id = 2}
      - {op: scan, table: kiosko.orders_mor, where: order_id <= 3}
    diagram: tree
    open: oldest-data
    compare: true
    prediction:
      answer: stays
      options:
        removed: [new_data_files: 0, data_untouched: false]
        later: [row_count: 2000]
        stays: [data_untouched: true, row_count: 1999]
    expect: [scan_rows: *left, new_delete_files: 1, files_opened: 1, delete_files_opened: 1, bytes_written: {min: 700, max: 2000}]

  - id: vector
    ops:
      - &upgrade {op: upgrade_format, table: kiosko.orders_dv, to: 3}
      - {op: set_properties, table: kiosko.orders_dv, set: *merge-on-read}
      - &delete-dv {op: delete, table: kiosko.orders_dv, where: order_id = 2}
      - {op: scan, table: kiosko.orders_dv, where: order_id <= 3}
    diagram: tree
    compare: true
    expect: [scan_rows: *left, data_untouched: true, new_delete_files: 1, delete_files_opened: 1, bytes_written: {max: 699}]

  - id: again
    ops:
      - {op: delete, table: kiosko.orders_dv, where: order_id = 3}
      - {op: scan, table: kiosko.orders_dv, where: order_id <= 4}
    diagram: snapshots
    open: oldest-data
    prediction:
      answer: one
      options:
        two: [delete_files_opened: 2]
        one: [delete_files_opened: 1]
    expect: [scan_rows: &last [{order_id: 1}, {order_id: 4}], data_untouched: true, new_delete_files: 1, live_delete_files: 1]

  - id: compact
    ops:
      - {op: compact, table: kiosko.orders_dv}
      - {op: scan, table: kiosko.orders_dv, where: order_id <= 4}
    diagram: snapshots
    compare: true
    prediction:
      answer: applied
      options:
        back: [row_count: 2000]
        kept: [row_count: 1998, live_delete_files: 1]
        applied: [row_count: 1998, live_delete_files: 0]
    expect: [scan_rows: *last, new_data_files: 1, old_data_files: 1, delete_files_opened: 0, bytes_written: {min: 20000}]

mistakes:
  - id: only-v3
    from: setup
    ops: [*upgrade, *delete-dv]
    diagram: snapshots
    prediction:
      answer: rewrite
      options:
        vector: [new_delete_files: 1]
        rewrite: [new_delete_files: 0, new_data_files: 1]

  - id: not-erased
    from: positions
    ops:
      - &expire-first {op: expire_snapshots, table: kiosko.orders_mor, snapshots: [1]}
    diagram: snapshots
    open: oldest-data
    prediction:
      answer: there
      options:
        gone: [deleted_data_files: 1]
        there: [data_untouched: true]
    expect: [snapshots: 1, live_delete_files: 1]

exercises:
  - id: cheap-update
    from: positions
    forms: [update, set_properties, scan]
    may_lose: &other-tables [{table: kiosko.orders_cow, whole: true}, {table: kiosko.orders_dv, whole: true}]
    diagram: tree
    goals:
      - {table: kiosko.orders_mor, rows_where: {filter: order_id = 7 AND quantity = 9, count: 1}}
      - rows_where: {filter: order_id = 7, count: 1}
      - only_rows_change: order_id = 7
      - data_kept: true
    solution:
      - {op: set_properties, table: kiosko.orders_mor, set: {write.update.mode: merge-on-read}}
      - &update {op: update, table: kiosko.orders_mor, set: {quantity: 9}, where: order_id = 7}
    wrong:
      - [*update]

  - id: erase
    from: positions
    forms: [compact, expire_snapshots, scan]
    may_lose: *other-tables
    diagram: snapshots
    goals:
      - unchanged: [rows]
      - {table: kiosko.orders_mor, live_delete_files: 0, old_data_files: 0}
    solution:
      - &compact {op: compact, table: kiosko.orders_mor}
      - {op: expire_snapshots, table: kiosko.orders_mor, snapshots: [1, 2]}
    wrong:
      - [*compact]
      - [*expire-first]
      - [*compact, *expire-first]

  - id: count
    from: positions
    forms: [scan]
    may_lose: *other-tables
    goals:
      - {table: kiosko.orders_mor, scan_row_count: 1999}
      - unchanged: [rows]
    solution:
      - {op: scan, table: kiosko.orders_mor}
    wrong:
      - [{op: scan, table: kiosko.orders_mor, snapshot: 1}]
    code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.orders_mor")

      summary = table.current_snapshot().summary
      orders = int(summary["total-records"])

      print(orders)
    solution_code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.orders_mor")

      orders = table.scan().to_arrow().num_rows

      print(orders)
