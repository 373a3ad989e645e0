version: 1
number: 17
module: {es: Iceberg en SQL, en: Iceberg in SQL}
minutes: 18
key_step: filter

setup: |
  CREATE NAMESPACE kiosko;

  CREATE TABLE kiosko.fact_orders (
    order_id INT,
    store_id STRING,
    total DECIMAL(8,2)
  ) USING iceberg
  PARTITIONED BY (store_id);

  INSERT INTO kiosko.fact_orders VALUES
    (1, 'S01', 3.00),
    (2, 'S01', 2.25),
    (3, 'S02', 1.50);

  INSERT INTO kiosko.fact_orders VALUES
    (4, 'S01', 6.00),
    (5, 'S02', 3.00),
    (6, 'S01', 4.50),
    (7, 'S01', 1.50);

steps:
  - id: snapshots
    sql: |
      SELECT snapshot_id, operation,
        summary['added-records'] AS added
      FROM kiosko.fact_orders.snapshots
      ORDER BY committed_at;
    diagram: snapshots
    prediction:
      answer: none
      options:
        all: [files_opened: {min: 1}]
        none: [files_opened: 0]
    expect: [scan_rows: [{operation: append, added: "3"}, {operation: append, added: "4"}]]

  - id: files
    sql: |
      SELECT partition.store_id, record_count,
        readable_metrics.order_id.lower_bound AS low,
        readable_metrics.order_id.upper_bound AS high
      FROM kiosko.fact_orders.files
      ORDER BY low;
    diagram: partitions
    prediction:
      answer: four
      options:
        two: [scan_row_count: 2]
        four: [scan_rows: [{low: 1, high: 2}, {low: 3, high: 3}, {low: 4, high: 7}, {low: 5, high: 5}]]
        seven: [scan_row_count: 7]

  - id: filter
    sql: |
      SELECT * FROM kiosko.fact_orders
      WHERE order_id = 5;
    diagram: partitions
    prediction:
      answer: two
      options:
        all: [files_opened: 4]
        two: [files_opened: 2, files_skipped: 2]
        one: [files_opened: 1]
    expect: [scan_row_count: 1]

  - id: partitions
    sql: |
      SELECT partition.store_id,
        record_count, file_count
      FROM kiosko.fact_orders.partitions
      ORDER BY store_id;
    diagram: partitions
    expect: [scan_rows: [{store_id: S01, record_count: 5, file_count: 2}, {store_id: S02, record_count: 2, file_count: 2}]]

  - id: manifests
    sql: |
      SELECT m.added_snapshot_id,
        m.added_data_files_count AS files
      FROM kiosko.fact_orders.manifests AS m
      JOIN kiosko.fact_orders.snapshots AS s
        ON s.snapshot_id = m.added_snapshot_id
      ORDER BY s.committed_at;
    diagram: tree
    prediction:
      answer: two
      options:
        one: [scan_row_count: 1]
        two: [scan_rows: [{files: 2}, {files: 2}]]
        four: [scan_row_count: 4]

  - id: who-wrote
    sql: |
      DELETE FROM kiosko.fact_orders
      WHERE order_id = 6;

      SELECT s.operation, e.status,
        e.data_file.record_count
      FROM kiosko.fact_orders.entries AS e
      JOIN kiosko.fact_orders.snapshots AS s
        ON s.snapshot_id = e.snapshot_id
      ORDER BY s.committed_at, e.status, 3;
    diagram: snapshots
    expect:
      - scan_rows:
          - {operation: append, status: 1, record_count: 1}
          - {operation: append, status: 1, record_count: 2}
          - {operation: append, status: 0, record_count: 1}
          - {operation: overwrite, status: 1, record_count: 2}
          - {operation: overwrite, status: 2, record_count: 3}

mistakes:
  - id: hidden-column
    from: setup
    sql: |
      SELECT * FROM kiosko.fact_orders
      WHERE lower(store_id) = 's02';
    diagram: partitions
    prediction:
      answer: all
      options:
        two: [files_opened: 2]
        all: [files_opened: 4]
    expect: [scan_row_count: 2]

exercises:
  - id: before-delete
    diagram: snapshots
    goals:
      - ref: {name: before_delete, kind: tag, snapshot: 2}
      - unchanged: [schema, rows, main, snapshots, partitioning]
    sql: |
      SELECT snapshot_id, parent_id, operation
      FROM kiosko.fact_orders.snapshots
      ORDER BY committed_at;
    solution_sql: |
      ALTER TABLE kiosko.fact_orders
      CREATE TAG before_delete
      AS OF VERSION <kiosko.fact_orders#2>;
    wrong:
      - |
        ALTER TABLE kiosko.fact_orders CREATE TAG before_delete;

  - id: tiny-files
    from: setup
    goals:
      - table: kiosko.tiny_files
        columns: [store_id, files]
        rows: [{store_id: S02, files: 2}]
      - {table: kiosko.fact_orders, committed: false}
    sql: |
      SELECT partition.store_id, record_count
      FROM kiosko.fact_orders.files;
    solution_sql: |
      CREATE TABLE kiosko.tiny_files
      USING iceberg AS
      SELECT partition.store_id, count(*) AS files
      FROM kiosko.fact_orders.files
      WHERE record_count = 1
      GROUP BY partition.store_id;
    wrong:
      - |
        CREATE TABLE kiosko.tiny_files USING iceberg AS
        SELECT partition.store_id, file_count AS files FROM kiosko.fact_orders.partitions;
