package store

import (
	"context"
	"database/sql"
	"sync"
)

// pool is some connections. It keeps each query prepared, because parsing them again takes
// more than a tenth of a step's time. The queries are constants, so they are few.
type pool struct {
	*sql.DB
	prepared sync.Map // of a query's text to its *sql.Stmt
}

func (p *pool) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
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

func (p *pool) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	stmt, err := p.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return stmt.QueryContext(ctx, args...)
}

func (p *pool) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	stmt, err := p.prepare(ctx, query)
	if err != nil {
		return p.DB.QueryRowContext(ctx, query, args...) // only the pool can put the error in a row
	}
	return stmt.QueryRowContext(ctx, args...)
}

// inTransaction returns a query's statement, or nil if it is not prepared yet. The transaction
// holds the pool's only connection, so the caller prepares that one after it has ended.
func (p *pool) inTransaction(ctx context.Context, tx *sql.Tx, query string) *sql.Stmt {
	if kept, found := p.prepared.Load(query); found {
		return tx.StmtContext(ctx, kept.(*sql.Stmt))
	}
	return nil
}
