version: 1
number: 4
module: {es: Evolución de esquemas, en: Schema evolution}
minutes: 15
continues: add-column

key_step: rename
steps:
  - id: rename
    ops:
      - {op: rename_column, name: store_name, to: shop}
    print: [schema, rows]
    diagram: field-ids
    open: oldest-data
    prediction:
      answer: kept
      options:
        empty: [values: {column: shop, all: null}]
        kept: [data_untouched: true, rows: &shops [{shop: Kiosko Centro}, {shop: Kiosko Norte}, {shop: Kiosko Sur}]]
        rewritten: [data_untouched: false, rows: *shops]
    expect:
      - column: {name: shop, id: 2}
      - {no_column: store_name, new_files: 1, new_metadata_files: 1, new_snapshots: 0}

  - id: rename-back
    ops:
      - {op: rename_column, name: shop, to: store_name}
    print: [schema, metadata_file]
    diagram: commit
    prediction:
      answer: forward
      options:
        back: [committed: true, new_metadata_files: 0]
        taken: [refused: column_exists]
        forward: [committed: true, new_metadata_files: 1]
    expect:
      - column: {name: store_name, id: 2}
      - {data_untouched: true, new_files: 1}

  - id: add-notes
    ops:
      - {op: add_column, name: temp_notes, type: string}
    print: [schema, last_column_id]
    prediction:
      answer: five
      options:
        five: [column: {name: temp_notes, id: 5}]
        seven: [column: {name: temp_notes, id: 7}]
    expect: [values: {column: temp_notes, all: null}, data_untouched: true]

  - id: drop-notes
    ops:
      - {op: drop_column, name: temp_notes}
    print: [schema, last_column_id]
    open: metadata
    prediction:
      answer: metadata
      options:
        parquet: [new_data_files: 1]
        metadata: [new_files: 1, new_metadata_files: 1]
        snapshot: [data_untouched: true, new_snapshots: 1]
    expect:
      - columns: [store_id, store_name, city, country]
      - column: {name: store_id, id: 1}
      - column: {name: store_name, id: 2}
      - column: {name: city, id: 3}
      - column: {name: country, id: 4}
      - {data_untouched: true, data_files_on_disk: 1, snapshots: 1}

mistakes:
  - id: erase
    ops:
      - {op: drop_column, name: city}
    print: [rows]
    diagram: field-ids
    open: oldest-data
    prediction:
      answer: stay
      options:
        erased: [data_untouched: false]
        stay: [no_column: city, data_untouched: true]
    expect: [live_data_files: 1, row_count: 3]

  - id: re-add
    ops:
      - {op: drop_column, name: city}
      - {op: add_column, name: city, type: string}
    print: [schema, rows]
    diagram: field-ids
    prediction:
      answer: empty
      options:
        empty: [values: {column: city, all: null}]
        back: [rows: &cities [{city: Bogota}, {city: Lima}, {city: Santiago}]]
    expect: [column: {name: city, id: 6}, data_untouched: true]

  - id: old-name
    from: setup
    ops:
      - {op: rename_column, name: store_name, to: shop}
      - op: append
        rows: [{store_id: S04, store_name: Kiosko Este, city: Quito}]
        refused: unknown_row_column
    try: true
    print: [row_count]
    prediction:
      answer: refused
      options:
        alias: [row_count: 4, no_column: store_name]
        refused: [refused: unknown_row_column]
        adapts: [row_count: 4, column: {name: store_name}]
    expect: [column: {name: shop, id: 2}, row_count: 3, data_untouched: true]

exercises:
  - id: reorder
    forms: [move_column, rename_column, drop_column, add_column]
    diagram: field-ids
    attempt:
      - &move {op: move_column, name: city, first: true}
    prediction:
      answer: cities
      options:
        codes: [rows: [{city: S01}, {city: S02}, {city: S03}]]
        cities: [rows: *cities, data_untouched: true]
        rewritten: [rows: *cities, data_untouched: false]
    goals:
      - columns: [town, store_id, store_name, country]
      - column: {name: town, id: 3}
      - data_untouched: true
      - only_columns_change: [city, town]
    solution:
      - *move
      - {op: rename_column, name: city, to: town}
    wrong:
      - [*move]
      - [{op: rename_column, name: city, to: town}]
      - - {op: drop_column, name: city}
        - {op: add_column, name: town, type: string}
        - {op: move_column, name: town, first: true}
      - - *move
        - {op: rename_column, name: city, to: town}
        - {op: drop_column, name: store_name}
        - {op: add_column, name: store_name, type: string}
        - {op: move_column, name: store_name, after: store_id}

  - id: reuse-name
    forms: [rename_column, add_column, drop_column]
    diagram: field-ids
    goals:
      - column: {name: old_city, id: 3}
      - column: {name: city, type: int, new_id: true}
      - values: {column: city, all: null}
      - data_untouched: true
      - only_columns_change: [city, old_city]
    solution:
      - {op: rename_column, name: city, to: old_city}
      - {op: add_column, name: city, type: int}
    wrong:
      - [{op: add_column, name: city, type: int, refused: column_exists}]
      - [{op: rename_column, name: city, to: old_city}, {op: add_column, name: city, type: string}]
      - - {op: drop_column, name: city}
        - {op: add_column, name: old_city, type: string}
        - {op: add_column, name: city, type: int}

  - id: lost-names
    forms: [rename_column, drop_column, add_column]
    diagram: field-ids
    goals:
      - column: {name: shop, id: 2}
      - data_untouched: true
      - only_columns_change: [store_name, shop]
    solution:
      - {op: rename_column, name: store_name, to: shop}
    wrong:
      - [{op: drop_column, name: store_name}, {op: add_column, name: shop, type: string}]
    code: |
      from pyiceberg.catalog import load_catalog
      from pyiceberg.types import StringType

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.dim_store")

      with table.update_schema() as update:
          update.delete_column("store_name")
          update.add_column("shop", StringType())

      for row in table.scan().to_arrow().to_pylist():
          print(row["store_id"], row["shop"])
    solution_code: |
      from pyiceberg.catalog import load_catalog
      from pyiceberg.types import StringType

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.dim_store")

      with table.update_schema() as update:
          update.rename_column("store_name", "shop")

      for row in table.scan().to_arrow().to_pylist():
          print(row["store_id"], row["shop"])
