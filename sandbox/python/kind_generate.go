package python

import (
	"cmp"
	"fmt"

	"tempano/sandbox"
)

func init() { kinds[sandbox.GenerateOrders] = generateOrders }

// kioskoOrders has the arithmetic of sandbox.Schema.Order.
var kioskoOrders = helper{
	name:    "kiosko_orders",
	imports: [][2]string{{"", "pyarrow as pa"}, {"hashlib", "sha256"}, {"datetime", "datetime"}, {"datetime", "timedelta"}},
	source: `def kiosko_orders(seed, numbers, schema):
    rows = []
    for n in numbers:
        b = sha256(f"{seed}/{n}".encode()).digest()
        product, quantity = b[3] % 8 + 1, b[4] % 5 + 1
        price = 0.75 * (product + 1)
        at = datetime(2024, 1, 1) + timedelta(minutes=10 * n)
        rows.append({
            "order_id": str(n),
            "store_id": f"S{b[0] % 3 + 1:02}",
            "customer_id": str((b[1] * 256 + b[2]) % 500 + 1),
            "product_id": f"P{product:03}",
            "quantity": str(quantity),
            "unit_price": f"{price:.2f}",
            "total": f"{price * quantity:.2f}",
            "order_date": at.date().isoformat(),
            "ordered_at": at.isoformat(),
        })
    texts = pa.Table.from_pylist(rows)
    known = [f for f in schema if f.name in texts.column_names]
    return texts.select([f.name for f in known]).cast(pa.schema(known))`,
}

var generateOrders = kind{
	code: func(w *writer, st *step) (setup, action block) {
		op, whole := st.Op, st.withRows(nil)
		commits, start := cmp.Or(op.Commits, 1), cmp.Or(op.Start, 1)
		orders := call("orders = "+w.define(kioskoOrders), atoms(fmt.Sprint(op.Seed), "range(first, end)", "arrow_schema")...)
		return w.arrowSchema(whole, rowColumns(whole)), concat(block{
			fmt.Sprintf("for commit in range(%d):", commits),
			fmt.Sprintf("%sfirst = %d + %d * commit // %d", indent, start, op.Count, commits),
			fmt.Sprintf("%send = %d + %d * (commit + 1) // %d", indent, start, op.Count, commits),
		}, orders.linesAt(indent), w.write(st, "append", atom("orders")).prefixed(indent))
	},
	judge: func(st *step) {
		if st.Refusal != nil {
			st.omit(playgroundRule)
			return
		}
		judgePartitions(st)
	},
	advance: func(f *facts, st *step) {
		batch := st.withRows([]sandbox.Row{st.seen.Schema.Order(st.Op.Seed, cmp.Or(st.Op.Start, 1))})
		batch.Op.Kind = sandbox.Append
		for range cmp.Or(st.Op.Commits, 1) {
			f.noteWrite(batch)
		}
	},
	asserts: assertsSnapshot,
}
