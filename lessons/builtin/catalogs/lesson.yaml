version: 1
number: 21
module: {es: Tus propias herramientas, en: Your own tools}
minutes: 15

setup:
  - op: create_table
    table: kiosko.dim_product
    columns: &product_columns
      - {name: product_id, type: string, required: true}
      - {name: price, type: int}
  - op: append
    table: kiosko.dim_product
    rows: &old_prices [{product_id: P001, price: 12}, {product_id: P002, price: 30}]
  - {op: create_table, table: kiosko.new_prices, columns: *product_columns}
  - op: append
    table: kiosko.new_prices
    rows: &new_prices [{product_id: P001, price: 14}, {product_id: P002, price: 33}]
  - op: create_table
    table: kiosko.stores
    columns: &store_columns
      - {name: store_id, type: string, required: true}
      - {name: city, type: string}
  - op: append
    table: kiosko.stores
    rows: [{store_id: S01, city: Bogota}, {store_id: S02, city: Lima}, {store_id: S03, city: Santiago}]

key_step: rename
steps:
  - id: rename
    ops:
      - {op: rename_table, table: kiosko.stores, to: kiosko.dim_store}
    print: [metadata_file]
    open: metadata
    prediction:
      answer: name
      options:
        folder: [data_untouched: false]
        metadata: [data_untouched: true, new_metadata_files: 1]
        name: [data_untouched: true, new_files: 0]
    expect: [no_table: kiosko.stores, row_count: 3]

  - id: write
    ops:
      - {op: append, table: kiosko.dim_store, rows: [{store_id: S04, city: Quito}]}
    print: [rows, metadata_file]
    diagram: commit
    prediction:
      answer: two
      options:
        one: [snapshots: 1]
        two: [snapshots: 2]
        three: [snapshots: 3]
    expect: [committed: true, row_count: 4]

  - id: drop
    ops:
      - {op: drop_table, table: kiosko.dim_store}
    prediction:
      answer: stay
      options:
        deleted: [deleted_data_files: 2]
        marked: [deleted_data_files: 0, new_metadata_files: 1]
        stay: [deleted_data_files: 0, new_files: 0]
    expect: [no_table: kiosko.dim_store, data_untouched: true]

  - id: create-again
    ops:
      - {op: create_table, table: kiosko.dim_store, columns: *store_columns}
    print: [row_count, metadata_file]
    prediction:
      answer: none
      options:
        back: [row_count: 4]
        refused: [refused: table_exists]
        none: [row_count: 0, refused: none]
    expect: [snapshots: 0]

  - id: connect

mistakes:
  - id: onto-another
    from: setup
    ops:
      - {op: rename_table, table: kiosko.new_prices, to: kiosko.dim_product, refused: table_exists}
    try: true
    prediction:
      answer: refused
      options:
        replaced: [{table: kiosko.dim_product, rows: *new_prices}]
        joined: [{table: kiosko.dim_product, row_count: 4}]
        refused: [refused: table_exists]
    expect: [{table: kiosko.dim_product, rows: *old_prices}]

exercises:
  - id: swap
    from: setup
    forms: [rename_table, drop_table]
    goals:
      - {table: kiosko.dim_product, rows: *new_prices}
      - {table: kiosko.old_prices, rows: *old_prices}
      - no_table: kiosko.new_prices
      - {table: kiosko.stores, row_count: 3}
    solution:
      - &aside {op: rename_table, table: kiosko.dim_product, to: kiosko.old_prices}
      - &publish {op: rename_table, table: kiosko.new_prices, to: kiosko.dim_product}
    wrong:
      - [*aside]
      - [{op: drop_table, table: kiosko.dim_product}, *publish]
      - [{op: rename_table, table: kiosko.new_prices, to: kiosko.old_prices}]
    code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )

      catalog.rename_table("kiosko.new_prices", "kiosko.dim_product")

      print(catalog.list_tables("kiosko"))
    solution_code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )

      catalog.rename_table("kiosko.dim_product", "kiosko.old_prices")
      catalog.rename_table("kiosko.new_prices", "kiosko.dim_product")

      print(catalog.list_tables("kiosko"))
