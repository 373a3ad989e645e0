package store

import (
	"context"
	"database/sql"
	"strings"
)

// Footprint is what is known of a log without decoding it. Undone ops count too.
type Footprint struct {
	Bytes int64
	// Records is the most rows and structs that the log can hold.
	Records int64
	// SchemaBytes are those of the ops without rows, which hold every name and default.
	SchemaBytes int64
}

// Footprints measures each of a student's logs, by its scope.
func (s *Store) Footprints(ctx context.Context, student string) (map[string]Footprint, error) {
	// A long op is taken to declare a struct, so that it need not be read.
	const columns = `scope, row_count, bytes, CASE WHEN row_count > 0 THEN 0 WHEN bytes > 65536 THEN 1 ELSE instr(head, 'struct') END,
		iif(bytes <= 65536 AND instr(head, '{"op":"generate_orders"') = 1 AND refusal IS NULL, CAST(head AS TEXT) ->> 'count', 0)`
	sizes := map[string]Footprint{}
	err := s.each(ctx, "measuring logs", func(rows *sql.Rows) error {
		var scope string
		var size Footprint
		var nested bool
		var generated int64
		err := rows.Scan(&scope, &size.Bytes, &size.Records, &size.SchemaBytes, &nested, &generated)
		if nested {
			size.Records = (size.Bytes - size.SchemaBytes) / int64(len("{},"))
		}
		size.Records += generated
		sizes[scope] = size
		return err
	}, `WITH all_ops (scope, row_count, bytes, structs, generated) AS (
			SELECT `+columns+` FROM logs JOIN ops ON ops.log = logs.id WHERE student = ?1 UNION ALL
			SELECT `+columns+` FROM logs JOIN undone_ops ON undone_ops.log = logs.id WHERE student = ?1)
		SELECT scope, sum(bytes), sum(row_count), sum(iif(row_count = 0, bytes, 0)), max(structs) > 0, ifnull(sum(generated), 0) FROM all_ops GROUP BY scope`, student)
	return sizes, err
}

// SharedBytes returns the length of a link's log, or 0.
func (s *Store) SharedBytes(ctx context.Context, code string) (bytes int64, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT length(log) FROM shares WHERE code = ?`, strings.ToLower(code)).Scan(&bytes)
	return bytes, wrap("measuring a shared log", ignoreNoRows(err))
}

// SavedLabBytes returns the length of a student's longest saved lab, or 0.
func (s *Store) SavedLabBytes(ctx context.Context, student string) (bytes int64, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT ifnull(max(length(log)), 0) FROM saved_labs WHERE student = ?`, student).Scan(&bytes)
	return bytes, wrap("measuring saved labs", err)
}
