package sqlcode

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"tempano/sandbox"
)

// Placeholder stands for the id of a table's snapshot, which differs for every student.
func Placeholder(table string, position int) string { return fmt.Sprintf("<%s#%d>", table, position) }

var placeholders = regexp.MustCompile(`<(\w+\.\w+)#(\d{1,4})>`)

// HasPlaceholder reports whether some id must be filled in before the text can run.
func HasPlaceholder(text string) bool { return placeholders.MatchString(text) }

// Fill puts in an author's text the ids that the states have. Any other placeholder stays.
func Fill(text string, states []sandbox.State) string {
	return placeholders.ReplaceAllStringFunc(text, func(found string) string {
		parts := placeholders.FindStringSubmatch(found)
		position, _ := strconv.Atoi(parts[2]) // the pattern allows only digits
		id, _ := idIn(states, parts[1], position)
		return id
	})
}

// idIn returns a snapshot's id, or its placeholder and false.
func idIn(states []sandbox.State, table string, position int) (string, bool) {
	for _, state := range states {
		i := slices.IndexFunc(state.Snapshots, func(s sandbox.Snapshot) bool { return s.Position == position })
		if i >= 0 && state.Table == table {
			return state.Snapshots[i].ID, true
		}
	}
	return Placeholder(table, position), false
}
