package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

//go:embed reference_spark.py
var referenceInSpark string

// addColumnSQL is the three steps of add-column, with the reads that their code prints.
var addColumnSQL = [][]string{
	{"CREATE TABLE kiosko.stores (store_id STRING NOT NULL, store_name STRING NOT NULL, city STRING NOT NULL) USING iceberg"},
	{
		"INSERT INTO kiosko.stores VALUES ('S01', 'Kiosko Centro', 'Bogota'), ('S02', 'Kiosko Norte', 'Lima'), ('S03', 'Kiosko Sur', 'Santiago')",
		"SELECT * FROM kiosko.stores", "SELECT file_path FROM kiosko.stores.files",
	},
	{"ALTER TABLE kiosko.stores ADD COLUMN country STRING", "SELECT * FROM kiosko.stores", "SELECT file_path FROM kiosko.stores.files"},
}

// sqlAgainstSpark alternates between the two in short rounds, as stepsAgainstPyIceberg does.
func sqlAgainstSpark(ctx context.Context, server *target) (err error) {
	const warmUp, rounds = 3, 8
	java, err := startReference(ctx, referenceInSpark, server.dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, java.stop()) }()
	statements, _ := json.Marshal(slices.Concat(addColumnSQL...)) // they are text

	var spark, pages, answers cost
	for round := range rounds {
		if round == warmUp {
			spark, pages, answers = cost{}, cost{}, cost{}
		}
		for range perRound {
			if err := java.time(&spark, string(statements)); err != nil {
				return err
			}
		}
		if err := errors.Join(timeSQL(ctx, server, &pages, (*student).typeSQL), timeSQL(ctx, server, &answers, (*student).postSQL)); err != nil {
			return err
		}
	}
	ratio := spark.wall.median() / pages.wall.median()
	fmt.Printf("warm Spark: %7.3f s\n", spark.wall.median()/1000)
	fmt.Printf("Témpano:    %v: %.1f times faster; target 10: %s\n", pages, ratio, verdict(ratio >= 10))
	fmt.Printf("as JSON:    %v: %.1f times faster\n", answers, spark.wall.median()/answers.wall.median())
	return nil
}

// typeSQL gets the page's fragments, with the verdict and the picture.
func (s *student) typeSQL(ctx context.Context, text string) error {
	page, err := s.press(ctx, "/lab/sql", "sql="+url.QueryEscape(text))
	if err == nil && !strings.Contains(page, "data-verdict") {
		err = fmt.Errorf("the reply to %s has no verdict", text)
	}
	return err
}

func (s *student) postSQL(ctx context.Context, text string) error {
	body, _ := json.Marshal(map[string]string{"sql": text}) // it is text
	_, err := s.send(ctx, http.MethodPost, "/lab/sql", string(body), "Content-Type", "application/json")
	return err
}

// timeSQL times a round of new students, who have the lab open, through the three steps.
func timeSQL(ctx context.Context, server *target, c *cost, run func(*student, context.Context, string) error) error {
	students := make([]*student, perRound)
	for i := range students {
		students[i] = newStudent(server)
		defer students[i].leave()
		// This makes the table that a lab starts with, which is no part of the lesson.
		if err := students[i].postSQL(ctx, "SHOW TABLES"); err != nil {
			return err
		}
	}
	return c.measure(ctx, server, perRound, func(i int) error {
		for _, step := range addColumnSQL {
			if err := run(students[i], ctx, strings.Join(step, ";\n")); err != nil {
				return err
			}
		}
		return nil
	})
}
