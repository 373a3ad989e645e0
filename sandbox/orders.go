package sandbox

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"time"
)

// What this file generates never changes, because logs hold only its seeds. Package
// python has the same arithmetic.

// OrderColumns lists the columns that generate_orders fills, if the table has them.
func OrderColumns() []string {
	return []string{"order_id", "store_id", "customer_id", "product_id", "quantity", "unit_price", "total", "order_date", "ordered_at"}
}

// order returns the texts of OrderColumns. Orders come every ten minutes, so their dates
// rise with their numbers. All else is random.
func order(seed, number int) []string {
	random := sha256.Sum256(fmt.Appendf(nil, "%d/%d", seed, number))
	store, customer := int(random[0])%3+1, (int(random[1])*256+int(random[2]))%500+1
	product, quantity := int(random[3])%8+1, int(random[4])%5+1
	cents := 75 * (product + 1)
	money := func(cents int) string { return fmt.Sprintf("%d.%02d", cents/100, cents%100) }
	at := time.Date(2024, time.January, 1, 0, 10*number, 0, 0, time.UTC)
	return []string{
		strconv.Itoa(number), fmt.Sprintf("S%02d", store), strconv.Itoa(customer), fmt.Sprintf("P%03d", product),
		strconv.Itoa(quantity), money(cents), money(cents * quantity), at.Format(time.DateOnly), at.Format(timestampLayout),
	}
}

// Order returns one of Kiosko's orders, with those of its columns that a schema has.
func (s Schema) Order(seed, number int) Row {
	texts, row := order(seed, number), Row{}
	for _, field := range s {
		if i := slices.Index(OrderColumns(), field.Name); i >= 0 {
			row[field.Name] = field.Type.FromText(texts[i])
		}
	}
	return row
}

// OrderBatches yields the rows of each commit of a generate_orders, for a schema.
func (op Op) OrderBatches(schema Schema) iter.Seq[[]Row] {
	start, commits := cmp.Or(op.Start, 1), cmp.Or(op.Commits, 1)
	return func(yield func([]Row) bool) {
		for commit := range commits {
			var rows []Row
			for i := op.Count * commit / commits; i < op.Count*(commit+1)/commits; i++ {
				rows = append(rows, schema.Order(op.Seed, start+i))
			}
			if !yield(rows) {
				return
			}
		}
	}
}
