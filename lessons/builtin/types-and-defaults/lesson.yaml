version: 1
number: 7
module: {es: Evolución de esquemas, en: Schema evolution}
minutes: 20
continues: time-travel

setup:
  - {op: drop_column, name: store_name}
  - {op: drop_column, name: country}
  - {op: add_column, name: sales, type: int}
  - {op: add_column, name: rating, type: float}
  - {op: add_column, name: rent, type: "decimal(6,2)"}
  - op: overwrite
    rows:
      - {store_id: S01, city: Bogota, sales: 2100000000, rating: 4.1, rent: "9500.00"}
      - {store_id: S02, city: Lima, sales: 1800000, rating: 4.5, rent: "3200.50"}
      - {store_id: S03, city: Santiago, sales: 450000000, rating: 3.75, rent: "7800.00"}

key_step: default
steps:
  - id: widen
    ops:
      - &widen {op: update_column, name: sales, type: long}
    try: true
    print: [schema]
    diagram: field-ids
    open: newest-data
    prediction:
      answer: untouched
      options:
        rewritten: [column: {name: sales, type: long}, data_untouched: false]
        untouched: [column: {name: sales, type: long}, data_untouched: true]
        refused: [refused: illegal_type_change]
    expect:
      - column: {name: sales, new_id: false}
      - rows: [{sales: 2100000000}, {sales: 1800000}, {sales: 450000000}]
      - {new_files: 1, new_snapshots: 0, live_data_files: 1, data_files_on_disk: 4}

  - id: cast
    ops:
      - {op: update_column, name: sales, type: string, refused: illegal_type_change}
    try: true
    print: [schema]
    prediction:
      answer: refused
      options:
        on-read: [column: {name: sales, type: string}, data_untouched: true]
        rewritten: [column: {name: sales, type: string}, data_untouched: false]
        refused: [refused: illegal_type_change]
    expect: [column: {name: sales, type: long}, new_files: 0]

  - id: one-way
    ops:
      - &optional {op: update_column, name: city, required: false}
      - {op: update_column, name: city, required: true, refused: optional_to_required}
    try: true
    print: [schema]
    prediction:
      answer: first
      options:
        first: [column: {name: city, required: false}, refused: optional_to_required]
        both: [column: {name: city, required: true}, refused: none]
        neither: [committed: false]
    expect:
      - rows: [{city: Bogota}, {city: Lima}, {city: Santiago}]
      - {data_untouched: true, new_files: 1}

  - id: default
    ops:
      - {op: upgrade_format, to: 3}
      - {op: add_column, name: status, type: string, default: open}
    print: [rows]
    diagram: field-ids
    open: metadata
    prediction:
      answer: metadata
      options:
        blank: [values: {column: status, all: null}]
        rewritten: [values: {column: status, all: open}, data_untouched: false]
        metadata: [values: {column: status, all: open}, data_untouched: true]
    expect:
      - column: {name: status, default: open, required: false}
      - {format_version: 3, new_snapshots: 0, new_files: 2, new_metadata_files: 2}

  - id: written-null
    ops:
      - {op: append, rows: [{store_id: S04, city: Quito, status: null}]}
    try: true
    print: [rows]
    open: newest-data
    prediction:
      answer: kept
      options:
        filled: [row_count: 4, values: {column: status, all: open}]
        kept: [rows: [{status: open}, {status: open}, {status: open}, {store_id: S04, status: null}]]
        refused: [row_count: 3]
    expect: [new_data_files: 1, live_data_files: 2]

mistakes:
  - id: extra-column
    from: setup
    ops:
      - {op: append, rows: [{store_id: S04, city: Quito, status: open}], refused: unknown_row_column}
    print: [row_count]
    expect: [refused: unknown_row_column, no_column: status, row_count: 3, new_files: 0]

  - id: default-on-v2
    from: setup
    ops:
      - {op: add_column, name: status, type: string, default: open, refused: default_needs_v3}
    print: [format_version]
    expect: [refused: default_needs_v3, no_column: status, format_version: 2]

exercises:
  - id: double
    from: setup
    forms: [update_column]
    diagram: field-ids
    attempt:
      - &double {op: update_column, name: rating, type: double}
    prediction:
      answer: stored
      options:
        exact: [rows: [{rating: 4.1}, {rating: 4.5}, {rating: 3.75}]]
        stored: [rows: [{rating: 4.099999904632568}, {rating: 4.5}, {rating: 3.75}]]
        blank: [values: {column: rating, all: null}]
    goals:
      - column: {name: rating, type: double}
      - data_untouched: true
      - only_columns_change: [rating]
    solution: [*double]
    wrong:
      - [{op: drop_column, name: rating}, {op: add_column, name: rating, type: double}]
      - [{op: update_column, name: rating, type: "decimal(6,2)", refused: illegal_type_change}]
      - [{op: update_column, name: sales, type: double, refused: illegal_type_change}]

  - id: precision
    from: setup
    forms: [update_column]
    diagram: field-ids
    goals:
      - column: {name: rent, type: "decimal(8,2)"}
      - data_untouched: true
      - only_columns_change: [rent]
    solution:
      - {op: update_column, name: rent, type: "decimal(8,2)"}
    wrong:
      - [{op: drop_column, name: rent}, {op: add_column, name: rent, type: "decimal(8,2)"}]
      - [{op: update_column, name: rent, type: "decimal(7,2)"}]
      - [{op: update_column, name: rent, type: "decimal(6,0)", refused: illegal_type_change}]
      - [{op: update_column, name: rent, type: double, refused: illegal_type_change}]

  - id: make-room
    from: setup
    forms: [append, update_column]
    diagram: field-ids
    goals:
      - rows: [{store_id: S01}, {store_id: S02}, {store_id: S03}, {store_id: S04, city: null, sales: 3000000000}]
      - data_kept: true
      - only_columns_change: [sales, city]
    solution:
      - *widen
      - *optional
      - {op: append, rows: [&online {store_id: S04, sales: 3000000000}]}
    wrong:
      - [{op: drop_column, name: sales}, {op: add_column, name: sales, type: long}, *optional, {op: append, rows: [*online]}]
      - [*widen, {op: append, rows: [*online], refused: missing_required}]
      - [*optional, {op: append, rows: [*online], refused: bad_value}]
      - [*widen, {op: append, rows: [{store_id: S04, city: Web, sales: 3000000000}]}]

  - id: all-or-none
    from: setup
    forms: [update_column]
    diagram: field-ids
    goals:
      - column: {name: sales, type: long}
      - column: {name: rent, type: "decimal(10,2)"}
      - data_untouched: true
      - only_columns_change: [sales, rent]
    solution:
      - *widen
      - {op: update_column, name: rent, type: "decimal(10,2)"}
    wrong:
      - [*widen, {op: drop_column, name: rent}, {op: add_column, name: rent, type: "decimal(10,2)"}]
      - [*widen, {op: update_column, name: rent, type: "decimal(10,4)", refused: illegal_type_change}]
    code: |
      from pyiceberg.catalog import load_catalog
      from pyiceberg.types import (
          DecimalType,
          DoubleType,
          LongType,
      )

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.dim_store")

      with table.update_schema() as update:
          update.update_column("sales", LongType())
          update.update_column("rent", DoubleType())

      print(table.schema())
    solution_code: |
      from pyiceberg.catalog import load_catalog
      from pyiceberg.types import DecimalType, LongType

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.dim_store")

      update = table.update_schema()
      update.update_column("sales", LongType())
      update.update_column("rent", DecimalType(10, 2))
      update.commit()

      print(table.schema())
