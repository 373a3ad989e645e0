package store

import (
	"context"
	"database/sql"
	"sync"
)

// readPool is the connections that only read. It keeps each query prepared, because
// parsing them again takes about a tenth of a step's time. The queries are constants, so they are few.
type readPool struct {
	*sql.DB
	prepared sync.Map // of a query's text to its *sql.Stmt
}

func (p *readPool) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if kept, found := p.prepared.Load(query); found {
		return kept.(*sql.Stmt), nil
	}
	stmt, err := p.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if kept, found := p.prepared.LoadOrStore(query, stmt); found {
		return kept.(*sql.Stmt), stmt.Close()
	}
	return stmt, nil
}

func (p *readPool) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	stmt, err := p.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return stmt.QueryContext(ctx, args...)
}

func (p *readPool) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	stmt, err := p.prepare(ctx, query)
	if err != nil {
		return p.DB.QueryRowContext(ctx, query, args...) // only the pool can put the error in a row
	}
	return stmt.QueryRowContext(ctx, args...)
}
