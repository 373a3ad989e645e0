package sqlcode

import (
	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// StandIn returns the statements that leave the same rows as the last entry, if SQL cannot express it.
func StandIn(entries []sandbox.Entry) []string {
	st := newStep(entries[len(entries)-1], rules.Follow(entries), len(entries)-1, scriptBytes)
	st.snapshot, st.variables = st.idsIn(nil), true
	if st.write(); !st.standIn || st.Refusal != nil {
		return nil
	}
	return st.statements
}
