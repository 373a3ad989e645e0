package lessons

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox"
)

// inOrder is the key, and the name, of the conditions on a student's route.
const inOrder = "in_order"

// NeedMoments reports whether judging the conditions takes Facts.Moments.
func NeedMoments(conditions []Condition) bool {
	return slices.ContainsFunc(conditions, func(c Condition) bool { return c.Name == inOrder })
}

// Label returns the author's own words for the condition, or "" if the message
// catalog words it.
func (c Condition) Label(language string) HTML {
	for _, candidate := range []string{language, "es", "en"} {
		if label := c.labels[candidate]; label != "" {
			return label
		}
	}
	return ""
}

// orderConditions gives one condition for each stage. It is met if the stage held
// just after some op, later than the stage before it did. Other ops may come between.
func orderConditions(n node) []Condition {
	var stages [][]Condition
	var conditions []Condition
	for _, pair := range n.pairs() {
		stage := parseConditions(pair[1].filled())
		if NeedMoments(stage) {
			pair[1].fail("a stage has stages of its own", "list them all under one `in_order:`")
		}
		stages = append(stages, stage)
		soFar := slices.Clone(stages)
		c := condition(inOrder, func(f Facts) (bool, string) { return reached(soFar, f.Moments), "" }, "id", pair[0].id())
		c.labels, c.stage = map[string]HTML{}, stage
		conditions = append(conditions, c)
	}
	return conditions
}

func reached(stages [][]Condition, moments []Facts) bool {
	for _, moment := range moments {
		if len(stages) == 0 {
			break
		}
		if _, unmet := FirstUnmet(Judge(stages[0], moment)); !unmet {
			stages = stages[1:]
		}
	}
	return len(stages) == 0
}

// triedCondition wants an op with these keys, whatever came of it. A key that is
// null must be absent.
func triedCondition(n node) []Condition {
	kind, known := opKind(n)
	if !known {
		return nil
	}
	n.mapping(append(kind.Keys(), "op")...)
	want, words := map[string]sandbox.Value{}, []string{string(kind)}
	for _, pair := range n.pairs() {
		key, value := pair[0].Value, pair[1].value()
		want[key] = value
		if key != "op" {
			words = append(words, fmt.Sprintf("%s=%s", key, sandbox.Quote(value)))
		}
	}
	matches := func(entry sandbox.Entry) bool {
		var got map[string]any
		// An op that was read as JSON can be written and read again.
		text, _ := json.Marshal(entry.Op)
		_ = sandbox.DecodeJSON(text, &got)
		for key, value := range want {
			if sandbox.Text(got[key]) != sandbox.Text(value) {
				return false
			}
		}
		return true
	}
	judge := func(f Facts) (bool, string) { return slices.ContainsFunc(f.Entries, matches), "" }
	tried := condition("tried", judge, "want", strings.Join(words, " "))
	tried.Wanted = wantedIn(n.pairs())
	return []Condition{tried}
}
