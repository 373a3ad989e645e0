version: 1
number: 10
module: {es: Tablas en producción, en: Tables in production}
minutes: 15

setup:
  - op: create_table
    table: kiosko.sales
    columns:
      - &id {name: sale_id, type: int}
      - &store {name: store_id, type: string}
      - &units {name: units, type: int}
  - op: append
    rows:
      - &first {sale_id: 1, store_id: S01, units: 2}
      - &second {sale_id: 2, store_id: S02, units: 5}

key_step: renamed
steps:
  - id: extra
    ops:
      - {op: append, rows: [&third {sale_id: 3, store_id: S01, units: 1, coupon: HOLA}], refused: unknown_row_column}
    try: true
    print: [rows]
    prediction:
      answer: refused
      options:
        adapts: [row_count: 3, column: {name: coupon}]
        ignores: [row_count: 3, no_column: coupon]
        refused: [refused: unknown_row_column]
    expect: [new_files: 0]

  - id: union
    ops:
      - &union {op: union_by_name, columns: [*id, *store, &long {name: units, type: long}, &coupon {name: coupon, type: string}]}
    try: true
    print: [schema]
    diagram: field-ids
    prediction:
      answer: both
      options:
        adds: [column: {name: coupon}, column: {name: units, type: int}]
        both: [column: {name: coupon}, column: {name: units, type: long}]
        refused: [committed: false]
    expect: [column: {name: units, id: 3}, column: {name: coupon, id: 4}, new_files: 1, data_untouched: true]

  - id: missing
    ops:
      - {op: union_by_name, columns: [*id, *long, *coupon]}
      - {op: append, rows: [{sale_id: 3, units: 1, coupon: HOLA}]}
    try: true
    print: [rows]
    prediction:
      answer: stays
      options:
        dropped: [no_column: store_id]
        refused: [row_count: 2]
        stays: [rows: [*first, *second, {sale_id: 3, store_id: null, coupon: HOLA}]]
    expect: [unchanged: [schema], data_kept: true]

  - id: renamed
    ops:
      - &quantity {op: union_by_name, columns: [*id, *store, {name: quantity, type: long}]}
      - &fourth {op: append, rows: [{sale_id: 4, store_id: S03, quantity: 7}]}
    try: true
    print: [rows]
    diagram: field-ids
    prediction:
      answer: split
      options:
        follows: [rows: [{sale_id: 1, quantity: 2}, {sale_id: 2, quantity: 5}, {sale_id: 3, quantity: 1}, {sale_id: 4, quantity: 7}]]
        refused: [row_count: 3]
        split: [rows: [{units: 2, quantity: null}, {units: 5, quantity: null}, {units: 1, quantity: null}, {units: null, quantity: 7}]]
    expect: [column: {name: quantity, id: 5}, refused: none]

mistakes:
  - id: any-type
    from: setup
    ops:
      - {op: union_by_name, columns: [*coupon, {name: units, type: string}], refused: illegal_type_change}
    try: true
    print: [schema]
    prediction:
      answer: none
      options:
        both: [column: {name: units, type: string}]
        half: [column: {name: coupon}, column: {name: units, type: int}]
        none: [no_column: coupon, committed: false]

  - id: capital
    from: setup
    ops:
      - {op: union_by_name, columns: [*id, *store, {name: Units, type: int}]}
    print: [schema]
    diagram: field-ids
    expect: [columns: [sale_id, store_id, units, Units]]

exercises:
  - id: rename-first
    from: missing
    forms: [rename_column, union_by_name, append]
    diagram: field-ids
    goals:
      - in_order:
          renamed: [column: {name: quantity, id: 3}, row_count: 3]
      - rows: [{sale_id: 1, quantity: 2}, {sale_id: 2, quantity: 5}, {sale_id: 3, quantity: 1}, {sale_id: 4, store_id: S03, quantity: 7}]
      - column: {name: quantity, id: 3}
      - only_columns_change: [units, quantity]
      - data_kept: true
    solution:
      - &rename {op: rename_column, name: units, to: quantity}
      - *fourth
    wrong:
      - [*quantity, *fourth]
      - [*rename]
      - [*rename, {op: append, rows: [{sale_id: 4, store_id: S99, quantity: 7}]}]
      - [{op: append, rows: [{sale_id: 4, store_id: S03, units: 7}]}, *rename]

  - id: repair
    forms: [drop_column, rename_column, delete, append]
    diagram: field-ids
    goals:
      - no_column: units
      - rows:
          - {sale_id: 1, store_id: S01, quantity: 2}
          - {sale_id: 2, store_id: S02, quantity: 5}
          - {sale_id: 3, coupon: HOLA, quantity: 1}
          - {sale_id: 4, store_id: S03, quantity: 7}
      - only_columns_change: [units, quantity]
    may_lose: {columns: [units]}
    solution:
      - {op: delete, where: sale_id = 4}
      - &drop {op: drop_column, name: quantity}
      - *rename
      - *fourth
    wrong:
      - [{op: drop_column, name: units}]
      - [*drop, *rename]
      - [*drop, *rename, *fourth]

  - id: let-it-in
    from: setup
    forms: [union_by_name, append]
    goals:
      - column: {name: channel, type: string}
      - rows: [{sale_id: 1, channel: null}, {sale_id: 2, channel: null}, &web {sale_id: 3, store_id: S01, units: 4, channel: web}]
      - only_columns_change: [channel, sale_id, units]
      - data_kept: true
    solution:
      - {op: union_by_name, columns: [{name: channel, type: string}]}
      - {op: append, rows: [*web]}
    wrong:
      - [{op: append, rows: [{sale_id: 3, store_id: S01, units: 4}]}]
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

      batch = pa.table({
          "sale_id": [3],
          "store_id": ["S01"],
          "units": [4],
          "channel": ["web"],
      })

      table.append(batch)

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
      table = catalog.load_table("kiosko.sales")

      batch = pa.table({
          "sale_id": [3],
          "store_id": ["S01"],
          "units": [4],
          "channel": ["web"],
      })

      update = table.update_schema()
      update.union_by_name(batch.schema).commit()
      table.append(batch)

      print(table.scan().to_arrow().to_pylist())
