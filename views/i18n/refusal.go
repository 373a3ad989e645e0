package i18n

import "tempano/sandbox"

// Explanation is a refusal in a student's words.
type Explanation struct {
	What Message // names the cause
	Why  Message // why Iceberg forbids it; empty when What says it all
	Fix  Message // what to do instead
}

// Explain translates a refusal.
func (t *Translator) Explain(refusal *sandbox.Refusal) Explanation {
	id := "refusal." + string(refusal.Code)
	if refusal.Recorded() {
		id = "refusal.recorded"
	}
	if refusal.Args["metadata"] != "" { // a read can show that column, so it is wrong to say that there is none
		id = "refusal.metadata_filter"
	}
	if example := sandbox.Type(refusal.Args["type"]).Example(); example != "" {
		refusal = refusal.With("example", example)
	}
	explanation := Explanation{What: t.MessageWith(id+".what", refusal.Args), Fix: t.MessageWith(id+".fix", refusal.Args)}
	if t.Has(id + ".why") {
		explanation.Why = t.MessageWith(id+".why", refusal.Args)
	}
	if reason := "refusal." + refusal.Args["reason"] + ".fix"; t.Has(reason) {
		explanation.Fix = t.MessageWith(reason, refusal.Args)
	}
	if refusal.Args["suggestion"] != "" {
		explanation.Fix = t.MessageWith("refusal.suggestion", refusal.Args) + " " + explanation.Fix
	}
	if refusal.NeedsVersion2() {
		explanation.Why, explanation.Fix = t.Message("refusal.version1.why"), t.Message("refusal.version1.fix")
	}
	if change, among := refusal.Args["change"]; among {
		explanation.What = t.Message("refusal.in_change", "change", change, "what", explanation.What)
	}
	if at, inLog := refusal.Args["at"]; inLog {
		explanation.What = t.Message("refusal.in_op", "at", at, "what", explanation.What)
	}
	return explanation
}

// Advice joins Why and Fix.
func (e Explanation) Advice() Message {
	if e.Why == "" {
		return e.Fix
	}
	return e.Why + " " + e.Fix
}

// String joins all the explanation's sentences.
func (e Explanation) String() string { return (e.What + " " + e.Advice()).String() }
