package sql_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tempano/sandbox/workspace"
	"tempano/server/testkit"
)

var writeScripts = flag.Int("scripts", testkit.Size(1, 4), "how many generated scripts to run in Spark")

// writer makes up statements on kiosko.t (id, p, v), whose few values often meet.
type writer struct{ *rand.Rand }

func (w writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w writer) rows() string {
	var rows []string
	for _, id := range w.Perm(12)[:1+w.IntN(5)] {
		rows = append(rows, fmt.Sprintf("(%d, %s, %s)", id, w.pick("'a'", "'ñ'", "CAST(NULL AS STRING)"), w.pick("1.5", "2.0", "-3.5", "CAST(NULL AS DECIMAL(2,1))")))
	}
	return "VALUES " + strings.Join(rows, ", ")
}

func (w writer) condition() string {
	test := func() string {
		n := w.IntN(12)
		return w.pick(fmt.Sprint("t.id = ", n), fmt.Sprint("t.id < ", n), fmt.Sprintf("t.id BETWEEN %d AND 9", n), fmt.Sprintf("t.id NOT IN (1, %d)", n),
			"t.id % 2 = 0", "t.p = 'a'", "(t.p <> 'a' AND t.p IS NOT NULL)", "t.p IS NULL", "upper(t.p) = 'Ñ'", "t.v > 1.5", "t.v IS NOT NULL", "NOT (t.v < 2)")
	}
	return w.pick(test(), test(), test()+" AND "+test(), test()+" OR "+test())
}

func (w writer) set() string {
	return w.pick("v = 9", "v = t.v + 1", "p = 'a', v = NULL", "p = coalesce(t.p, 'ñ')")
}

func (w writer) merge() string {
	var clauses []string
	for len(clauses) == 0 {
		for _, clause := range []string{
			"MATCHED AND " + w.condition() + " THEN DELETE", "MATCHED THEN UPDATE SET " + w.pick("*", w.set()),
			"NOT MATCHED AND s.id > 2 THEN INSERT *", "NOT MATCHED BY SOURCE AND " + w.condition() + " THEN " + w.pick("DELETE", "UPDATE SET "+w.set()),
		} {
			if w.IntN(2) == 0 {
				clauses = append(clauses, clause)
			}
		}
	}
	return "MERGE INTO kiosko.t t USING (SELECT * FROM " + w.rows() + " AS v (id, p, v)) s ON t.id = s.id WHEN " + strings.Join(clauses, " WHEN ")
}

func generatedScript(seed int) (s script) {
	w := writer{rand.New(rand.NewPCG(uint64(seed), 0))}
	add := func(text string) { s.statements = append(s.statements, statement{text: text}) }
	version := 2 + seed/2%2
	add(fmt.Sprintf(`CREATE TABLE kiosko.t (id INT, p STRING, v DECIMAL(6,1)) USING iceberg %s TBLPROPERTIES ('format-version' = %d,
		'write.delete.mode' = '%s', 'write.update.mode' = '%[3]s', 'write.merge.mode' = '%[3]s')`,
		[]string{"PARTITIONED BY (p)", ""}[seed%3/2], version, []string{"merge-on-read", "copy-on-write"}[seed%2]))
	for i := range 10 {
		if i%4 == 0 {
			add("INSERT INTO kiosko.t " + w.rows())
		}
		add(w.pick("DELETE FROM kiosko.t t WHERE "+w.condition(), "UPDATE kiosko.t t SET "+w.set()+" WHERE "+w.condition(), w.merge()))
	}
	if version == 3 {
		add("SELECT id, p, v, _last_updated_sequence_number FROM kiosko.t")
	}
	return s
}

func TestSparkMakesTheSameOfGeneratedWrites(t *testing.T) {
	for seed := range *writeScripts {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := generatedScript(seed)
			want := transcript(t, s, sparkFor(t, s))
			inWorkspace(t, nil, func(log *workspace.Workspace) {
				if diff := cmp.Diff(want, transcript(t, s, playground(t, log))); diff != "" {
					t.Errorf("-Spark +playground\n%s\nof\n%s", diff, want)
				}
			})
		})
	}
}
