version: 1
number: 13
module: {es: Tablas en producción, en: Tables in production}
minutes: 20

setup:
  - op: create_table
    table: kiosko.sales
    columns:
      - {name: sale_id, type: int}
      - {name: total, type: int}
  - op: append
    rows:
      - &one {sale_id: 1, total: 40}
      - &two {sale_id: 2, total: 15}

key_step: publish
steps:
  - id: write
    ops:
      - &branch {op: create_branch, name: audit}
      - {op: append, branch: audit, rows: [&three {sale_id: 3, total: 90}, {sale_id: 4, total: -999}]}
    print: [refs]
    diagram: snapshots
    prediction:
      answer: two
      options:
        four: [row_count: 4]
        two: [row_count: 2, new_data_files: 1]
        copied: [row_count: 2, new_data_files: 2]
    expect: [ref: {name: audit, kind: branch, snapshot: 2, row_count: 4}, current_snapshot: 1]

  - id: check
    ops:
      - {op: delete, branch: audit, where: total < 0}
      - {op: scan, ref: audit}
    print: [refs]
    diagram: snapshots
    prediction:
      answer: three
      options:
        one: [scan_rows: [*three]]
        three: [scan_rows: [*one, *two, *three]]
        two: [scan_rows: [*one, *two]]
    expect: [rows: [*one, *two], ref: {name: audit, kind: branch, snapshot: 3}]

  - id: publish
    ops:
      - &publish {op: fast_forward, name: audit}
    print: [rows]
    diagram: snapshots
    prediction:
      answer: pointer
      options:
        copy: [new_data_files: {min: 1}]
        snapshot: [new_data_files: 0, new_snapshots: 1]
        pointer: [new_files: 1, new_snapshots: 0]
    expect: [rows: [*one, *two, *three], current_snapshot: 3]

  - id: tag
    ops:
      - {op: create_tag, name: march}
      - {op: add_column, name: coupon, type: string}
      - {op: append, rows: [{sale_id: 5, total: 20, coupon: HOLA}]}
      - {op: scan, ref: march}
    diagram: snapshots
    prediction:
      answer: then
      options:
        today: [scan_row_count: 4]
        mixed: [scan_row_count: 3, scan_columns: [sale_id, total, coupon]]
        then: [scan_row_count: 3, scan_columns: [sale_id, total]]
    expect: [ref: {name: march, kind: tag, snapshot: 3}, current_snapshot: 4]

  - id: shared-schema
    ops:
      - {op: create_branch, name: trial}
      - {op: add_column, name: tip, type: int}
      - {op: append, branch: trial, rows: [{sale_id: 6, total: 30, tip: 3}]}
      - {op: drop_ref, name: trial}
    print: [rows]
    diagram: snapshots
    prediction:
      answer: column
      options:
        nothing: [no_column: tip]
        column: [row_count: 4, values: {column: tip, all: null}]
        everything: [row_count: 5]
    expect: [no_ref: trial, snapshots: 5]

mistakes:
  - id: diverged
    from: check
    ops:
      - {op: append, rows: [&five {sale_id: 5, total: 20}]}
      - {op: fast_forward, name: audit, refused: not_fast_forward}
    diagram: snapshots
    print: [refs]
    expect: [refused: not_fast_forward, rows: [*one, *two, *five]]

exercises:
  - id: write-audit-publish
    from: setup
    forms: [create_branch, append, scan, fast_forward]
    diagram: snapshots
    goals:
      - in_order:
          staged: [ref: {name: audit, kind: branch, row_count: 3}, unchanged: [main]]
          published: [rows: [*one, *two, *three], new_data_files: 1]
      - rows: [*one, *two, *three]
      - new_data_files: 1
    solution:
      - *branch
      - &stage {op: append, branch: audit, rows: [*three]}
      - *publish
    wrong:
      - [*branch, &direct {op: append, rows: [*three]}]
      - [*branch, *stage]
      - [*branch, *stage, *direct]
      - [*direct, *branch, &back {op: rollback, snapshot: 1}, *publish]

  - id: name-the-past
    from: publish
    forms: [create_tag, scan, drop_ref, rollback]
    diagram: snapshots
    goals:
      - ref: {name: opening, kind: tag, snapshot: 1}
      - unchanged: [main]
    solution:
      - {op: create_tag, name: opening, snapshot: 1}
    wrong:
      - [{op: create_tag, name: opening}]
      - [*back, {op: create_tag, name: opening}]
      - [*back, {op: create_tag, name: opening}, *publish]

  - id: leak
    from: setup
    forms: [create_branch, append]
    diagram: snapshots
    goals:
      - ref: {name: audit, kind: branch, row_count: 3}
      - unchanged: [main]
    solution: [*branch, *stage]
    wrong:
      - [*direct, *branch, *back]
      - [*branch, *direct]
      - [*direct, *branch]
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

      current = table.current_snapshot().snapshot_id
      table.manage_snapshots().create_branch(
          current, "audit"
      ).commit()

      batch = pa.Table.from_pylist(
          [{"sale_id": 3, "total": 90}],
          schema=table.schema().as_arrow(),
      )
      table.append(batch)

      print("main:", table.scan().count())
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

      current = table.current_snapshot().snapshot_id
      table.manage_snapshots().create_branch(
          current, "audit"
      ).commit()

      batch = pa.Table.from_pylist(
          [{"sale_id": 3, "total": 90}],
          schema=table.schema().as_arrow(),
      )
      table.append(batch, branch="audit")

      print("main:", table.scan().count())
