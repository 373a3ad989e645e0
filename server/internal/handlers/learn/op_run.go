package learn

import (
	"errors"
	"math"
	"net/http"
	"net/url"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/sheet"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/learn"
	"tempano/views/opform"
)

// runOp runs the op of a form, or of a script's JSON.
func runOp(r *web.Request, p editorPage) error {
	if r.SentJSON() {
		text, refusal := sandbox.DecodeText(r.Body)
		if refusal != nil {
			return refusal
		}
		op, refusal := sandbox.ParseOp([]byte(text))
		if refusal != nil {
			return refusal
		}
		return runForScript(r, p.editor(), r.Key(), op, nil)
	}
	values := r.Form()
	switch values.Get("do") {
	case "more":
		values.Set(opform.LinesKey, strconv.Itoa(opform.Lines(values)+1))
		fallthrough
	case "preview":
		return showDraft(r, p, http.StatusOK, draft{values: values}, learn.OpEditor.Region)
	}
	err := runForm(r, p, values)
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok && !r.WantsJSON() {
		return showDraft(r, p, http.StatusUnprocessableEntity, draft{values: values, refusal: refusal}, learn.OpEditor.Region)
	}
	return err
}

func runForm(r *web.Request, p editorPage, values url.Values) error {
	log, err := p.editor().Log(r.Context())
	if err != nil {
		return err
	}
	key := r.Key()
	op, refusal := opform.Read(values, log.Schema())
	// A form that is sent again may no longer fit the table that its op changed.
	if refusal != nil && !log.Ran(key) {
		return refusal
	}
	if r.WantsJSON() {
		return runForScript(r, p.editor(), key, op, nil)
	}
	ran, err := p.editor().Run(r.Context(), key, op)
	if err != nil {
		return err
	}
	if ran.Refusal != nil {
		return showChange(r, p, draft{values: values})
	}
	return showChange(r, p, draft{kind: values.Get("op")})
}

// opJSON is the answer to a script's op. A refusal adds ErrorJSON's keys.
type opJSON struct {
	At int `json:"at"`
	*web.ErrorJSON
	State sandbox.State       `json:"state"`
	Scan  *sandbox.ScanResult `json:"scan"`
	Notes []sheet.Note        `json:"notes,omitempty"`
}

func runForScript(r *web.Request, e learning.Editor, key string, op sandbox.Op, notes []sheet.Note) error {
	ran, err := e.Run(r.Context(), key, op)
	if err != nil {
		return err
	}
	reportCompleted(r, e.Study)
	outcome, _, err := e.Outcome(r.Context(), learning.Span{To: &ran.Point}, math.MaxInt)
	if err != nil {
		return err
	}
	reply := opJSON{At: ran.Point - 1, State: outcome.State, Notes: notes}
	status, tables := http.StatusOK, []*[][]sandbox.Value{&reply.State.Rows}
	if outcome.Refusal != nil {
		status, reply.ErrorJSON = http.StatusUnprocessableEntity, new(web.RefusalJSON(r.T, outcome.Refusal))
	}
	if outcome.Scan != nil {
		reply.Scan = new(*outcome.Scan)
		tables = append(tables, &reply.Scan.Rows)
	}
	return r.JSONWithRows(status, &reply, tables...)
}

// seen reads where an undo button's page saw the log end.
func seen(r *web.Request) learning.Seen {
	return learning.Seen{Point: r.OptionalNumber("at"), Digest: r.Value("digest")}
}

func undoOp(r *web.Request, p editorPage) error {
	if err := p.editor().Undo(r.Context(), seen(r)); err != nil {
		return err
	}
	return showChange(r, p, draft{undone: true})
}

func redoOp(r *web.Request, p editorPage) error {
	if err := p.editor().Redo(r.Context(), r.Value("digest")); err != nil {
		return err
	}
	return showChange(r, p, draft{})
}
