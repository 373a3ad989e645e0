version: 1
number: 15
module: {es: Iceberg en SQL, en: Iceberg in SQL}
minutes: 20
key_step: rollback

setup: |
  CREATE NAMESPACE kiosko;

  CREATE TABLE kiosko.dim_store USING iceberg AS
  SELECT * FROM VALUES
    ('S01', 'Kiosko Centro', 'Bogota'),
    ('S02', 'Kiosko Norte', 'Lima'),
    ('S03', 'Kiosko Sur', 'Santiago')
  AS v (store_id, store_name, city);

  CREATE TABLE kiosko.dim_product USING iceberg AS
  SELECT * FROM VALUES
    ('P001', 'Café', 'drinks'),
    ('P002', 'Empanada', 'food'),
    ('P003', 'Jugo', 'drinks')
  AS v (product_id, name, category);

  CREATE TABLE kiosko.fact_orders (
    order_id INT,
    store_id STRING,
    product_id STRING,
    total DECIMAL(8,2)
  ) USING iceberg;

  INSERT INTO kiosko.fact_orders VALUES
    (1, 'S01', 'P001', 3.00),
    (2, 'S01', 'P002', 2.25),
    (3, 'S02', 'P001', 1.50),
    (4, 'S02', 'P003', 6.00),
    (5, 'S01', 'P003', 3.00);

steps:
  - id: facts
    sql: |
      SELECT * FROM kiosko.fact_orders;
    expect: [scan_row_count: 5, files_opened: 1]

  - id: join
    sql: |
      SELECT s.city, sum(o.total) AS revenue
      FROM kiosko.fact_orders AS o
      JOIN kiosko.dim_store AS s
        ON s.store_id = o.store_id
      GROUP BY s.city
      ORDER BY s.city;
    prediction:
      answer: two
      options:
        two: [scan_rows: &cities [{city: Bogota, revenue: "8.25"}, {city: Lima, revenue: "7.50"}]]
        three: [scan_row_count: 3]
        five: [scan_row_count: 5]
    expect: [files_opened: 2]

  - id: from-a-query
    sql: |
      CREATE TABLE kiosko.sales_by_city
      USING iceberg AS
      SELECT s.city, sum(o.total) AS revenue
      FROM kiosko.fact_orders AS o
      JOIN kiosko.dim_store AS s
        ON s.store_id = o.store_id
      GROUP BY s.city;
    prediction:
      answer: rows
      options:
        query: [new_data_files: 0]
        rows: [new_data_files: 1, rows: *cities]
    expect: [columns: [city, revenue], snapshots: 1]

  - id: two-tables
    sql: |
      INSERT INTO kiosko.dim_product
      VALUES ('P004', 'Alfajor', 'food');

      INSERT INTO kiosko.fact_orders
      VALUES (6, 'S03', 'P004', 7.50);
    diagram: snapshots
    prediction:
      answer: each
      options:
        shared: [{table: kiosko.dim_product, new_snapshots: 0}]
        each: [new_snapshots: 1, {table: kiosko.dim_product, new_snapshots: 1}, {table: kiosko.dim_store, new_snapshots: 0}]
        all: [{table: kiosko.dim_store, new_snapshots: 1}]

  - id: stale
    sql: |
      SELECT * FROM kiosko.sales_by_city
      ORDER BY city;
    prediction:
      answer: same
      options:
        updated: [scan_row_count: 3]
        same: [scan_rows: *cities]

  - id: rollback
    sql: |
      CALL system.rollback_to_snapshot(
        'kiosko.fact_orders',
        <kiosko.fact_orders#1>
      );

      SELECT * FROM kiosko.dim_product
      ORDER BY product_id;
    diagram: snapshots
    prediction:
      answer: stays
      options:
        goes: [scan_row_count: 3]
        stays: [scan_row_count: 4, {table: kiosko.dim_product, committed: false}]
    expect: [row_count: 5, current_snapshot: 1]

mistakes:
  - id: lost-order
    from: two-tables
    sql: |
      DELETE FROM kiosko.dim_product
      WHERE product_id = 'P004';

      SELECT o.order_id, p.name
      FROM kiosko.fact_orders AS o
      LEFT JOIN kiosko.dim_product AS p
        ON p.product_id = o.product_id
      ORDER BY o.order_id;
    prediction:
      answer: stays
      options:
        refused: [committed: false]
        cascade: [{table: kiosko.fact_orders, row_count: 5}]
        stays: [row_count: 3, scan_row_count: 6]

exercises:
  - id: by-category
    from: setup
    goals:
      - table: kiosko.sales_by_category
        columns: [category, revenue]
        rows: [{category: drinks, revenue: "13.50"}, {category: food, revenue: "2.25"}]
      - {table: kiosko.fact_orders, committed: false}
      - {table: kiosko.dim_product, committed: false}
      - {table: kiosko.dim_store, committed: false}
    sql: |
      SELECT product_id, sum(total) AS revenue
      FROM kiosko.fact_orders
      GROUP BY product_id;
    solution_sql: |
      CREATE TABLE kiosko.sales_by_category
      USING iceberg AS
      SELECT p.category, sum(o.total) AS revenue
      FROM kiosko.fact_orders AS o
      JOIN kiosko.dim_product AS p
        ON p.product_id = o.product_id
      GROUP BY p.category;

  - id: refresh
    from: two-tables
    diagram: snapshots
    goals:
      - rows: [{city: Bogota, revenue: "8.25"}, {city: Lima, revenue: "7.50"}, {city: Santiago, revenue: "7.50"}]
      - new_snapshots: 1
      - unchanged: [schema]
      - {table: kiosko.fact_orders, committed: false}
      - {table: kiosko.dim_product, committed: false}
      - {table: kiosko.dim_store, committed: false}
    sql: |
      SELECT s.city, sum(o.total) AS revenue
      FROM kiosko.fact_orders AS o
      JOIN kiosko.dim_store AS s
        ON s.store_id = o.store_id
      GROUP BY s.city;
    solution_sql: |
      INSERT OVERWRITE kiosko.sales_by_city
      SELECT s.city, sum(o.total) AS revenue
      FROM kiosko.fact_orders AS o
      JOIN kiosko.dim_store AS s
        ON s.store_id = o.store_id
      GROUP BY s.city;
    wrong:
      - |
        INSERT INTO kiosko.sales_by_city
        SELECT city, sum(total) FROM kiosko.fact_orders JOIN kiosko.dim_store USING (store_id) GROUP BY city;

  - id: other-half
    diagram: snapshots
    goals:
      - {current_snapshot: 1, new_snapshots: 0, unchanged: [schema]}
      - {table: kiosko.fact_orders, committed: false}
      - {table: kiosko.dim_store, committed: false}
      - {table: kiosko.sales_by_city, committed: false}
    sql: |
      SELECT snapshot_id, committed_at
      FROM kiosko.dim_product.snapshots
      ORDER BY committed_at;
    solution_sql: |
      CALL system.rollback_to_snapshot(
        'kiosko.dim_product',
        <kiosko.dim_product#1>
      );
    wrong:
      - |
        DELETE FROM kiosko.dim_product WHERE product_id = 'P004';
