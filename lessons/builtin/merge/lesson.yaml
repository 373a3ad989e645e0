version: 1
number: 16
module: {es: Iceberg en SQL, en: Iceberg in SQL}
minutes: 20
key_step: merge

setup: |
  CREATE NAMESPACE kiosko;

  CREATE TABLE kiosko.staging USING iceberg AS
  SELECT * FROM VALUES
    ('P002', 'Empanada', 2.50),
    ('P004', 'Alfajor', 3.75)
  AS v (product_id, name, price);

  CREATE TABLE kiosko.price_changes USING iceberg AS
  SELECT * FROM VALUES
    ('P001', 1.60, DATE '2024-03-09'),
    ('P001', 1.75, DATE '2024-03-02'),
    ('P003', 3.25, DATE '2024-03-05')
  AS v (product_id, price, changed_on);

  CREATE TABLE kiosko.dim_product USING iceberg AS
  SELECT * FROM VALUES
    ('P001', 'Café', 1.50),
    ('P002', 'Empanada', 2.25),
    ('P003', 'Jugo', 3.00)
  AS v (product_id, name, price);

steps:
  - id: staging
    sql: |
      SELECT * FROM kiosko.dim_product;

      SELECT * FROM kiosko.staging;
    expect: [scan_row_count: 2]

  - id: merge
    sql: |
      MERGE INTO kiosko.dim_product AS t
      USING kiosko.staging AS s
      ON t.product_id = s.product_id
      WHEN MATCHED THEN
        UPDATE SET t.price = s.price
      WHEN NOT MATCHED THEN
        INSERT *;
    diagram: snapshots
    prediction:
      answer: one
      options:
        one: [new_snapshots: 1]
        two: [new_snapshots: 2]
    expect:
      - rows: [&coffee {product_id: P001, price: "1.50"}, &dearer {product_id: P002, price: "2.50"}, &juice {product_id: P003, price: "3.00"}, &new {product_id: P004, price: "3.75"}]
      - data_kept: false
      - {table: kiosko.staging, row_count: 2}

  - id: repeated
    sql: |
      MERGE INTO kiosko.dim_product AS t
      USING kiosko.price_changes AS s
      ON t.product_id = s.product_id
      WHEN MATCHED THEN
        UPDATE SET t.price = s.price;
    refused: sql_merge_twice
    prediction:
      answer: refused
      options:
        latest: [rows_where: {filter: "product_id = 'P001' AND price = 1.60", count: 1}]
        partly: [rows_where: {filter: "price = 3.25", count: 1}]
        refused: [refused: sql_merge_twice, committed: false]

  - id: old-price
    sql: |
      SELECT name, price
      FROM kiosko.dim_product
      VERSION AS OF <kiosko.dim_product#1>
      WHERE product_id = 'P002';
    expect: [scan_rows: [&old {price: "2.25"}]]

  - id: expired
    sql: |
      CALL system.expire_snapshots(
        table => 'kiosko.dim_product',
        snapshot_ids => array(<kiosko.dim_product#1>)
      );

      SELECT name, price
      FROM kiosko.dim_product
      VERSION AS OF <kiosko.dim_product#1>
      WHERE product_id = 'P002';
    refused: sql_no_such_snapshot
    diagram: snapshots
    prediction:
      answer: gone
      options:
        kept: [scan_rows: [*old]]
        current: [scan_rows: [{price: "2.50"}]]
        gone: [refused: sql_no_such_snapshot]
    expect: [deleted_data_files: 1]

  - id: validity
    sql: |
      CREATE TABLE kiosko.dim_price (
        product_id STRING,
        price DECIMAL(8,2),
        valid_from DATE,
        valid_to DATE
      ) USING iceberg;

      INSERT INTO kiosko.dim_price VALUES
        ('P001', 1.50, DATE '2024-01-01', NULL),
        ('P002', 2.25, DATE '2024-01-01', NULL),
        ('P003', 3.00, DATE '2024-01-01', NULL);
    expect: [row_count: 3]

  - id: type-2
    sql: |
      MERGE INTO kiosko.dim_price AS t
      USING (
        SELECT *, 'close' AS action
        FROM kiosko.staging
        UNION ALL
        SELECT *, 'open' AS action
        FROM kiosko.staging
      ) AS s
      ON t.product_id = s.product_id
        AND t.valid_to IS NULL
        AND s.action = 'close'
      WHEN MATCHED THEN
        UPDATE SET t.valid_to = DATE '2024-03-01'
      WHEN NOT MATCHED AND s.action = 'open' THEN
        INSERT (product_id, price, valid_from, valid_to)
        VALUES (s.product_id, s.price, DATE '2024-03-01', NULL);
    diagram: snapshots
    prediction:
      answer: two
      options:
        one: [rows_where: {filter: "product_id = 'P002'", count: 1}]
        two: [rows_where: {filter: "product_id = 'P002'", count: 2}]
        refused: [committed: false]
    expect: [new_snapshots: 1, row_count: 5, rows_where: {filter: "valid_to IS NULL", count: 4}]

  - id: on-a-date
    sql: |
      CALL system.expire_snapshots(
        table => 'kiosko.dim_price',
        snapshot_ids => array(<kiosko.dim_price#1>)
      );

      SELECT price FROM kiosko.dim_price
      WHERE product_id = 'P002'
        AND valid_from <= DATE '2024-02-15'
        AND (valid_to IS NULL
          OR valid_to > DATE '2024-02-15');
    diagram: snapshots
    prediction:
      answer: kept
      options:
        gone: [scan_row_count: 0]
        kept: [scan_rows: [*old]]
    expect: [snapshots: 1]

mistakes:
  - id: by-source
    from: setup
    sql: |
      MERGE INTO kiosko.dim_product AS t
      USING kiosko.staging AS s
      ON t.product_id = s.product_id
      WHEN MATCHED THEN
        UPDATE SET t.price = s.price
      WHEN NOT MATCHED THEN
        INSERT *
      WHEN NOT MATCHED BY SOURCE THEN
        DELETE;
    diagram: snapshots
    prediction:
      answer: two
      options:
        four: [row_count: 4]
        two: [rows: [*dearer, *new]]

exercises:
  - id: only-new
    from: setup
    diagram: snapshots
    goals:
      - rows: [*coffee, {product_id: P002, price: "2.25"}, *juice, {product_id: P004, name: Alfajor, price: "3.75"}]
      - data_kept: true
      - unchanged: [schema]
      - {table: kiosko.staging, committed: false}
      - {table: kiosko.price_changes, committed: false}
    sql: |
      MERGE INTO kiosko.dim_product AS t
      USING kiosko.staging AS s
      ON t.product_id = s.product_id
      WHEN MATCHED THEN
        UPDATE SET t.price = s.price;
    solution_sql: |
      MERGE INTO kiosko.dim_product AS t
      USING kiosko.staging AS s
      ON t.product_id = s.product_id
      WHEN NOT MATCHED THEN
        INSERT *;
    wrong:
      - |
        INSERT INTO kiosko.dim_product SELECT * FROM kiosko.staging;

  - id: latest
    from: setup
    diagram: snapshots
    goals:
      - rows: [{product_id: P001, price: "1.60"}, {product_id: P002, price: "2.25"}, {product_id: P003, price: "3.25"}]
      - new_snapshots: 1
      - only_columns_change: [price]
      - {table: kiosko.staging, committed: false}
      - {table: kiosko.price_changes, committed: false}
    sql: |
      MERGE INTO kiosko.dim_product AS t
      USING (
        SELECT * FROM kiosko.price_changes
      ) AS s
      ON t.product_id = s.product_id
      WHEN MATCHED THEN
        UPDATE SET t.price = s.price;
    solution_sql: |
      MERGE INTO kiosko.dim_product AS t
      USING (
        SELECT *, row_number() OVER (
          PARTITION BY product_id
          ORDER BY changed_on DESC
        ) AS n
        FROM kiosko.price_changes
      ) AS s
      ON t.product_id = s.product_id AND s.n = 1
      WHEN MATCHED THEN
        UPDATE SET t.price = s.price;
    wrong:
      - |
        MERGE INTO kiosko.dim_product AS t
        USING (SELECT product_id, max(price) AS price FROM kiosko.price_changes GROUP BY product_id) AS s
        ON t.product_id = s.product_id
        WHEN MATCHED THEN UPDATE SET t.price = s.price;
