version: 1
number: 9
module: {es: Tablas en producción, en: Tables in production}
minutes: 15

setup:
  - op: create_table
    table: kiosko.orders
    columns:
      - {name: order_id, type: int, required: true}
      - {name: address, type: "struct<street: string, city: string>"}
      - {name: items, type: "list<struct<sku: string, qty: int>>"}
  - op: append
    rows:
      - {order_id: 1, address: {street: Calle 8, city: Bogota}, items: [{sku: cafe, qty: 2}]}
      - {order_id: 2, address: {street: Av Sol, city: Lima}, items: [{sku: pan, qty: 3}]}
      - {order_id: 3, address: null, items: [{sku: te, qty: 1}]}

key_step: drop-street
steps:
  - id: add-zip
    ops:
      - {op: add_column, name: [address, zip], type: string}
    print: [schema, data_files]
    diagram: field-ids
    prediction:
      answer: untouched
      options:
        rewritten: [data_untouched: false]
        new-struct: [column: {name: address, new_id: true}]
        untouched: [data_untouched: true, column: {name: address, id: 2}]
    expect:
      - column: {name: address.zip, id: 9}
      - column: {name: address.street, id: 4}
      - column: {name: address.city, id: 5}
      - column: {name: items.element, id: 6}
      - {values: {column: address.zip, all: null}, new_files: 1, new_snapshots: 0}

  - id: in-a-list
    ops:
      - {op: rename_column, name: [items, element, qty], to: units}
    try: true
    print: [rows]
    diagram: field-ids
    open: oldest-data
    prediction:
      answer: kept
      options:
        refused: [committed: false]
        empty: [rows: [{items: [{sku: cafe}]}, {items: [{sku: pan}]}, {items: [{sku: te}]}]]
        kept: [rows: [{items: [{sku: cafe, units: 2}]}, {items: [{sku: pan, units: 3}]}, {items: [{sku: te, units: 1}]}]]
    expect: [column: {name: items.element.units, id: 8}, data_untouched: true]

  - id: drop-street
    ops:
      - {op: drop_column, name: [address, street]}
    print: [rows]
    diagram: field-ids
    open: oldest-data
    prediction:
      answer: stays
      options:
        all: [values: {column: address.city, all: null}]
        erased: [data_untouched: false]
        stays: [data_untouched: true, rows: &cities [{address.city: Bogota}, {address.city: Lima}, {address.city: null}]]
    expect: [no_column: address.street]

  - id: two-nulls
    ops:
      - {op: append, rows: [{order_id: 4, address: {city: null, zip: null}, items: []}]}
      - {op: scan, where: address.city IS NULL}
    prediction:
      answer: different
      options:
        only-new: [scan_rows: [{order_id: 4}]]
        both-null: [scan_rows: [{address: null}, {address: null}]]
        different: [scan_rows: [{order_id: 3, address: null}, {order_id: 4, address: {city: null, zip: null}}]]

mistakes:
  - id: new-struct
    from: setup
    ops:
      - &drop {op: drop_column, name: address}
      - &add {op: add_column, name: address, type: "struct<street: string, city: string, zip: string>"}
    print: [rows]
    diagram: field-ids
    prediction:
      answer: lost
      options:
        kept: [rows: *cities]
        lost: [values: {column: address, all: null}]
    expect: [column: {name: address.city, new_id: true}, data_untouched: true]

exercises:
  - id: items
    from: setup
    forms: [add_column, update_column, drop_column]
    diagram: field-ids
    goals:
      - column: {name: items.element.qty, type: long}
      - column: {name: items.element.note, type: string}
      - data_untouched: true
      - only_columns_change: [items.element.qty, items.element.note]
    solution:
      - &widen {op: update_column, name: [items, element, qty], type: long}
      - &note {op: add_column, name: [items, element, note], type: string}
    wrong:
      - [*widen, {op: add_column, name: note, type: string}]
      - [*note, {op: drop_column, name: [items, element, qty]}, {op: add_column, name: [items, element, qty], type: long}]
      - [*widen, *note, {op: drop_column, name: [items, element, sku]}]

  - id: find
    from: setup
    forms: [rename_column, scan]
    diagram: field-ids
    goals:
      - column: {name: shipping.city, id: 5}
      - scan_rows: [{order_id: 2, shipping.city: Lima}]
      - filter_columns: [shipping.city]
      - data_untouched: true
      - only_columns_change: [address, shipping]
    solution:
      - &shipping {op: rename_column, name: address, to: shipping}
      - {op: scan, where: "shipping.city = 'Lima'"}
    wrong:
      - [{op: scan, where: "address.city = 'Lima'"}, *shipping]
      - [*shipping, {op: scan}]
      - [*shipping, {op: scan, where: order_id = 2}]

  - id: wrong-place
    from: setup
    forms: [add_column]
    diagram: field-ids
    goals:
      - column: {name: address.floor, type: int}
      - columns: [order_id, address, items]
      - data_untouched: true
      - only_columns_change: [address.floor]
    solution:
      - {op: add_column, name: [address, floor], type: int}
    wrong:
      - [{op: add_column, name: floor, type: int}]
    code: |
      from pyiceberg.catalog import load_catalog
      from pyiceberg.types import IntegerType

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.orders")

      with table.update_schema() as update:
          update.add_column("floor", IntegerType())

      print(table.schema())
    solution_code: |
      from pyiceberg.catalog import load_catalog
      from pyiceberg.types import IntegerType

      catalog = load_catalog(
          "kiosko",
          type="sql",
          uri="sqlite:///kiosko_catalog.db",
          warehouse="kiosko_warehouse",
      )
      table = catalog.load_table("kiosko.orders")

      with table.update_schema() as update:
          update.add_column(("address", "floor"), IntegerType())

      print(table.schema())
