package learn

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/sheet"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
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
		if op.Kind.NamesTable() {
			op.Table = cmp.Or(op.Table, r.Query("table"))
		}
		key := r.Key()
		return runForScript(r, p.editor(), key, p.editor().Run(key, op), new([]sheet.Note))
	}
	values := r.Form()
	if values.Get("table") == "" && r.HasQuery("table") && sandbox.Kind(values.Get("op")).NamesTable() {
		values.Set("table", r.Query("table"))
	}
	switch values.Get("do") {
	case "more":
		values.Set(opform.LinesKey, strconv.Itoa(opform.Lines(values)+1))
		fallthrough
	case "preview":
		return showDraft(r, p, http.StatusOK, typedDraft(values))
	}
	err := runForm(r, p, values)
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok && !r.WantsJSON() {
		d := typedDraft(values)
		d.refusal = refusal
		return showDraft(r, p, http.StatusUnprocessableEntity, d)
	}
	return err
}

func runForm(r *web.Request, p editorPage, values url.Values) error {
	d := typedDraft(values)
	d.Sent = r.Key()
	change := p.editor().RunForm(d.Sent, d.Table, func(schema sandbox.Schema) (sandbox.Op, *sandbox.Refusal) {
		return opform.Read(values, schema)
	})
	if r.WantsJSON() {
		return runForScript(r, p.editor(), d.Sent, change, new([]sheet.Note))
	}
	return showChange(r, p, change, d)
}

// opJSON is the answer to a script's op. A refusal adds ErrorJSON's keys.
type opJSON struct {
	At int `json:"at"`
	*web.ErrorJSON
	State sandbox.State       `json:"state"`
	Scan  *sandbox.ScanResult `json:"scan"`
	Notes []sheet.Note        `json:"notes,omitempty"`
}

// runForScript reads notes only after the change, which may write them.
func runForScript(r *web.Request, e learning.Editor, key string, change learning.Change, notes *[]sheet.Note) error {
	ran, err := e.Report(r.Context(), key, change)
	reportCompleted(r, e.Study)
	if err != nil {
		return err
	}
	reply := opJSON{At: ran.Point - 1, State: ran.State, Notes: *notes}
	status, tables := http.StatusOK, []*[][]sandbox.Value{&reply.State.Rows}
	if ran.Refusal != nil {
		status, reply.ErrorJSON = http.StatusUnprocessableEntity, new(web.RefusalJSON(r.T, ran.Refusal))
	}
	if ran.Scan != nil {
		reply.Scan = new(*ran.Scan)
		tables = append(tables, &reply.Scan.Rows)
	}
	return r.JSONWithRows(status, &reply, tables...)
}

// seen reads where an undo button's page saw the log end.
func seen(r *web.Request) learning.Seen {
	return learning.Seen{Point: r.OptionalNumber("at"), Digest: r.Value("digest")}
}

func undoOp(r *web.Request, p editorPage) error {
	return showChange(r, p, p.editor().Undo(seen(r)), draft{undone: true})
}

func redoOp(r *web.Request, p editorPage) error {
	return showChange(r, p, p.editor().Redo(r.Value("digest")), draft{})
}
