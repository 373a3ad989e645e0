package server

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/sandbox/sheet"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
	"tempano/views"
	"tempano/views/opform"
)

func runOp(v *visit, b bench) error {
	if v.sentJSON() {
		op, refusal := sandbox.ParseOp([]byte(sandbox.DecodeText(v.body)))
		if refusal != nil {
			return refusal
		}
		return v.runForScript(b, func(*session.Workspace) (sandbox.Op, error) { return op, nil })
	}

	values := v.Request().PostForm
	switch values.Get("do") {
	case "more":
		values.Set(opform.LinesKey, strconv.Itoa(opform.Lines(values)+1))
		fallthrough
	case "preview":
		return v.showDraft(b, http.StatusOK, draft{values: values}, views.Bench.Region)
	}
	fromForm := func(w *session.Workspace) (sandbox.Op, error) {
		op, refusal := opform.Read(values, schemaOf(w))
		if refusal != nil {
			return op, refusal
		}
		return op, nil
	}
	if v.wantsJSON() {
		return v.runForScript(b, fromForm)
	}
	err := v.changeBench(b, func(w *session.Workspace) (draft, error) {
		point, err := v.runOnce(w, b, fromForm)
		if err == nil && w.Records()[point-1].Refusal != nil {
			return draft{values: values}, nil
		}
		return draft{kind: values.Get("op")}, err
	})
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok {
		return v.showDraft(b, http.StatusUnprocessableEntity, draft{values: values, refusal: refusal}, views.Bench.Region)
	}
	return err
}

func schemaOf(w *session.Workspace) sandbox.Schema {
	return sandbox.OutlineAfter(w.Heads()).Schema
}

// runOnce runs the request's op unless this same request has run it already,
// and returns the point after it.
func (v *visit) runOnce(w *session.Workspace, b bench, build func(*session.Workspace) (sandbox.Op, error)) (int, error) {
	if v.tag == "" {
		v.tag = v.onceTag()
	}
	if _, point, ran := w.Span(v.tag); ran {
		return point, nil
	}
	op, err := build(w)
	if err != nil {
		return 0, err
	}
	if !slices.Contains(b.kinds, op.Kind) {
		return 0, errBadRequest
	}
	err = w.Run(v.tag, op)
	return w.Len(), err
}

// onceTag is the same for a request that is sent twice. It covers the content
// too, so that going back and editing a form makes a new op.
func (v *visit) onceTag() string {
	once := v.header("Idempotency-Key") + v.FormValue("once")
	if once == "" {
		return string(store.OwnTag(identity.NewToken()))
	}
	content := v.body
	if v.Request().MultipartForm != nil {
		content = v.uploadFingerprint() // the body's boundary differs each time
	}
	return string(store.OwnTag(fmt.Sprintf("%.16x", sha256.Sum256(slices.Concat([]byte(once), content)))))
}

// opJSON is the answer to a script's op. A refusal adds errorJSON's keys.
type opJSON struct {
	At int `json:"at"`
	*errorJSON
	State sandbox.State       `json:"state"`
	Scan  *sandbox.ScanResult `json:"scan"`
	Notes []sheet.Note        `json:"notes,omitempty"`
}

func (v *visit) runForScript(b bench, build func(*session.Workspace) (sandbox.Op, error)) error {
	var point int
	outcome, err := read(v, b.place, func(w *session.Workspace) (sandbox.Outcome, error) {
		err := b.host.change(v, w, func() (err error) {
			point, err = v.runOnce(w, b, build)
			return err
		})
		if err != nil {
			return sandbox.Outcome{}, err
		}
		return w.WholeAt(point)
	})
	if err != nil {
		return err
	}
	reply := opJSON{At: point - 1, State: outcome.State, Scan: outcome.Scan, Notes: v.notes}
	if outcome.Refusal != nil {
		reply.errorJSON = new(v.refusalJSON(outcome.Refusal))
		return v.JSON(http.StatusUnprocessableEntity, reply)
	}
	return v.JSON(http.StatusOK, reply)
}

func undoOp(v *visit, b bench) error {
	return v.changeBench(b, func(w *session.Workspace) (draft, error) {
		if may, err := v.mayUndo(w, b.place); !may {
			return draft{undone: true}, err
		}
		return draft{undone: true}, w.Truncate(w.Len() - 1)
	})
}

func resetExercise(v *visit, b bench) error {
	return v.changeBench(b, func(w *session.Workspace) (draft, error) { return draft{undone: true}, w.Reset() })
}

var errStaleOp = problem{status: http.StatusConflict, code: "stale_op"}

func redoOp(v *visit, b bench) error {
	return v.changeBench(b, func(w *session.Workspace) (draft, error) {
		digest := v.FormValue("digest")
		if slices.ContainsFunc(w.Records(), func(r session.Record) bool { return r.Digest == digest }) {
			return draft{}, nil
		}
		undone, err := v.store.Undone(v.ctx(), session.Key{Student: v.student, Scope: b.path}, w.Len(), true)
		if err != nil {
			return draft{}, err
		}
		if undone == nil || (digest != "" && digest != undone.Digest) {
			return draft{}, errStaleOp
		}
		return draft{}, w.Extend(undone.Tag, undone.Op)
	})
}
