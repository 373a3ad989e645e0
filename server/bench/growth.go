package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// reportGrowth compares two costs whose sizes differ tenfold.
func reportGrowth(smallName string, small cost, largeName string, large cost) {
	time, memory := large.wall.median()/small.wall.median(), large.memory.median()/small.memory.median()
	fmt.Printf("%-12s %7.1f ms, %6.1f MB allocated\n", smallName, small.wall.median(), small.memory.median())
	fmt.Printf("%-12s %7.1f ms, %6.1f MB allocated\n", largeName, large.wall.median(), large.memory.median())
	fmt.Printf("%.1f times the time and %.1f times the memory; target 10: %s\n", time, memory, verdict(time <= 10 && memory <= 10))
}

// longLog is all appends, the worst case: each adds a snapshot and four files.
// Ops 30 and 300 are each run, and undone, several times.
func longLog(ctx context.Context, server *target) error {
	const repeats = 15
	costs := map[int]*cost{30: {}, 300: {}}
	form := url.Values{"op": {"append"}, "row.0.store_id": {"S04"}, "row.0.store_name": {"Tienda"}, "row.0.city": {"Lima"}}.Encode()
	for n, c := range costs {
		s := newStudent(server)
		defer s.leave()
		if _, err := s.load(ctx, logOfAppends(n-2)); err != nil {
			return err
		}
		for range repeats {
			err := c.once(ctx, server, func() (string, error) { return s.press(ctx, "/lab/ops", form) })
			if _, undoErr := s.press(ctx, "/lab/undo", ""); errors.Join(err, undoErr) != nil {
				return errors.Join(err, undoErr)
			}
		}
	}
	reportGrowth("op 30", *costs[30], "op 300", *costs[300])
	return nil
}

func largeImport(ctx context.Context, server *target) error {
	const repeats = 5
	costs := map[int]*cost{2_000: {}, 20_000: {}}
	for range repeats {
		for rows, c := range costs {
			if err := importOnce(ctx, server, rows, c); err != nil {
				return err
			}
		}
	}
	reportGrowth("2,000 rows", *costs[2_000], "20,000 rows", *costs[20_000])
	return nil
}

func importOnce(ctx context.Context, server *target, rows int, c *cost) error {
	const create = `{"version":1,"ops":[{"op":"create_table","table":"kiosko.sales","columns":[{"name":"id","type":"long"},
		{"name":"store","type":"string"},{"name":"day","type":"date"},{"name":"amount","type":"decimal(9,2)"},{"name":"paid","type":"boolean"}]}]}`
	s := newStudent(server)
	defer s.leave()
	if _, err := s.load(ctx, create); err != nil {
		return err
	}
	var csv strings.Builder
	csv.WriteString("id;store;day;amount;paid\r\n")
	for i := range rows {
		fmt.Fprintf(&csv, "%d;Kiosko %d;%02d/03/2024;%d,50;sí\r\n", i, i%40, 1+i%28, i)
	}
	form := url.Values{"text": {csv.String()}}.Encode()
	return c.once(ctx, server, func() (string, error) { return s.press(ctx, "/lab/import", form) })
}
