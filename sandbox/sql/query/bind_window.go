package query

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// window is the OVER of a call. The values of its keys are the last arguments of that call.
type window struct {
	partitions int
	order      []sortKey
	frame      string // in SQLite
	slides     bool   // rows leave the frame
}

const (
	wholePartition = "ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING"
	rowsSoFar      = "ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW"
	peersSoFar     = "RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW"
)

func (b *binder) windowed(e *expr, x *syntax.Call, p place) *expr {
	if !e.fn.Aggregates() && !e.fn.Positional || x.Distinct || x.Filter != nil {
		misplace(e.at, "OVER", e.show())
	}
	written := definitionOf(x.Over, p.windows)
	partitions := b.exprs(written.PartitionBy, p)
	e.over, e.args = &window{partitions: len(partitions)}, append(e.args, partitions...)
	for _, key := range written.OrderBy {
		value := b.expr(key.Value, p)
		e.over.order, e.args = append(e.over.order, sortKey{value, key.Descending, key.NullsFirst}), append(e.args, value)
	}
	for i, arg := range e.args {
		if forbid(arg, "OVER", (*expr).isWindow, (*expr).isAliased); i >= len(e.fn.Params) {
			checkOrderable(arg.at, "OVER", arg.Type)
		}
	}
	call, frame := e.show, b.frame(e, written)
	e.show = func() string {
		order := each(e.over.order, func(key sortKey) string { return key.value.show() + key.direction() })
		return call() + " OVER (" + clause("PARTITION BY ", showAll(partitions)) + clause("ORDER BY ", order) + frame + ")"
	}
	return b.made(e)
}

// clause writes a list after its keyword, or nothing for an empty list.
func clause(keyword string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return keyword + strings.Join(items, ", ") + " "
}

func definitionOf(over *syntax.Window, defined []syntax.Window) *syntax.Window {
	if over.Name == "" {
		return over
	}
	names := each(defined, func(w syntax.Window) string { return w.Name })
	i := slices.Index(names, over.Name)
	if i < 0 {
		fail(over.Refuse(UnknownWindow, "name", over.Name, "suggestion", syntax.Nearest(over.Name, names)))
	}
	return &defined[i]
}

// frame sets a window's frame, and returns it as Spark shows it.
func (b *binder) frame(e *expr, written *syntax.Window) (shown string) {
	w := e.over
	if e.fn.Positional && w.order == nil {
		fail(e.at.Refuse(NeedsOver, "function", e.fn.Name))
	}
	if w.frame = peersSoFar; w.order == nil {
		w.frame = wholePartition
	}
	if shown = w.frame; written.Frame != nil {
		shown = b.writtenFrame(w, written)
	}
	required := shown
	switch {
	case e.calls("lag", "lead"):
		required = fmt.Sprintf("ROWS BETWEEN %d FOLLOWING AND %[1]d FOLLOWING", offsetOf(e))
	case e.calls("cume_dist"):
		required = peersSoFar
	case e.fn.Positional && !e.calls("nth_value"):
		required = rowsSoFar
	case e.calls("median", "percentile") && (w.order != nil || shown != wholePartition):
		misplace(written.Position, "ORDER BY · ROWS", e.fn.Name+"(…) OVER")
	}
	if written.Frame != nil && shown != required {
		misplace(written.Position, shown, e.fn.Name+"(…) OVER")
	}
	return required
}

// offsetOf returns how many rows ahead lag or lead looks.
func offsetOf(e *expr) int64 {
	offset := int64(1)
	if len(e.fn.Params) > 1 {
		offset = e.args[1].Value.(int64)
	}
	if e.calls("lag") {
		return -offset
	}
	return offset
}

func (b *binder) writtenFrame(w *window, written *syntax.Window) (shown string) {
	frame := written.Frame
	unit := map[bool]string{false: "ROWS", true: "RANGE"}[frame.Range]
	from, fromShown, start := b.bound(w, frame, frame.From)
	to, toShown, end := b.bound(w, frame, frame.To)
	w.frame, w.slides = unit+" BETWEEN "+from+" AND "+to, !math.IsInf(start, -1)
	shown = unit + " BETWEEN " + fromShown + " AND " + toShown
	whole := math.IsInf(start, -1) && math.IsInf(end, 1)
	if start > end || frame.From.Side > frame.To.Side || math.IsInf(start, 1) || math.IsInf(end, -1) || frame.Range && w.order == nil && !whole {
		misplace(written.Position, shown, "OVER")
	}
	return shown
}

// bound returns one end of a frame for SQLite, as Spark shows it, and as a distance from the current row.
func (b *binder) bound(w *window, frame *syntax.Frame, bound syntax.Bound) (text, shown string, distance float64) {
	side := []string{" PRECEDING", "CURRENT ROW", " FOLLOWING"}[bound.Side+1]
	switch {
	case bound.Side == 0:
		return side, side, 0
	case bound.Offset == nil:
		return "UNBOUNDED" + side, "UNBOUNDED" + side, math.Inf(bound.Side)
	}
	offset, key := b.known(bound.Offset, "OVER"), spark.Int
	if frame.Range {
		if key = spark.Void; len(w.order) == 1 {
			key = w.order[0].value.Type.Kind
		}
	}
	n, isWhole := offset.Value.(int64)
	switch kind := offset.Type.Kind; {
	case !isWhole || n < 0:
		isWhole = false
	case kind == spark.Int && (key == spark.Int || key == spark.BigInt || key == spark.Date):
	case kind == spark.DayTime && (key == spark.Timestamp || key == spark.TimestampNTZ):
	case kind == spark.DayTime && key == spark.Date && offset.Type.Unit == "day":
		n /= 24 * 3600 * 1e6
	default:
		isWhole = false
	}
	if !isWhole {
		fail(offset.at.NotOffered("OVER (… " + offset.show() + side + ")"))
	}
	return fmt.Sprint(n, side), offset.show() + side, float64(bound.Side) * float64(n)
}

// windows computes each window function of an expression as a new column of the rows.
func (b *binder) windows(rows *relation, e *expr) (*relation, *expr) {
	if e.find((*expr).isWindow) == nil {
		return rows, e
	}
	e = e.replaced(func(e *expr) *expr {
		if !e.isWindow() {
			return nil
		}
		call := *e
		call.args = slices.Clone(e.args)
		w := &windowing{definition: definition{b.newColumn(e.Type), &call}}
		if e.calls("lag", "lead") {
			w.offset = offsetOf(e)
		}
		if w.input = b.asColumns(rows, call.args); w.input.correlated {
			fail(e.at.NotOffered("(SELECT … OVER (…) … WHERE outer.column …)"))
		}
		rows = b.planned(w, w.input.has.with(w.column), false)
		return b.reference(e.at, w.column, "…")
	})
	return rows, e
}
