version: 1
steps:
  - id: look
  - id: make
    ops: [{op: create_table, table: shop.sales, columns: [{name: total, type: int}]}]
  - id: after
