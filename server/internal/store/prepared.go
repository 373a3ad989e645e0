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

// statement returns a query's statement, or nil if it is not prepared. The transaction holds
// the writer's only connection, so a new query is prepared after it has ended. One with no
// arguments never is, since it may be a migration or a pragma.
func (t *transaction) statement(query string, args []any) *sql.Stmt {
	if kept, found := t.writer.prepared.Load(query); found {
		return t.tx.StmtContext(t.ctx, kept.(*sql.Stmt))
	}
	if len(args) > 0 {
		t.unprepared = append(t.unprepared, query)
	}
	return nil
}
