version: 1
number: 3
module: {es: Evolución de esquemas, en: Schema evolution}
minutes: 15
start_here: true
snapshot_names: {1: snap_before_evolution}

key_step: evolve
steps:
  - id: create
    ops:
      - op: create_table
        table: kiosko.dim_store
        columns:
          - {name: store_id, type: string, required: true}
          - {name: store_name, type: string, required: true}
          - {name: city, type: string, required: true}
    print: [table, schema]
    prediction:
      answer: metadata
      options:
        nothing: [new_files: 0]
        metadata: [new_files: 1, new_metadata_files: 1]
        parquet: [new_data_files: 1]
    expect: [snapshots: 0]

  - id: load
    ops:
      - op: append
        rows:
          - {store_id: S01, store_name: Kiosko Centro, city: Bogota}
          - {store_id: S02, store_name: Kiosko Norte, city: Lima}
          - {store_id: S03, store_name: Kiosko Sur, city: Santiago}
    print: [rows, data_files, history, snapshot_id]
    prediction:
      answer: one
      options:
        one: [new_data_files: 1, new_snapshots: 1]
        three: [new_data_files: 3, new_snapshots: 1]
        snapshots: [new_snapshots: 3]
    expect: [new_files: 4, history: 1]

  - id: evolve
    ops:
      - {op: add_column, name: country, type: string}
    print: [schema, data_files, history, rows]
    show_proof: true
    prediction:
      answer: untouched
      options:
        rewritten: [data_untouched: false, live_data_files: 1]
        second-file: [live_data_files: 2]
        snapshot: [data_untouched: true, new_snapshots: 1]
        untouched: [data_untouched: true, new_snapshots: 0]
    expect:
      - column: {name: country, id: 4, required: false}
      - values: {column: country, all: null}
      - {new_files: 1, new_metadata_files: 1, history: 1}

mistakes:
  - id: no-commit
    from: load
    ops:
      - {op: add_column, name: country, type: string, commit: false}
    print: [schema]
    expect: [refused: none, committed: false, new_files: 0, no_column: country]

  - id: expect-values
    from: load
    ops:
      - {op: add_column, name: country, type: string}
      - {op: scan, where: "country = 'Peru'"}
    expect: [scan_rows: [], values: {column: country, all: null}]

exercises:
  - id: same-files
    from: load
    forms: [add_column, append]
    goals:
      - column: {name: country, type: string, required: false}
      - data_untouched: true
      - history: 1
      - only_columns_change: [country]
    solution:
      - {op: add_column, name: country, type: string}
    wrong:
      - [{op: add_column, name: country, type: int}]
      - [{op: add_column, name: pais, type: string}]
      - - {op: add_column, name: country, type: string}
        - {op: append, rows: [{store_id: S01, store_name: Kiosko Centro, city: Bogota, country: Colombia}]}

  - id: required
    from: load
    forms: [add_column, upgrade_format]
    attempt:
      - &required {op: add_column, name: country, type: string, required: true, refused: required_needs_default}
    prediction:
      answer: refused
      options:
        empty: [values: {column: country, all: ""}]
        later: [values: {column: country, all: null}]
        refused: [refused: required_needs_default]
    goals:
      - tried: {op: add_column, name: country, required: true, default: null}
      - column: {name: country, type: string, required: true}
      - values: {column: country, all: Desconocido}
      - data_untouched: true
      - only_columns_change: [country]
    solution:
      - *required
      - {op: upgrade_format, to: 3}
      - {op: add_column, name: country, type: string, required: true, default: Desconocido}
    wrong:
      - [*required, {op: add_column, name: country, type: string}]
      - [*required, {op: add_column, name: country, type: string, required: true, default: Desconocido, refused: default_needs_v3}]

  - id: new-id
    forms: [drop_column, add_column]
    goals:
      - column: {name: city, type: string, new_id: true}
      - values: {column: city, all: null}
      - data_untouched: true
      - only_columns_change: [city]
    solution:
      - {op: drop_column, name: city}
      - {op: add_column, name: city, type: string}
    wrong:
      - [{op: drop_column, name: city}]
      - [{op: drop_column, name: country}, {op: add_column, name: country, type: string}]
      - [{op: drop_column, name: city}, {op: drop_column, name: store_name}, {op: add_column, name: city, type: string}]

  - id: missing-commit
    from: load
    forms: [add_column]
    goals:
      - column: {name: country, type: string, required: false}
      - data_untouched: true
      - only_columns_change: [country]
    solution:
      - {op: add_column, name: country, type: string}
    wrong:
      - [{op: add_column, name: country, type: string, commit: false}]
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

      update = table.update_schema()
      update.add_column("country", StringType())

      print(table.schema())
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

      update = table.update_schema()
      update.add_column("country", StringType())
      update.commit()

      print(table.schema())
