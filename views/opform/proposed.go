package opform

import (
	"net/url"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
	"tempano/sandbox/sheet"
)

const proposedPrefix = "new."

// ProposedKey names an input of a proposed column: its "name", its "type", or the
// type that was "proposed".
func ProposedKey(column sheet.NewColumn, part string) string {
	return proposedPrefix + url.QueryEscape(column.Proposed.Name) + "." + part
}

// ReadChanges returns what a student changed in proposed columns. A type that was
// left alone is no change, since an answer about the cells may propose another.
func ReadChanges(form url.Values) sheet.Changes {
	changes := sheet.Changes{}
	for key := range form {
		rest, isProposed := strings.CutPrefix(key, proposedPrefix)
		escaped := rest[:max(strings.LastIndex(rest, "."), 0)]
		name, err := url.QueryUnescape(escaped)
		if !isProposed || err != nil {
			continue
		}
		part := func(part string) string {
			return norm.NFC.String(strings.TrimSpace(strings.ToValidUTF8(form.Get(proposedPrefix+escaped+"."+part), "\uFFFD")))
		}
		change := sandbox.Column{Name: part("name")}
		if part("type") != part("proposed") {
			change.Type = sandbox.Type(part("type"))
		}
		changes[name] = change
	}
	return changes
}
