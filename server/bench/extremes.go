package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// wideColumns is the most columns that a table may have.
const wideColumns = 100

func joined(count int, item func(int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ",")
}

func logOf(ops ...string) string { return `{"version":2,"ops":[` + strings.Join(ops, ",") + `]}` }

// run sends one op as a script does, and gets the state with all its rows.
func (s *student) run(ctx context.Context, op string) (string, error) {
	return s.send(ctx, http.MethodPost, "/lab/ops", op, "Content-Type", "application/json")
}

// withRows fails a request unless its reply has a state of that many rows.
func withRows(count int, request func() (string, error)) func() (string, error) {
	return func() (string, error) {
		reply, err := request()
		if err == nil && !strings.Contains(reply, fmt.Sprintf(`"row_count":%d`, count)) {
			err = fmt.Errorf("no table of %d rows in %.200s", count, reply)
		}
		return reply, err
	}
}

// wideSheet imports a sheet with a digit in each cell, which is the most cells for its size.
func wideSheet(ctx context.Context, server *target) error {
	const rows = 17_000
	var csv strings.Builder
	csv.WriteString(joined(wideColumns, func(i int) string { return fmt.Sprint("c", i) }) + "\n")
	for row := range rows {
		csv.WriteString(joined(wideColumns, func(i int) string { return fmt.Sprint((row*7 + i*row/3 + i) % 10) }) + "\n")
	}
	s := newStudent(server)
	defer s.leave()
	var c cost
	err := c.once(ctx, server, withRows(rows, func() (string, error) {
		return s.send(ctx, http.MethodPost, "/lab/import?into=new", csv.String(), "Content-Type", "text/csv")
	}))
	if err == nil {
		fmt.Printf("a CSV of %.1f MB: %v; target 4 CPU s: %s\n", float64(csv.Len())/1e6, c, within(c.cpu, 4*time.Second))
	}
	return err
}

// manyFiles works on a wide table that has a file for each row.
func manyFiles(ctx context.Context, server *target) error {
	const appends, partitions = 10, 100
	column := func(i int) string { return fmt.Sprintf(`{"name":"c%d","type":"int"}`, i) }
	written := 0 // no two files are alike, since the server would decode only one of them
	row := func(partition int) string {
		written++
		return fmt.Sprintf(`{"c0":%d,%s}`, partition, joined(wideColumns-1, func(i int) string { return fmt.Sprintf(`"c%d":%d`, i+1, written+i) }))
	}
	s := newStudent(server)
	defer s.leave()
	_, err := s.load(ctx, logOf(
		`{"op":"create_table","table":"a.b","columns":[`+joined(wideColumns, column)+`],"partition_by":[{"column":"c0","transform":"identity"}]}`,
		joined(appends, func(int) string { return `{"op":"append","rows":[` + joined(partitions, row) + `]}` }),
	))
	var op, widening, state cost
	for i := 0; i < 3 && err == nil; i++ {
		rename := fmt.Sprintf(`{"op":"rename_column","name":"c%d","to":"d%[1]d"}`, i+1)
		widen := fmt.Sprintf(`{"op":"update_column","name":"d%d","type":"long"}`, i+1)
		err = errors.Join(
			op.once(ctx, server, withRows(appends*partitions, func() (string, error) { return s.run(ctx, rename) })),
			widening.once(ctx, server, withRows(appends*partitions, func() (string, error) { return s.run(ctx, widen) })),
			state.once(ctx, server, withRows(appends*partitions, func() (string, error) { return s.get(ctx, "/lab/state.json") })),
		)
	}
	if err == nil {
		fmt.Printf("a rename:   %v; target 1 s: %s\n", op, within(op.wall, time.Second))
		fmt.Printf("a widening: %v; target 1 s: %s\n", widening, within(widening.wall, time.Second))
		fmt.Printf("state.json: %v; target 1 s: %s\n", state, within(state.wall, time.Second))
	}
	return err
}

// typedAppends makes the calls that the editor's pyiceberg makes for a loop of appends.
func typedAppends(ctx context.Context, server *target) error {
	const appends = 299
	s := newStudent(server)
	defer s.leave()
	if _, err := s.load(ctx, logOfAppends(0)); err != nil {
		return err
	}
	var answer struct {
		Logged  int
		Version struct{ Path string }
	}
	var c cost
	err := c.measure(ctx, server, 1, func(int) error {
		for i := range appends {
			call := fmt.Sprintf(`{"do":"run","run":"0123456789abcdef0123456789abcdef","logged":%d,"version":%q,"op":%s}`, i, answer.Version.Path, appendOneRow)
			reply, err := s.send(ctx, http.MethodPost, "/lab/code/call", call, "Content-Type", "application/json")
			if err := errors.Join(err, json.Unmarshal([]byte(reply), &answer)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	fmt.Printf("%d appends: %v; target 8 s: %s\n", appends, c, within(c.wall, 8*time.Second))
	_, err = withRows(appends, func() (string, error) { return s.get(ctx, "/lab/state.json") })()
	return err
}

// manyBranches adds columns to a table of many nested values, which are counted for each branch.
func manyBranches(ctx context.Context, server *target) error {
	row := `{"v":[` + joined(100, func(i int) string { return fmt.Sprint(i) }) + `]}`
	ops := []string{
		`{"op":"create_table","table":"a.b","columns":[{"name":"v","type":"list<int>"}]}`,
		`{"op":"append","rows":[` + joined(1900, func(int) string { return row }) + `]}`,
	}
	branches := joined(20, func(i int) string { return fmt.Sprintf(`{"op":"create_branch","name":"b%d"}`, i) })
	plain, branched := newStudent(server), newStudent(server)
	defer plain.leave()
	defer branched.leave()
	_, plainErr := plain.load(ctx, logOf(ops...))
	_, err := branched.load(ctx, logOf(append(ops, branches)...))
	err = errors.Join(err, plainErr)
	var none, twenty cost
	for i := 0; i < 7 && err == nil; i++ {
		add := fmt.Sprintf(`{"op":"add_column","name":"c%d","type":"int"}`, i)
		err = errors.Join(
			none.once(ctx, server, func() (string, error) { return plain.run(ctx, add) }),
			twenty.once(ctx, server, func() (string, error) { return branched.run(ctx, add) }),
		)
	}
	if err == nil {
		const noise = 1.25
		ratio := twenty.cpu.median() / none.cpu.median()
		fmt.Printf("no branch:   %v\n20 branches: %v\n%.1f times the CPU time; target the same: %s\n", none, twenty, ratio, verdict(ratio <= noise))
	}
	return err
}
