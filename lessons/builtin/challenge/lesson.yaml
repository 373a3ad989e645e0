version: 1
number: 8
module: {es: Evolución de esquemas, en: Schema evolution}
minutes: 15

setup:
  - op: create_table
    table: kiosko.store_sales
    columns:
      - {name: sales, type: int}
      - {name: store_id, type: string, required: true}
      - {name: town, type: string}
  - op: append
    rows:
      - {store_id: S01, town: Bogota, sales: 900}
      - {store_id: S02, town: Lima, sales: 750}
  - op: append
    rows:
      - {store_id: T01, town: Test, sales: 1}
      - {store_id: T02, town: Test, sales: 2}
  - &load
    op: append
    rows:
      - {store_id: S03, town: Santiago, sales: 820}
      - {store_id: S04, town: Quito, sales: 610}
  - {op: delete, where: "store_id = 'S02'"}
  - {op: add_column, name: city, type: string}
  - *load

exercises:
  - id: clean-up
    scored: true
    forms: [scan, add_column, rename_column, drop_column, move_column, update_column, append, overwrite, delete, rollback, upgrade_format]
    diagram: snapshots
    goals:
      - columns: [store_id, city, sales, status]
      - column: {name: sales, type: long}
      - values: {column: status, all: open}
      - rows:
          - {store_id: S01, city: Bogota, sales: 900}
          - {store_id: S02, city: Lima, sales: 750}
          - {store_id: S03, city: Santiago, sales: 820}
          - {store_id: S04, city: Quito, sales: 610}
      - only_columns_change: [town, city, sales, status]
    may_lose: {columns: [town, sales]}
    solution:
      - &rollback {op: rollback, snapshot: 3}
      - &delete {op: delete, where: "town = 'Test'"}
      - &drop {op: drop_column, name: city}
      - &rename {op: rename_column, name: town, to: city}
      - &move {op: move_column, name: sales, after: city}
      - &widen {op: update_column, name: sales, type: long}
      - &upgrade {op: upgrade_format, to: 3}
      - &status {op: add_column, name: status, type: string, default: open}
    wrong:
      - [*delete, *drop, *rename, *move, *widen, *upgrade, *status]
      - [*rollback, *drop, *rename, *move, *widen, *upgrade, *status]
      - [{op: rollback, snapshot: 4}, *delete, *drop, *rename, *move, *widen, *upgrade, *status]
      - [*rollback, *delete, {op: drop_column, name: town}, *move, *widen, *upgrade, *status]
      - [*rollback, *delete, *drop, *rename, *move, *upgrade, *status]
      - [*rollback, *delete, *drop, *rename, *move, *widen, {op: add_column, name: status, type: string}]
    code: |
      from pyiceberg.catalog import load_catalog

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.store_sales")

      for snapshot in table.snapshots():
          scan = table.scan(snapshot_id=snapshot.snapshot_id)
          rows = scan.to_arrow().to_pylist()
          print(sorted(row["store_id"] for row in rows))
    solution_code: |
      from pyiceberg.catalog import load_catalog
      from pyiceberg.types import LongType, StringType

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.store_sales")

      table.manage_snapshots().rollback_to_snapshot(
          table.snapshots()[2].snapshot_id
      ).commit()
      table.delete("town = 'Test'")

      with table.update_schema() as update:
          update.delete_column("city")
      with table.update_schema() as update:
          update.rename_column("town", "city")
      with table.update_schema() as update:
          update.move_after("sales", "city")
      with table.update_schema() as update:
          update.update_column("sales", LongType())

      with table.transaction() as transaction:
          transaction.upgrade_table_version(3)
      with table.update_schema() as update:
          update.add_column(
              "status", StringType(), default_value="open"
          )
