package server

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/sandbox/sheet"
	"tempano/views"
)

// importRows appends a spreadsheet: a form's file or pasted text, or else the
// request's body.
func importRows(v *visit) error {
	data, fromForm := v.body, v.Request().MultipartForm != nil || v.Request().PostForm.Has("text")
	if fromForm {
		if data = v.uploaded("file"); data == nil {
			data = []byte(v.FormValue("text"))
		}
	}
	if int64(len(data)) > v.config.UploadBytes {
		return errTooLarge.with("limit", sandbox.ByteSize(v.config.UploadBytes))
	}
	answers := v.sheetAnswers()
	build := func(w *session.Workspace) (sandbox.Op, error) {
		schema := schemaOf(w)
		if schema == nil {
			return sandbox.Op{}, sandbox.Refuse(sandbox.NoTable)
		}
		options := sheet.Options{Dates: answers.Get("dates"), Decimal: answers.Get("decimal")}
		rows, refusal := sheet.Read(data, schema, options, v.config.Limits)
		if refusal != nil {
			return sandbox.Op{}, refusal
		}
		return sandbox.Op{Kind: sandbox.Append, Rows: rows}, nil
	}
	if !fromForm || v.wantsJSON() {
		v.Request().Header.Set("Accept", "application/json") // errors too
		return v.runForScript(lab, build)
	}

	err := v.changeBench(lab, func(w *session.Workspace) (draft, error) {
		_, err := v.runOnce(w, lab, build)
		return draft{}, err
	})
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok {
		return v.showImportRefusal(views.ImportRefusal{Refusal: refusal, Answers: answers}, data)
	}
	return err
}

// sheetAnswers reads how to take ambiguous dates and numbers. On the page they
// travel in the button that answers, so that they cannot linger and apply to
// another file.
func (v *visit) sheetAnswers() url.Values {
	answers, _ := url.ParseQuery(v.FormValue("answers"))
	for _, key := range []string{"dates", "decimal"} {
		if given := v.FormValue(key); given != "" {
			answers.Set(key, given)
		}
	}
	return answers
}

func (v *visit) showImportRefusal(refused views.ImportRefusal, data []byte) error {
	if v.htmx() {
		return v.fragments(http.StatusUnprocessableEntity, refused.Region())
	}
	view, err := v.wholeLab(lab, draft{})
	if err != nil {
		return err
	}
	// A page cannot put a file back in its input, so its text takes its place.
	if text := sandbox.DecodeText(data); !strings.ContainsRune(text, 0) {
		view.Import.Text = text
	}
	view.Import.Refused = refused
	return v.render(http.StatusUnprocessableEntity, views.LabPage(view))
}
