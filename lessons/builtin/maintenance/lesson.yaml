version: 1
number: 14
module: {es: Tablas en producción, en: Tables in production}
minutes: 20

setup:
  - op: create_table
    table: kiosko.sales
    columns:
      - {name: sale_id, type: int}
      - {name: customer, type: string}
      - {name: email, type: string}
  - op: append
    rows:
      - {sale_id: 1, customer: C1, email: c1@example.com}
      - {sale_id: 2, customer: C2, email: c2@example.com}
  - {op: create_tag, name: january}
  - {op: append, rows: [{sale_id: 3, customer: C3, email: c3@example.com}]}
  - {op: append, rows: [{sale_id: 4, customer: C1, email: c1@example.com}]}

key_step: release
steps:
  - id: forget
    ops:
      - &forget {op: delete, where: "customer = 'C2'"}
    print: [rows, files_on_disk]
    diagram: snapshots
    open: oldest-data
    prediction:
      answer: stays
      options:
        edited: [new_data_files: 0, data_untouched: false]
        replaced: [new_data_files: 1, deleted_data_files: 1]
        stays: [new_data_files: 1, old_data_files: 3]
    expect: [rows: &kept [{sale_id: 1}, {sale_id: 3}, {sale_id: 4}], data_files_on_disk: 4, live_data_files: 3, current_snapshot: 4]

  - id: compact
    ops:
      - &drop {op: drop_column, name: email}
      - {op: compact}
    print: [rows]
    diagram: snapshots
    open: newest-data
    prediction:
      answer: five
      options:
        one: [data_files_on_disk: 1]
        two: [data_files_on_disk: 2]
        five: [data_files_on_disk: 5]
    expect: [rows: *kept, live_data_files: 1, current_snapshot: 5]

  - id: expire
    ops:
      - {op: expire_snapshots, snapshots: [2, 3, 4]}
    print: [refs]
    diagram: snapshots
    open: oldest-data
    prediction:
      answer: two
      options:
        five: [data_files_on_disk: 5]
        two: [data_files_on_disk: 2]
        one: [data_files_on_disk: 1]
    expect: [rows: *kept, deleted_data_files: 3, snapshots: 2, ref: {name: january, kind: tag, row_count: 2}]

  - id: release
    ops:
      - &untag {op: drop_ref, name: january}
      - {op: expire_snapshots, snapshots: [1]}
    print: [rows]
    diagram: snapshots
    open: oldest-data
    prediction:
      answer: same
      options:
        fewer: [rows: [{sale_id: 3}, {sale_id: 4}]]
        same: [rows: *kept]
    expect: [data_files_on_disk: 1, deleted_data_files: 1, snapshots: 1]

  - id: no-way-back
    ops:
      - {op: scan, snapshot: 3, refused: no_such_snapshot}
    try: true
    diagram: snapshots
    prediction:
      answer: refused
      options:
        rebuilt: [scan_row_count: 4]
        empty: [scan_row_count: 0]
        refused: [refused: no_such_snapshot]

mistakes:
  - id: no-rewrite
    from: setup
    ops:
      - *drop
      - *untag
      - {op: expire_snapshots, snapshots: [1, 2]}
    print: [rows]
    diagram: field-ids
    open: oldest-data
    prediction:
      answer: all
      options:
        none: [old_data_files: 0]
        last: [old_data_files: 1]
        all: [old_data_files: 3]
    expect: [snapshots: 1, data_untouched: true]

  - id: tagged
    from: setup
    ops:
      - {op: expire_snapshots, snapshots: [1, 2], refused: snapshot_in_use}
    print: [refs]
    diagram: snapshots
    expect: [refused: snapshot_in_use, snapshots: 3]

exercises:
  - id: erase
    from: setup
    forms: [delete, expire_snapshots, drop_ref, scan]
    diagram: snapshots
    goals:
      - row_count: 3
      - snapshots: 2
      - deleted_data_files: {min: 1}
    solution:
      - &erase {op: delete, where: "customer = 'C3'"}
      - {op: expire_snapshots, snapshots: [2, 3]}
    wrong:
      - [*erase]
      - [*forget, {op: expire_snapshots, snapshots: [2, 3]}]
      - [*erase, {op: expire_snapshots, snapshots: [2]}]
      - [*erase, *untag, {op: expire_snapshots, snapshots: [1, 2, 3]}]

  - id: orphan
    from: setup
    forms: [append, remove_orphans, expire_snapshots]
    diagram: commit
    goals:
      - in_order:
          stray: [new_data_files: {min: 1}, new_snapshots: 0]
          swept: [data_untouched: true]
      - new_files: 0
    solution:
      - &crash {op: append, rows: [{sale_id: 5}], commit: false}
      - &sweep {op: remove_orphans}
    wrong:
      - [*sweep]
      - [*crash, *sweep, *crash]
      - [*crash, {op: expire_snapshots, snapshots: [2]}]
      - [{op: append, rows: [{sale_id: 5}]}, *sweep]

  - id: protected
    from: setup
    forms: [delete, drop_ref, expire_snapshots]
    diagram: snapshots
    goals:
      - row_count: 3
      - snapshots: 1
      - deleted_data_files: {min: 1}
    solution:
      - *forget
      - *untag
      - {op: expire_snapshots, snapshots: [1, 2, 3]}
    wrong:
      - [*forget, {op: expire_snapshots, snapshots: [2, 3]}]
    code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.sales")

      table.delete("customer = 'C2'")

      old = [s.snapshot_id for s in table.snapshots()[:-1]]
      expiry = table.maintenance.expire_snapshots()
      expiry.by_ids(old)
      expiry.commit()

      print(len(table.snapshots()))
    solution_code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.sales")

      table.delete("customer = 'C2'")

      table.manage_snapshots().remove_tag("january").commit()

      old = [s.snapshot_id for s in table.snapshots()[:-1]]
      expiry = table.maintenance.expire_snapshots()
      expiry.by_ids(old)
      expiry.commit()

      print(len(table.snapshots()))
