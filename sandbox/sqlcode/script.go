package sqlcode

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/rules"
)

// scriptBytes is the longest script.sql.
const scriptBytes = 32 << 20

// launch starts Spark with an Iceberg catalog in the current folder. It is kept in SQLite,
// because a catalog of only folders cannot rename a table.
const launch = `pip install pyspark==4.1.2
spark-sql --packages ` + python.SparkRuntime + `,org.xerial:sqlite-jdbc:3.50.3.0 \
  --conf spark.sql.extensions=org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions \
  --conf spark.sql.catalog.local=org.apache.iceberg.spark.SparkCatalog \
  --conf spark.sql.catalog.local.type=jdbc \
  --conf spark.sql.catalog.local.uri=jdbc:sqlite:catalog.db \
  --conf spark.sql.catalog.local.warehouse=warehouse \
  --conf spark.sql.defaultCatalog=local \
  -f script.sql`

// Script returns script.sql, which builds a log's tables again in Spark and shows their rows.
// It does not need the digests. It may refuse with python.CodeTooLong.
func Script(home python.TakeHome, t python.Translate) (string, error) {
	lineage, variables := rules.Follow(home.Entries), newVariables(home)
	blocks := []string{comment(t("sqlcode.script") + "\n\n" + launch)}
	left := scriptBytes
	for at, entry := range home.Entries {
		st := newStep(entry, lineage, at, left)
		st.variables, st.snapshot = true, variables.of(st)
		made := variables.madeBy(st)
		if len(made) > 1 && entry.Op.Kind == sandbox.Overwrite {
			st.afterDelete = variables.set(st, made[len(made)-2])
		}
		if st.write(); st.Refusal != nil {
			st.note(refused)
		}
		if len(made) > 0 {
			st.statements = append(st.statements, variables.set(st, made[len(made)-1])...)
		}
		block := st.text(t, st.Refusal == nil)
		if left -= len(block); left < 0 {
			return "", sandbox.Refuse(python.CodeTooLong, "limit", sandbox.ByteSize(scriptBytes))
		}
		blocks = append(blocks, block)
	}
	for _, table := range lineage.Catalog(len(home.Entries)) {
		blocks = append(blocks, "DESCRIBE "+TableName(table.Table)+";\n"+selectAll(table.Table))
	}
	return strings.Join(blocks, "\n"), nil
}

// snapshotKey is a snapshot of a log, by its table and its position.
type snapshotKey struct {
	table    rules.TableID
	position int
}

// variables keep the id of each snapshot that a later op names, as soon as it is made. Ids
// are random, and Spark may make fewer snapshots than the playground, so they cannot be counted.
type variables struct {
	lastPositions []int
	named         []snapshotKey
	names         map[snapshotKey]string // of those that have been set
	reached       map[rules.TableID]int
}

func newVariables(home python.TakeHome) *variables {
	v := &variables{lastPositions: home.LastPositions, names: map[snapshotKey]string{}, reached: map[rules.TableID]int{}}
	lineage := rules.Follow(home.Entries)
	for at, entry := range home.Entries {
		positions := entry.Op.Snapshots
		if entry.Op.Snapshot != nil {
			positions = []int{*entry.Op.Snapshot}
		}
		for _, position := range positions {
			v.named = append(v.named, snapshotKey{lineage.Of(at), position})
		}
	}
	return v
}

func (v *variables) of(st *step) func(int) string {
	return func(position int) string {
		name := v.names[snapshotKey{st.lineage.Of(st.at), position}]
		if name == "" && st.Refusal == nil {
			st.note(innerSnapshot)
		}
		return name
	}
}

// madeBy returns the snapshots that a step made. The steps must come in order.
func (v *variables) madeBy(st *step) (made []snapshotKey) {
	table := st.lineage.Of(st.at)
	for v.lastPositions != nil && st.after.Table != "" && v.reached[table] < v.lastPositions[st.at] {
		v.reached[table]++
		made = append(made, snapshotKey{table, v.reached[table]})
	}
	return made
}

// set returns the statements that keep the id of the snapshot which has just been made, if some op names it.
func (v *variables) set(st *step, snapshot snapshotKey) []string {
	if !slices.Contains(v.named, snapshot) {
		return nil
	}
	name := fmt.Sprintf("snapshot_%d", snapshot.position)
	for slices.Contains(slices.Collect(maps.Values(v.names)), name) {
		name += "_b"
	}
	v.names[snapshot] = name
	head := "SELECT snapshot_id FROM " + st.table() + ".refs WHERE name = " + text(cmp.Or(st.Op.Branch, sandbox.MainBranch))
	return []string{"DECLARE VARIABLE " + name + " BIGINT", "SET VARIABLE " + name + " = (\n  " + head + "\n)"}
}
