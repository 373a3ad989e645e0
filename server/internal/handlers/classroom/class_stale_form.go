package classroom

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"tempano/server/internal/web"
	classview "tempano/views/classroom"
)

var errChangedMeanwhile = web.Problem{Status: http.StatusConflict, Code: "changed_meanwhile"}

// reconcile keeps a form from an older page from undoing what someone else has saved
// since. It returns the form with the stored value in each field that the sender left
// alone. If both changed one field, it returns that form and errChangedMeanwhile.
// A script's form does not say what it was shown, and is returned as it is.
func reconcile(sent, stored url.Values) (form url.Values, conflict error) {
	shown, err := url.ParseQuery(sent.Get(classview.ShownField))
	if err != nil || len(shown) == 0 {
		return sent, nil
	}
	form = maps.Clone(sent)
	for name, current := range stored {
		switch {
		case sameField(sent[name], shown[name]):
			form[name] = current
		case !sameField(current, shown[name]) && !sameField(current, sent[name]):
			conflict = errChangedMeanwhile
		}
	}
	return form, conflict
}

// sameField ignores what a browser changes by itself: line endings, outer spaces and
// the order of ticked boxes.
func sameField(a, b []string) bool {
	text := func(values []string) string {
		return strings.TrimSpace(strings.ReplaceAll(strings.Join(slices.Sorted(slices.Values(values)), "\n"), "\r\n", "\n"))
	}
	return text(a) == text(b)
}

// changedField returns nil for a field that a form lacks, or has as it is stored.
func changedField(form, stored url.Values, name string) *string {
	if len(form[name]) == 0 || sameField(form[name], stored[name]) {
		return nil
	}
	return &form[name][0]
}

// changesAny reports whether a form differs from what is stored in any field.
func changesAny(form, stored url.Values) bool {
	for name, current := range stored {
		if !sameField(form[name], current) {
			return true
		}
	}
	return false
}
