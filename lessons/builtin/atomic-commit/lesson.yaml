version: 1
number: 2
module: {es: Evolución de esquemas, en: Schema evolution}
minutes: 15

setup:
  - op: create_table
    table: kiosko.dim_store
    columns:
      - {name: store_id, type: string, required: true}
      - {name: store_name, type: string, required: true}
      - {name: city, type: string, required: true}
  - op: append
    rows:
      - &centro {store_id: S01, store_name: Kiosko Centro, city: Bogota}
      - &norte {store_id: S02, store_name: Kiosko Norte, city: Lima}
      - &sur {store_id: S03, store_name: Kiosko Sur, city: Santiago}

key_step: race
steps:
  - id: commit
    ops:
      - {op: append, rows: [&este {store_id: S04, store_name: Kiosko Este, city: Quito}]}
    print: [rows]
    diagram: commit
    prediction:
      answer: added
      options:
        edited: [new_data_files: 0, data_untouched: false]
        added: [new_data_files: 1, live_data_files: 2]
        copied: [new_data_files: 1, live_data_files: 1]
    expect: [committed: true, new_files: 4, new_metadata_files: 1, snapshots: 2, row_count: 4]

  - id: race
    ops:
      - {op: append, rows: [&oeste {store_id: S05, store_name: Kiosko Oeste, city: Cali}]}
      - {op: append, rows: [&playa {store_id: S06, store_name: Kiosko Playa, city: Cancun}], stale: true, refused: commit_conflict}
    try: true
    print: [rows]
    diagram: commit
    prediction:
      answer: first
      options:
        both: [rows: [*centro, *norte, *sur, *este, *oeste, *playa]]
        last: [rows: [*centro, *norte, *sur, *este, *playa]]
        first: [rows: [*centro, *norte, *sur, *este, *oeste], refused: commit_conflict]
    expect: [new_metadata_files: 1, new_snapshots: 1]

  - id: crash
    ops:
      - {op: overwrite, rows: [*centro, *norte], commit: false}
    print: [rows]
    diagram: commit
    prediction:
      answer: stray
      options:
        empty: [row_count: 0]
        replaced: [row_count: 2]
        clean: [row_count: 5, new_files: 0]
        stray: [row_count: 5, new_files: {min: 1}]
    expect:
      - rows: &five [*centro, *norte, *sur, *este, *oeste]
      - {committed: false, new_snapshots: 0, new_data_files: 1, data_files_on_disk: 4, live_data_files: 3}

  - id: folder
    ops:
      - &clear {op: delete, where: store_id IS NOT NULL}
      - {op: scan}
    diagram: commit
    prediction:
      answer: none
      options:
        none: [scan_rows: []]
        old: [scan_rows: *five]
        new: [scan_rows: [*centro, *norte]]
    expect: [row_count: 0, new_metadata_files: 1, refused: none]

mistakes:
  - id: folder-crash
    from: setup
    ops:
      - *clear
      - {op: append, rows: [*centro, *norte], commit: false}
    print: [row_count]
    diagram: commit
    prediction:
      answer: empty
      options:
        intact: [row_count: 3]
        empty: [row_count: 0]
    expect: [new_metadata_files: 1, new_data_files: 1, live_data_files: 0, data_files_on_disk: 2]

  - id: folder-race
    from: setup
    ops:
      - *clear
      - *clear
      - {op: append, rows: [*centro]}
      - {op: append, rows: [*centro, *norte]}
    print: [rows]
    diagram: snapshots
    expect: [refused: none, rows: [*centro, *centro, *norte]]

exercises:
  - id: stray
    from: setup
    forms: [append, delete]
    diagram: commit
    goals:
      - new_data_files: {min: 1}
      - committed: false
    solution:
      - {op: append, rows: [*este], commit: false}
    wrong:
      - [{op: append, rows: [*este]}]
      - [{op: append, rows: [*este]}, {op: delete, where: "city = 'Quito'"}]

  - id: one-commit
    from: setup
    forms: [delete, append, overwrite]
    diagram: commit
    goals:
      - rows: [{store_id: S04}]
      - new_metadata_files: 1
    solution:
      - {op: overwrite, rows: [*este]}
    wrong:
      - [*clear, {op: append, rows: [*este]}]
      - [{op: append, rows: [*este]}]
      - [{op: overwrite, rows: [*este], commit: false}]

  - id: retry
    from: setup
    forms: [delete]
    diagram: commit
    goals:
      - in_order:
          first: [rows: [*norte, *sur]]
          late: [refused: commit_conflict, filter_rows: [*norte]]
      - rows: [{store_id: S03}]
    solution:
      - &first {op: delete, where: "city = 'Bogota'"}
      - &late {op: delete, where: "city = 'Lima'", stale: true, refused: commit_conflict}
      - &retry {op: delete, where: "city = 'Lima'"}
    wrong:
      - [*first, *retry]
      - [*first, *late]
      - [*retry, {op: delete, where: "city = 'Bogota'", stale: true, refused: commit_conflict}, *first]
      - [*first, {op: delete, where: "city = 'Santiago'", stale: true, refused: commit_conflict}, *retry]

  - id: refresh
    from: setup
    forms: [delete]
    diagram: commit
    goals:
      - rows: [*sur]
    solution: [*first, *retry]
    wrong:
      - [*first, *late]
    code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      first = catalog.load_table("kiosko.dim_store")
      second = catalog.load_table("kiosko.dim_store")

      first.delete("city = 'Bogota'")
      second.delete("city = 'Lima'")

      print(second.scan().to_arrow().to_pylist())
    solution_code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      first = catalog.load_table("kiosko.dim_store")
      second = catalog.load_table("kiosko.dim_store")

      first.delete("city = 'Bogota'")
      second.refresh()
      second.delete("city = 'Lima'")

      print(second.scan().to_arrow().to_pylist())
