package engine

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// request does what the server does for one op.
func request(b *testing.B, dir string, op sandbox.Op, before sandbox.State) sandbox.State {
	w, err := Open(dir, sandbox.DefaultLimits())
	check(b, err)
	outcome, err := applyAfter(b.Context(), w, op, before)
	check(b, err)
	check(b, w.Close())
	if outcome.Refusal != nil {
		b.Fatal(outcome.Refusal)
	}
	return outcome.State
}

func BenchmarkCreateAppendAddColumn(b *testing.B) {
	ops := []sandbox.Op{parseOp(b, createStores), parseOp(b, loadStores), parseOp(b, addCountry)}
	parent := b.TempDir()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		var state sandbox.State
		for _, op := range ops {
			state = request(b, filepath.Join(parent, strconv.Itoa(i)), op, state)
		}
	}
}

func BenchmarkAppendAt(b *testing.B) {
	for _, position := range []int{30, 300} {
		b.Run(fmt.Sprint(position), func(b *testing.B) {
			log := newBench(b, createStores)
			log.run(slices.Repeat([]string{loadStores}, position-2)...)
			op := parseOp(b, loadStores)
			for b.Loop() {
				request(b, log.dir, op, log.state)
				b.StopTimer()
				check(b, log.Restore(b.Context(), listingOf(log.state)))
				b.StartTimer()
			}
			b.ReportMetric(float64(Footprint(log.state.Files))/(1<<20), "MB-on-disk")
		})
	}
}

func BenchmarkAppendToTheMostPartitions(b *testing.B) {
	table := newBench(b, createPartitioned(sandbox.Int, sandbox.Identity))
	values := make([]string, table.limits.Partitions)
	for i := range values {
		values[i] = strconv.Itoa(i)
	}
	op := parseOp(b, appendValues(values...))
	b.ReportAllocs()
	for b.Loop() {
		request(b, table.dir, op, table.state)
		b.StopTimer()
		check(b, table.Restore(b.Context(), listingOf(table.state)))
		b.StartTimer()
	}
}

// BenchmarkReadWideFilesAnew decodes 100 one-row files of 100 columns, with nothing remembered.
func BenchmarkReadWideFilesAnew(b *testing.B) {
	var columns, rows []string
	for i := range 100 {
		columns = append(columns, fmt.Sprintf(`{"name":"c%d","type":"int"}`, i))
	}
	for n := range 100 {
		var cells []string
		for i := range columns {
			cells = append(cells, fmt.Sprintf(`"c%d":%d`, i, n+i))
		}
		rows = append(rows, "{"+strings.Join(cells, ",")+"}")
	}
	table := newBench(b, `{"op":"create_table","table":"a.b","columns":[`+strings.Join(columns, ",")+`],"partition_by":[{"column":"c0","transform":"identity"}]}`)
	table.run(`{"op":"append","rows":[` + strings.Join(rows, ",") + `]}`)
	b.ReportAllocs()
	for b.Loop() {
		_, err := inspect.NewReader(tableFiles{table.root}, inspect.NewCache()).Observe(b.Context(), table.state, len(rows))
		check(b, err)
	}
}
