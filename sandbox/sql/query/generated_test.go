package query_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox/sql/query"
	"tempano/sandbox/sql/syntax"
	"tempano/server/testkit"
	"tempano/server/testkit/sparktest"
)

var (
	seed  = flag.Uint64("seed", 1, "of the generated queries")
	cases = flag.Int("cases", testkit.Size(10, 250), "how many queries to generate")
)

// generator writes SQL from testdata/grammar.txt.
type generator struct {
	*rand.Rand
	rules map[string][]string
	wild  int // one value in this many has any type; 0 for none
}

func newGenerator(t testing.TB, wild int) generator {
	g := generator{rand.New(rand.NewPCG(*seed, 0)), map[string][]string{}, wild}
	var rule string
	for _, line := range readLines(t, "grammar.txt") {
		if name, begins := strings.CutSuffix(line, ":"); begins {
			rule = name
		} else if line[0] != '#' {
			g.rules[rule] = append(g.rules[rule], line)
		}
	}
	return g
}

var placeholder = regexp.MustCompile(`<[a-z]+\.?>`)

func (g generator) write(rule string, depth int) string {
	if hasLeaves := g.rules[rule+"."] != nil; hasLeaves && g.wild > 0 && g.IntN(g.wild) == 0 {
		rule = "any."
	} else if hasLeaves && (depth <= 0 || g.IntN(6) == 0) {
		rule += "."
	}
	choice := g.rules[rule][g.IntN(len(g.rules[rule]))]
	if placeholder.FindString(choice) != choice {
		depth--
	}
	text := placeholder.ReplaceAllStringFunc(choice, func(inner string) string { return g.write(strings.Trim(inner, "<>"), depth) })
	if strings.HasSuffix(rule, ".") && strings.Contains(text, " ") {
		return "(" + text + ")"
	}
	return text
}

// judge compares answers with Spark's, and counts how they ended.
type judge struct {
	*testing.T
	session                    *sparktest.Session
	env                        query.Env
	answered, refused, lacking int
}

func newJudge(t *testing.T) *judge {
	return &judge{T: t, session: sparkWithTables(t), env: sampleTables(t).env()}
}

func (j *judge) differs(text string) string {
	result, mistake := ask(j, j.env, text)
	if mistake != nil && mistake.Refusal.Code == syntax.Unsupported {
		j.lacking++
		return ""
	}
	if mistake != nil {
		j.refused++
	}
	return difference(text, j.session.Run(j, text)[0], result, mistake)
}

func (j *judge) compare(text string) {
	before := j.refused + j.lacking
	if diff := j.differs(text); diff != "" {
		j.Errorf("%s\n%s", text, diff)
	}
	if j.refused+j.lacking == before {
		j.answered++
	}
}

// compareValues asks Spark for many values at once, since each query costs it the same.
func (j *judge) compareValues(values []string) {
	selecting := func(values ...string) string { return "SELECT id, " + strings.Join(values, ", ") + " FROM sales" }
	var computed []string
	for _, value := range values {
		if _, mistake := ask(j, j.env, selecting(value)); mistake == nil {
			computed = append(computed, value)
		} else {
			j.compare(selecting(value))
		}
	}
	for batch := range slices.Chunk(computed, 12) {
		if j.differs(selecting(batch...)) == "" {
			j.answered += len(batch)
			continue
		}
		for _, value := range batch {
			j.compare(selecting(value))
		}
	}
}

// finish fails a run in which most cases agreed only because they had no answer.
func (j *judge) finish() {
	j.Logf("%d answered, %d refused by both, %d not offered", j.answered, j.refused, j.lacking)
	if j.answered < 2*(j.refused+j.lacking) {
		j.Error("too few were answered")
	}
}

func TestGeneratedValuesAreSparks(t *testing.T) {
	j, g := newJudge(t), newGenerator(t, 25)
	values := make([]string, 6**cases)
	for i := range values {
		values[i] = g.write("any", 1+i%3)
	}
	j.compareValues(values)
	j.finish()
}

func TestGeneratedQueriesAreAnsweredAsInSpark(t *testing.T) {
	j, g := newJudge(t), newGenerator(t, 0)
	for range *cases {
		j.compare(g.write("query", 3))
	}
	j.finish()
}
