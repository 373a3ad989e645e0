package apptest

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Reply is a response, read in full.
type Reply struct {
	Status int
	Header http.Header
	Body   string

	t       testing.TB
	request string
}

// Want checks the status, and that each text is in the body or in what a
// student would read of it.
func (r Reply) Want(status int, texts ...string) Reply {
	r.t.Helper()
	if r.Status != status {
		r.t.Errorf("%s: status %d, want %d\n%.600s", r.request, r.Status, status, r.Text("*"))
		return r
	}
	for _, text := range texts {
		if !strings.Contains(r.Body, text) && !strings.Contains(r.Text("*"), text) {
			r.t.Errorf("%s: the reply lacks %q\n%.3000s", r.request, text, r.Text("*"))
		}
	}
	return r
}

// Lacks checks that no text is in the body.
func (r Reply) Lacks(texts ...string) Reply {
	r.t.Helper()
	for _, text := range texts {
		if at := strings.Index(r.Body, text); at >= 0 {
			r.t.Errorf("%s: the reply holds %q: …%.200s", r.request, text, r.Body[max(at-60, 0):])
		}
	}
	return r
}

// Find selects elements of an HTML reply.
func (r Reply) Find(selector string) *goquery.Selection {
	// Any text parses as HTML.
	document, _ := goquery.NewDocumentFromReader(strings.NewReader(r.Body))
	if selector == "*" {
		return document.Selection
	}
	return document.Find(selector)
}

// Text returns the selected elements' text, with its white space folded.
func (r Reply) Text(selector string) string {
	return strings.Join(strings.Fields(r.Find(selector).Text()), " ")
}

// Decode reads a JSON reply, keeping numbers exact.
func (r Reply) Decode(target any) {
	r.t.Helper()
	decoder := json.NewDecoder(bytes.NewReader([]byte(r.Body)))
	decoder.UseNumber()
	if err := decoder.Decode(target); err != nil {
		r.t.Errorf("%s: %v in %.300s", r.request, err, r.Body)
	}
}
