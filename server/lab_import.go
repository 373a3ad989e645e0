package server

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/sandbox/sheet"
	"tempano/views"
	"tempano/views/opform"
)

var (
	errTwoSources  = problem{status: http.StatusUnprocessableEntity, code: "two_sources"}
	errUnconfirmed = errors.New("the rows have not been confirmed")
)

// importRows appends a spreadsheet: a form's file or pasted text, or else the
// request's body.
func importRows(v *visit) error {
	fromForm := v.Request().MultipartForm != nil || v.Request().PostForm.Has("text")
	answers := opform.ReadAnswers(v.Request().Form)
	reply := views.ImportRefusal{Answers: url.Values(answers), FromFile: true}
	file, text := v.body, ""
	if fromForm {
		if file, text = v.uploaded("file"), v.FormValue("text"); len(file) == 0 {
			file, _ = base64.StdEncoding.DecodeString(v.FormValue("kept_file"))
		}
	}
	script := !fromForm || v.wantsJSON()
	if script {
		v.Request().Header.Set("Accept", "application/json") // errors too
	}
	data, options := file, answers.Options()
	switch source, both := answers.Get("source"), len(file) > 0 && strings.TrimSpace(text) != ""; {
	case both && source == "" && script:
		return errTwoSources
	case both && source == "":
		reply.Step = views.ImportChooseSource
		return v.showImportReply(http.StatusUnprocessableEntity, reply, file, text)
	case len(file) == 0 || (both && source == "text"):
		data, reply.FromFile = []byte(text), false
	default:
		options.Encoding = v.FormValue("encoding")
	}
	reply.Encoding = options.Encoding
	if int64(len(data)) > v.config.UploadBytes {
		return errTooLarge.with("limit", sandbox.ByteSize(v.config.UploadBytes))
	}
	build := func(w *session.Workspace) (sandbox.Op, error) {
		schema := schemaOf(w)
		if schema == nil {
			return sandbox.Op{}, sandbox.Refuse(sandbox.NoTable)
		}
		parsed, refusal := sheet.Parse(data, schema, options, answers.Marks(), v.config.Limits)
		if refusal != nil {
			return sandbox.Op{}, refusal
		}
		reply.Sheet, v.notes = parsed, parsed.Notes
		if v.FormValue("preview") != "" {
			reply.Digest = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(data[:len(data):len(data)], schema, options, answers.Marks())))
			if answers.Get("confirm") != reply.Digest {
				return sandbox.Op{}, errUnconfirmed
			}
		}
		return sandbox.Op{Kind: sandbox.Append, Rows: parsed.Rows}, nil
	}
	if script {
		return v.runForScript(lab, build)
	}
	err := v.changeBench(lab, func(w *session.Workspace) (draft, error) {
		_, err := v.runOnce(w, lab, build)
		if len(reply.Sheet.Notes) > 0 {
			reply.Step = views.ImportDone
		}
		return draft{imported: reply}, err
	})
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok {
		reply.Refusal = refusal
		return v.showImportReply(http.StatusUnprocessableEntity, reply, file, text)
	}
	if errors.Is(err, errUnconfirmed) {
		reply.Step = views.ImportPreview
		return v.showImportReply(http.StatusOK, reply, file, text)
	}
	return err
}

func (v *visit) showImportReply(status int, reply views.ImportRefusal, file []byte, text string) error {
	if v.htmx() {
		return v.fragments(status, reply.Region())
	}
	view, err := v.wholeLab(lab, draft{})
	if err != nil {
		return err
	}
	view.Import.Text, view.Import.Refused = text, reply
	if len(file) > 0 && int64(base64.StdEncoding.EncodedLen(len(file))+len(text)) < v.config.UploadBytes {
		view.Import.File = file
	}
	return v.render(status, views.LabPage(view))
}
