package sql

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/inspect"
	"tempano/sandbox/sql/query"
	"tempano/sandbox/sql/syntax"
)

// relation finds what a query names in FROM.
func (s *session) relation(_ context.Context, ref query.Reference) (query.Table, error) {
	if view, found := s.views[strings.ToLower(ref.String())]; found && ref.Version == nil && ref.Time == nil {
		return s.readView(ref.Last(), view)
	}
	t, err := s.findTable(ref.Name)
	if err != nil {
		return query.Table{}, err
	}
	op, err := t.scanOp(ref)
	if err != nil {
		return query.Table{}, err
	}
	scan, err := s.scan(t, op)
	if err != nil {
		return query.Table{}, err
	}
	if !isMetatable(t.suffix) {
		return s.rowsOf(t, op, scan.Schema())
	}
	if err := checkReserved(scan.Schema()); err != nil && strings.EqualFold(t.suffix, "changes") {
		return query.Table{}, err
	}
	metatable, err := scan.Metatable(strings.ToLower(t.suffix))
	return query.Table{Name: t.fullName(), Schema: metatable.Schema, Scan: func(ctx context.Context, _ string, _ int) (sandbox.ScanResult, error) {
		rows, err := collect(ctx, metatable)
		return sandbox.ScanResult{Rows: rows}, err
	}}, err
}

func collect(ctx context.Context, metatable inspect.Metatable) (rows [][]sandbox.Value, err error) {
	bytes := 0
	err = metatable.Each(ctx, func(named sandbox.Row) error {
		row := make([]sandbox.Value, len(metatable.Schema))
		for i, field := range metatable.Schema {
			row[i] = named[field.Name]
		}
		if rows, bytes = append(rows, row), bytes+weight(row); bytes > scriptBytes {
			return sandbox.Refuse(MetadataTooLarge, "limit", sandbox.ByteSize(scriptBytes))
		}
		return nil
	})
	return rows, err
}

// scanOp returns the scan of the snapshot that a reference chooses, by its suffix or by AS OF.
func (t table) scanOp(ref query.Reference) (op sandbox.Op, err error) {
	op = t.op(sandbox.Scan)
	if selected := t.suffix != "" && !isMetatable(t.suffix); selected && (ref.Version != nil || ref.Time != nil) {
		return op, ref.Refuse(sandbox.RefAndSnapshot)
	}
	version, moment := "", ref.Time
	if ref.Version != nil {
		version = ref.Version.Text
	}
	for _, prefix := range selectors {
		if rest, found := strings.CutPrefix(t.suffix, prefix); found {
			version = rest
		}
	}
	number, notNumber := strconv.ParseInt(version, 10, 64)
	switch {
	case strings.HasPrefix(t.suffix, timePrefix) && notNumber == nil:
		moment = new(time.UnixMilli(number))
	case notNumber == nil && !strings.HasPrefix(t.suffix, branchPrefix) && !strings.HasPrefix(t.suffix, tagPrefix):
		op.Snapshot, err = t.position(version)
	case version != "" || ref.Version != nil:
		op.Ref, err = version, t.checkRef(version)
	}
	if moment != nil {
		id := t.CurrentAt(*moment)
		if id == "" {
			return op, tooEarly(*moment)
		}
		op.Snapshot, err = t.position(id)
	}
	return op, err
}

func tooEarly(moment time.Time) error {
	return sandbox.Refuse(TooEarly, "time", moment.UTC().Format(time.DateTime))
}

// position returns what ops call the snapshot with that id.
func (t table) position(id string) (*int, error) {
	if position := t.SnapshotPosition(id); position > 0 {
		return &position, nil
	}
	var ids []string
	for _, snapshot := range t.Snapshots {
		ids = append(ids, snapshot.ID)
	}
	suggestion := syntax.Nearest(id, ids)
	// Delta Lake counts its versions, and students expect the same.
	if i := slices.IndexFunc(t.Snapshots, func(s sandbox.Snapshot) bool { return strconv.Itoa(s.Position) == id }); i >= 0 {
		suggestion = ids[i]
	}
	return nil, sandbox.Refuse(NoSuchSnapshot, "id", id, "table", t.name, "suggestion", suggestion)
}

// findRef also finds main, whose snapshot is "" until the first write.
func (t table) findRef(name string) (sandbox.Ref, bool) {
	if name == sandbox.MainBranch {
		return sandbox.Ref{Name: name, Kind: sandbox.Branch, Snapshot: t.State.CurrentSnapshot}, true
	}
	return t.Ref(name)
}

func (t table) checkRef(name string) error {
	if _, found := t.findRef(name); found {
		return nil
	}
	names := []string{sandbox.MainBranch}
	for _, ref := range t.Refs {
		names = append(names, ref.Name)
	}
	return sandbox.Refuse(sandbox.NoSuchRef, "name", name, "refs", sandbox.List(names))
}

func (s *session) scan(t table, op sandbox.Op) (inspect.Scan, error) {
	where, refusal := filter.Parse(op.Where, s.limits)
	if refusal != nil {
		return inspect.Scan{}, refusal
	}
	return t.Scan(inspect.Query{Where: where, Snapshot: op.Snapshot, Ref: op.Ref, With: op.With})
}

// metadataColumns returns those that Spark has for the table, in its order.
func (t table) metadataColumns() (sandbox.Schema, error) {
	partition, err := t.PartitionFields()
	columns := sandbox.Schema{{Name: sandbox.SpecIDColumn, Type: sandbox.Int}, sandbox.Field{Name: sandbox.PartitionColumn}.Nest(sandbox.StructFamily, partition)}
	for _, column := range sandbox.MetadataColumns() {
		if t.FormatVersion >= 3 || sandbox.LineageColumns().Index(column.Name) < 0 {
			columns = append(columns, column)
		}
	}
	return columns, err
}

// rowsOf offers a table's rows, and then the metadata columns that the statement may need.
func (s *session) rowsOf(t table, op sandbox.Op, schema sandbox.Schema) (query.Table, error) {
	all, err := t.metadataColumns()
	var stored, placed sandbox.Schema
	for _, column := range all {
		switch {
		case schema.Index(column.Name) >= 0 || !s.needed[column.Name]:
		case column.Name != sandbox.SpecIDColumn && column.Name != sandbox.PartitionColumn:
			stored = append(stored, column)
		case column.Name == sandbox.SpecIDColumn || len(column.Children()) > 0:
			placed = append(placed, column)
		}
	}
	if stored != nil {
		op.With = stored.Names()
	}
	read := func(ctx context.Context, where string, enough int) (found sandbox.ScanResult, err error) {
		if err := checkReserved(slices.Concat(schema, t.State.Schema)); err != nil {
			return found, err
		}
		op.Where = where
		scan, err := s.scan(t, op)
		if err == nil {
			found, err = scan.First(enough).Run(ctx)
		}
		if err == nil && placed != nil {
			err = addPlacements(ctx, scan, found, placed)
		}
		cost := found
		cost.Rows = nil
		const perFile = 300 // bytes, for its path, its reason and its range
		s.resultBytes += perFile * (len(cost.Opened) + len(cost.Skipped))
		s.result.Reads = append(s.result.Reads, TableRead{t.name, op, cost})
		return found, err
	}
	return query.Table{Name: t.fullName(), Schema: slices.Concat(schema, stored, placed), Hidden: len(stored) + len(placed), Scan: read}, err
}

var metadataWord = regexp.MustCompile(`\b_\w+`)

// metadataWords returns the words of a statement that may name a metadata column. Only
// those columns are read.
func metadataWords(text string) map[string]bool {
	words := map[string]bool{}
	for _, word := range metadataWord.FindAllString(text, -1) {
		words[strings.ToLower(word)] = true
	}
	return words
}

func addPlacements(ctx context.Context, scan inspect.Scan, found sandbox.ScanResult, columns sandbox.Schema) error {
	placements, err := scan.Placements(ctx)
	rows := found.Rows
	for i, file := range found.Opened {
		values := map[string]sandbox.Value{sandbox.SpecIDColumn: placements[file].SpecID, sandbox.PartitionColumn: placements[file].Partition}
		for n := range found.Matched[i] {
			for _, column := range columns {
				rows[n] = append(rows[n], values[column.Name])
			}
		}
		rows = rows[found.Matched[i]:]
	}
	return err
}
