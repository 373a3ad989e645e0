package query

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
)

// run is a query's private database. It is in memory, and so is whatever it sorts.
type run struct {
	*binder
	db      *sql.DB
	conn    *sql.Conn
	tables  []string // that a later statement will read
	created int
	handles []int64
	held    int64 // the bytes that Go has given to the current statement, or kept for it
	failure error // of a Go function, of which SQLite keeps only the text
	reads   []Read
}

// The allocator rounds a page and its header up to a power of two. With large pages, most of
// that waste is never touched.
const pageSize = 16 << 10

func (r *run) open() {
	var err error
	r.db, err = sql.Open(driverName, ":memory:")
	must(err)
	r.conn, err = r.db.Conn(r.ctx)
	must(err)
	_, err = sqlite.Limit(r.conn, sqlite3.SQLITE_LIMIT_ATTACHED, 0)
	must(err)
	r.exec(fmt.Sprintf("PRAGMA temp_store = MEMORY; PRAGMA journal_mode = OFF; PRAGMA page_size = %d; PRAGMA max_page_count = %d; BEGIN", pageSize, r.Limits.Bytes/pageSize))
}

func (r *run) close() {
	// Nothing is lost if a database in memory fails to close.
	if r.conn != nil {
		_ = r.conn.Close()
	}
	if r.db != nil {
		_ = r.db.Close()
	}
	for _, handle := range r.handles {
		routines.Delete(handle)
	}
}

// checkSQLite gives up on an error from SQLite, with its real cause.
func (r *run) checkSQLite(err error) {
	if cause, fromSQLite := errors.AsType[*sqlite.Error](err); fromSQLite && cause.Code() == sqlite3.SQLITE_FULL {
		err = r.tooLarge()
	}
	must(r.failure)
	must(err)
}

func (r *run) exec(text string) {
	r.held = 0
	_, err := r.conn.ExecContext(r.ctx, text)
	r.checkSQLite(err)
}

func (r *run) newTable() string {
	r.created++
	return fmt.Sprint("t", r.created)
}

// store runs a SELECT into a new table. It drops the tables from that position on, which were its inputs.
func (r *run) store(text string, inputs int) source {
	stored := source{text: r.newTable()}
	text = "CREATE TABLE " + stored.text + " AS " + text
	for _, input := range r.tables[inputs:] {
		text += "; DROP TABLE " + input
	}
	r.exec(text)
	r.tables = append(r.tables[:inputs], stored.text)
	r.checkSQLite(r.conn.QueryRowContext(r.ctx, "SELECT count(*) FROM "+stored.text).Scan(&stored.rows))
	r.checkStepRows(stored.rows)
	return stored
}

// load stores the needed columns of some rows.
func (r *run) load(columns []*column, needed columnSet, rows [][]any, read func(spark.Type, any) any) source {
	r.checkStepRows(len(rows))
	var kept []int
	declared := []string{"unused"}
	for i, c := range columns {
		if needed[c] {
			kept, declared = append(kept, i), append(declared, c.String())
		}
	}
	table := r.newTable()
	r.exec("CREATE TABLE " + table + " (" + strings.Join(declared, ", ") + ")")
	r.tables = append(r.tables, table)
	insert, err := r.conn.PrepareContext(r.ctx, "INSERT INTO "+table+" VALUES (NULL"+strings.Repeat(", ?", len(kept))+")")
	r.checkSQLite(err)
	defer insert.Close()
	// Watching a context would take a goroutine for each row.
	unwatched, values := context.WithoutCancel(r.ctx), make([]any, len(kept))
	for _, row := range rows {
		r.checkTime()
		for n, i := range kept {
			values[n] = encode(read(columns[i].typ, row[i]))
		}
		_, err := insert.ExecContext(unwatched, values...)
		r.checkSQLite(err)
	}
	return source{table, len(rows)}
}

// rows runs a plan and returns its result.
func (r *run) rows(result named) (rows [][]sandbox.Value) {
	columns := columnsOf(result.fields)
	stored := r.source(result.relation, setOf(columns...))
	if stored.rows > r.Limits.Rows {
		fail(r.at.Refuse(TooManyRows, "limit", r.Limits.Rows))
	}
	// A column that the result repeats is read once, so that it is counted before it is copied.
	distinct, cells := setOf(columns...).sorted(), map[*column]*any{}
	targets := each(distinct, func(c *column) any { cells[c] = new(any); return cells[c] })
	found, err := r.conn.QueryContext(r.ctx, selecting(setOf(columns...), nil)+stored.text)
	r.checkSQLite(err)
	defer found.Close()
	for r.held = 0; found.Next(); {
		r.checkSQLite(found.Scan(targets...))
		rows = append(rows, each(columns, func(c *column) sandbox.Value {
			v := decode(c.typ.Kind, *cells[c])
			r.hold(&r.held, spark.Size(v))
			return c.typ.Spell(v)
		}))
	}
	r.checkSQLite(found.Err())
	return rows
}

// notANumber stands for NaN, which SQLite would turn into a null. As text it equals itself
// and follows every number, as NaN does in Spark.
const notANumber = "NaN"

// encode returns a value in a form that SQLite compares and sorts as Spark does.
func encode(v any) any {
	switch held := v.(type) {
	case float64:
		if math.IsNaN(held) {
			return notANumber
		}
	case *big.Int, []any:
		return spark.AppendKey(nil, v)
	}
	return v
}

func decode(kind spark.Kind, v any) any {
	switch stored := v.(type) {
	case int64:
		if kind == spark.Boolean {
			return stored != 0
		}
	case string:
		if kind == spark.Float || kind == spark.Double {
			return math.NaN()
		}
	case []byte:
		v, _ = spark.CutKey(stored)
	}
	return v
}
