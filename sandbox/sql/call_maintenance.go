package sql

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// Parameters that only say how Spark shares out the work are taken, and change nothing.
func init() {
	procedures["expire_snapshots"] = procedure{
		parameters: "older_than: timestamptz, retain_last: int, max_concurrent_deletes: int, stream_results: boolean, snapshot_ids: list<long>, clean_expired_metadata: boolean",
		lacking:    "clean_expired_metadata",
		run:        (*session).expireSnapshots,
	}
	procedures["remove_orphan_files"] = procedure{
		parameters: `older_than: timestamptz, location: string, dry_run: boolean, max_concurrent_deletes: int, file_list_view: string,
			equal_schemes: map<string, string>, equal_authorities: map<string, string>, prefix_mismatch_mode: string, prefix_listing: boolean, stream_results: boolean`,
		lacking: "location file_list_view equal_schemes equal_authorities prefix_mismatch_mode",
		run:     (*session).removeOrphanFiles,
	}
	procedures["rewrite_data_files"] = procedure{
		parameters: "strategy: string, sort_order: string, options: map<string, string>, where: string, branch: string",
		run:        (*session).rewriteDataFiles,
	}
}

// Iceberg's defaults for older_than, and the least age that it lets an orphan have.
const day, snapshotAge, orphanAge = 24 * time.Hour, 5 * day, 3 * day

func (s *session) expireSnapshots(t table, args arguments) error {
	retain, _ := strconv.Atoi(cmp.Or(args.text("retain_last"), "1"))
	if retain < 1 {
		return args.locate("retain_last", sandbox.Refuse(spark.BadArgument, "function", "retain_last", "value", retain))
	}
	op := t.op(sandbox.ExpireSnapshots)
	kept := t.retained(args.time("older_than", s.env.Now.Add(-snapshotAge)).Truncate(time.Millisecond), retain)
	for _, snapshot := range t.Snapshots {
		if !kept[snapshot.ID] || slices.Contains(args.list("snapshot_ids"), snapshot.ID) {
			op.Snapshots = append(op.Snapshots, snapshot.Position)
		}
	}
	after, err := s.maintain(t, op, op.Snapshots != nil)
	if err != nil {
		return err
	}
	gone := func(kinds ...sandbox.FileKind) sandbox.Value {
		return number(len(slices.DeleteFunc(slices.Clone(t.State.Files), func(file sandbox.File) bool {
			_, left := after.File(file.Path)
			return left || !slices.Contains(kinds, file.Kind)
		})))
	}
	return s.answer(`deleted_data_files_count bigint, deleted_position_delete_files_count bigint, deleted_equality_delete_files_count bigint,
		deleted_manifest_files_count bigint, deleted_manifest_lists_count bigint, deleted_statistics_files_count bigint`,
		row(gone(sandbox.DataFile), gone(sandbox.PositionDeletes, sandbox.DeletionVectors), gone(sandbox.EqualityDeletes),
			gone(sandbox.ManifestFile), gone(sandbox.ManifestListFile), number(0)))
}

// retained follows the specification's retention policy: a tag keeps its snapshot, a branch
// its last few and its recent ones, and a snapshot of no ref stays while it is recent.
func (t table) retained(oldest time.Time, last int) map[string]bool {
	kept := map[string]bool{}
	for _, snapshot := range t.Snapshots {
		kept[snapshot.ID] = !snapshot.Time.Before(oldest)
	}
	main, _ := t.findRef(sandbox.MainBranch)
	for _, ref := range append([]sandbox.Ref{main}, t.Refs...) {
		for i, snapshot := range t.Ancestry(ref.Snapshot) {
			kept[snapshot.ID] = kept[snapshot.ID] || i == 0 || (i < last && ref.Kind == sandbox.Branch)
		}
	}
	return kept
}

// maintain applies an op if it is needed, and returns the table afterwards.
func (s *session) maintain(t table, op sandbox.Op, needed bool) (table, error) {
	if !needed {
		return t, nil
	}
	if err := s.apply(op); err != nil {
		return t, err
	}
	return s.findTable(nameAt(t.at, t.fullName()...))
}

func (s *session) removeOrphanFiles(t table, args arguments) error {
	newest := args.time("older_than", s.env.Now.Add(-orphanAge))
	if s.env.Now.Sub(newest) < day {
		return args.locate("older_than", sandbox.Refuse(OrphansTooNew))
	}
	observed, err := t.Observe(s.ctx, t.State, 0)
	if err != nil {
		return err
	}
	var old [][]sandbox.Value
	orphans := slices.DeleteFunc(observed.Files, func(file sandbox.File) bool { return !file.Stray() })
	for _, file := range orphans {
		written, err := t.Modified(file.Path)
		if err != nil {
			return err
		}
		if written.Before(newest) {
			old = append(old, row(file.Path))
		}
	}
	removes := old != nil && args.values["dry_run"] != true
	if removes && len(old) < len(orphans) { // the op takes them all
		return notOffered("remove_orphan_files(older_than => …)")
	}
	if _, err := s.maintain(t, t.op(sandbox.RemoveOrphans), removes); err != nil {
		return err
	}
	return s.answer("orphan_file_location string", old...)
}

// otherOptions begin the names of those that Spark has, and a compaction here lacks.
var otherOptions = strings.Fields(`partial-progress. max-concurrent-file-group-rewrites max-file-group- use-starting-sequence-number rewrite-job-order
	output-spec-id remove-dangling-deletes max-files-to-rewrite compression-factor shuffle-partitions-per-file`)

func (s *session) rewriteDataFiles(t table, args arguments) error {
	op, err := s.compaction(t, args)
	if err := cmp.Or(err, checkReserved(t.State.Schema)); err != nil {
		return err
	}
	after, err := s.maintain(t, op, true)
	if err != nil {
		return err
	}
	var counts map[string]string
	if after.State.CurrentSnapshot != t.State.CurrentSnapshot {
		counts = after.Table.CurrentSnapshot().Summary.Properties
	}
	bytes, err := s.rewrittenBytes(t, after)
	if err != nil {
		return err
	}
	count := func(key string) sandbox.Value { return idValue(cmp.Or(counts[key], "0")) }
	return s.answer("rewritten_data_files_count int, added_data_files_count int, rewritten_bytes_count bigint, failed_data_files_count int, removed_delete_files_count int",
		row(count("deleted-data-files"), count("added-data-files"), number(bytes), number(0), count("removed-dvs")))
}

func (s *session) rewrittenBytes(before, after table) (bytes int64, err error) {
	sizes := map[string]int64{}
	for sign, t := range map[int64]table{1: before, -1: after} {
		files, err := t.WithoutStats().Files(s.ctx, t.Table.CurrentSnapshot())
		if err != nil {
			return 0, err
		}
		for _, file := range files.Data {
			sizes[file.FilePath()] += sign * file.FileSizeBytes()
		}
	}
	for size := range maps.Values(sizes) {
		bytes += max(size, 0)
	}
	return bytes, nil
}

func (s *session) compaction(t table, args arguments) (op sandbox.Op, err error) {
	op = t.op(sandbox.Compact)
	op.Strategy, op.Options = sandbox.Binpack, args.properties("options")
	if branch := args.text("branch"); branch != "" && branch != sandbox.MainBranch {
		return op, args.locate("branch", notOffered("rewrite_data_files(branch => …)"))
	}
	for _, name := range slices.Sorted(maps.Keys(op.Options)) {
		if slices.ContainsFunc(otherOptions, func(start string) bool { return strings.HasPrefix(name, start) }) {
			return op, args.locate("options", notOffered("options => map('"+name+"', …)"))
		}
	}
	if args.has("sort_order") {
		op.Strategy = sandbox.SortStrategy
		if op.By, err = sortOrder(t.State.Schema, args.text("sort_order")); err != nil {
			return op, inText(args.places["sort_order"], err)
		}
	}
	op.Strategy = cmp.Or(sandbox.Strategy(strings.ToLower(args.text("strategy"))), op.Strategy)
	if args.has("where") {
		op.Where, err = s.compactionFilter(t, args.text("where"))
	}
	return op, inText(args.places["where"], err)
}

// inText moves a mistake in SQL that is inside a string to that string.
func inText(at syntax.Position, err error) error {
	if mistake, isMistake := errors.AsType[*syntax.Error](err); isMistake {
		return at.Locate(mistake.Refusal)
	}
	return locate(at, err)
}

// sortOrder reads the keys as those of WRITE ORDERED BY.
func sortOrder(schema sandbox.Schema, text string) ([]sandbox.SortBy, error) {
	script, err := syntax.Parse("ALTER TABLE t WRITE ORDERED BY "+text, syntax.DefaultLimits())
	if err != nil {
		return nil, err
	}
	if len(script) > 1 {
		return nil, sandbox.Refuse(syntax.Unexpected, "found", ";")
	}
	return sortKeys(schema, script[0].Statement.(*syntax.AlterTable).Change.(*syntax.WriteOrder).By)
}

func (s *session) compactionFilter(t table, text string) (string, error) {
	condition, err := syntax.ParseExpr(text, syntax.DefaultLimits())
	if err != nil {
		return "", err
	}
	where, exact, err := s.env.Filter(s.ctx, &syntax.Table{Name: nameAt(t.at, t.fullName()...)}, condition)
	if err == nil && !exact {
		err = notOffered("where => '" + text + "'")
	}
	return where, err
}
