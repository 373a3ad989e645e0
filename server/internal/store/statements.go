package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"

	"modernc.org/sqlite"
)

// Keeping parsed queries saves about 8% of BenchmarkThreeSteps. database/sql cannot
// prepare one while a transaction holds the only connection, so each connection
// keeps its own. No query with arguments is built from a student's text, which
// bounds how many there are.

// connector opens connections that keep their statements.
type connector struct{ source string }

func (connector) Driver() driver.Driver { return &sqlite.Driver{} }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	opened, err := c.Driver().Open(c.source)
	if err != nil {
		return nil, err
	}
	inner, ok := opened.(sqliteConnection)
	if !ok {
		return nil, errors.Join(fmt.Errorf("unexpected connection %T", opened), opened.Close())
	}
	return &connection{inner, map[string]statement{}}, nil
}

type sqliteConnection interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ExecerContext
	driver.QueryerContext
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

type connection struct {
	sqliteConnection
	statements map[string]statement
}

func (c *connection) prepared(query string) (statement, error) {
	if kept, ok := c.statements[query]; ok {
		return kept, nil
	}
	prepared, err := c.Prepare(query)
	if err != nil {
		return nil, err
	}
	kept, ok := prepared.(statement)
	if !ok {
		return nil, errors.Join(fmt.Errorf("unexpected statement %T", prepared), prepared.Close())
	}
	c.statements[query] = kept
	return kept, nil
}

// ExecContext leaves alone what has no arguments: pragmas and migrations.
func (c *connection) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if len(args) == 0 {
		return c.sqliteConnection.ExecContext(ctx, query, args)
	}
	kept, err := c.prepared(query)
	if err != nil {
		return nil, err
	}
	return kept.ExecContext(ctx, args)
}

func (c *connection) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	if len(args) == 0 {
		return c.sqliteConnection.QueryContext(ctx, query, args)
	}
	kept, err := c.prepared(query)
	if err != nil {
		return nil, err
	}
	// The queries are too short to be worth the goroutine that would interrupt them.
	return kept.QueryContext(context.WithoutCancel(ctx), args)
}

func (c *connection) Close() (err error) {
	for _, kept := range c.statements {
		err = errors.Join(err, kept.Close())
	}
	return errors.Join(err, c.sqliteConnection.Close())
}
