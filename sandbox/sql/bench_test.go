package sql_test

import (
	"testing"

	"tempano/sandbox/sql"
	"tempano/sandbox/workspace"
)

// BenchmarkWrites changes every row of a full table.
func BenchmarkWrites(b *testing.B) {
	const orders = `CREATE TABLE orders AS SELECT id, concat('S0', id % 3) AS store, CAST(id / 7 AS DECIMAL(10,2)) AS total,
		date_add(DATE '2024-01-01', CAST(id % 365 AS INT)) AS day FROM range(20000)`
	for name, text := range map[string]string{
		"overwrite": "INSERT OVERWRITE orders SELECT * FROM orders",
		"update":    "UPDATE orders SET total = total + 1",
		"merge": `MERGE INTO orders t USING (SELECT id + 100 AS id, store, total, day FROM orders) s ON t.id = s.id
			WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT * WHEN NOT MATCHED BY SOURCE THEN DELETE`,
	} {
		b.Run(name, func(b *testing.B) {
			inWorkspace(b, nil, func(log *workspace.Workspace) {
				start := succeed(b, log, orders, sql.Options{}).To
				for b.Loop() {
					succeed(b, log, text, sql.Options{})
					check(b, log.Truncate(start))
				}
			})
		})
	}
}
