package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"tempano/sandbox"
)

// fullTableQueries joins and groups a table of the most rows, and then asks for too much.
func fullTableQueries(ctx context.Context, server *target) error {
	const (
		rows, stores, cities = 20_000, 200, 20

		report = `SELECT city, count(*), sum(qty * price) AS total FROM a.sales JOIN a.stores USING (store) GROUP BY city ORDER BY total DESC`
		excess = `SELECT count(*) FROM a.sales x, a.sales y, a.sales z`
	)
	s := newStudent(server)
	defer s.leave()
	_, err := s.load(ctx, logOf(
		`{"op":"create_table","table":"a.stores","columns":[{"name":"store","type":"string"},{"name":"city","type":"string"}]}`,
		`{"op":"append","rows":[`+joined(stores, func(i int) string { return fmt.Sprintf(`{"store":"S%d","city":"C%d"}`, i, i%cities) })+`]}`,
		`{"op":"create_table","table":"a.sales","columns":[{"name":"store","type":"string"},{"name":"qty","type":"int"},{"name":"price","type":"decimal(10,2)"}]}`,
		`{"op":"append","table":"a.sales","rows":[`+joined(rows, func(i int) string {
			return fmt.Sprintf(`{"store":"S%d","qty":%d,"price":"%d.%02d"}`, i%stores, i%7, i%50, i%97)
		})+`]}`,
	))
	// ask fails unless the reply has that text.
	ask := func(query, want string) func() (string, error) {
		return func() (string, error) {
			reply, err := s.send(ctx, http.MethodPost, "/lab/sql", `{"sql":`+sandbox.JSONText(query)+`}`, "Content-Type", "application/json")
			if !strings.Contains(reply, want) {
				return reply, errors.Join(err, fmt.Errorf("no %s in %.200s", want, reply))
			}
			return reply, nil
		}
	}
	var answered, refused cost
	for i := 0; i < 5 && err == nil; i++ {
		err = errors.Join(
			answered.once(ctx, server, ask(report, fmt.Sprintf(`["C0",%d,`, rows/cities))),
			refused.once(ctx, server, ask(excess, "sql_too_many_step_rows")),
		)
	}
	if err == nil {
		fmt.Printf("a join with grouping: %v; target 1 s: %s\n", answered, within(answered.wall, time.Second))
		fmt.Printf("a refused cross join: %v; target 1 s: %s\n", refused, within(refused.wall, time.Second))
	}
	return err
}
