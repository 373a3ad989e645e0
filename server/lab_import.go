package server

import (
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"tempano/sandbox"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/opform"
)

var errTwoSources = web.Problem{Status: http.StatusUnprocessableEntity, Code: "two_sources"}

// sheetUpload is a spreadsheet as it was sent: a file, pasted text, or both.
type sheetUpload struct {
	file    []byte
	text    string
	answers opform.Answers
}

// importRows appends a spreadsheet: a form's file or pasted text, or else the
// request's body.
func (h labHandlers) importRows(r *web.Request) error {
	upload := sheetUpload{file: r.Body, answers: opform.ReadAnswers(r.HTTP().Form)}
	if r.HTTP().MultipartForm != nil || r.Form().Has("text") {
		upload.file, upload.text = r.Uploaded("file"), r.Value("text")
		if len(upload.file) == 0 {
			upload.file, _ = base64.StdEncoding.DecodeString(r.Value("kept_file"))
		}
	} else {
		r.HTTP().Header.Set("Accept", "application/json") // only a script sends a bare file
	}
	reply := learn.ImportReply{Answers: url.Values(upload.answers)}
	err := h.importUpload(r, upload, &reply)
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok && !r.WantsJSON() {
		reply.Refusal = refusal
		return h.showImportReply(r, http.StatusUnprocessableEntity, upload, reply)
	}
	return err
}

// importUpload fills in reply as far as it gets.
func (h labHandlers) importUpload(r *web.Request, upload sheetUpload, reply *learn.ImportReply) error {
	source, both := upload.answers.Get("source"), len(upload.file) > 0 && strings.TrimSpace(upload.text) != ""
	if both && source == "" {
		if r.WantsJSON() {
			return errTwoSources
		}
		reply.Step = learn.ImportChooseSource
		return h.showImportReply(r, http.StatusUnprocessableEntity, upload, *reply)
	}
	data, options := []byte(upload.text), upload.answers.Options()
	if len(upload.file) > 0 && (!both || source != "text") {
		data, options.Encoding = upload.file, r.Value("encoding")
		reply.FromFile, reply.Encoding = true, options.Encoding
	}
	if int64(len(data)) > h.uploadBytes {
		return web.ErrTooLarge.With("limit", sandbox.ByteSize(h.uploadBytes))
	}

	lab, key := h.open(r), r.Key()
	log, err := lab.Log(r.Context())
	if err != nil {
		return err
	}
	if !log.Ran(key) {
		var refusal *sandbox.Refusal
		reply.Sheet, reply.Digest, refusal = lab.ReadSheet(data, log.Schema(), options, upload.answers.Marks())
		if refusal != nil {
			return refusal
		}
		if r.Value("preview") != "" && !r.WantsJSON() && upload.answers.Get("confirm") != reply.Digest {
			reply.Step = learn.ImportPreview
			return h.showImportReply(r, http.StatusOK, upload, *reply)
		}
	}
	op := sandbox.Op{Kind: sandbox.Append, Rows: reply.Sheet.Rows}
	if r.WantsJSON() {
		return runForScript(r, lab.Editor, key, op, reply.Sheet.Notes)
	}
	if _, err := lab.Run(r.Context(), key, op); err != nil {
		return err
	}
	if len(reply.Sheet.Notes) > 0 {
		reply.Step = learn.ImportDone
	}
	return showChange(r, lab, draft{imported: *reply})
}

func (h labHandlers) showImportReply(r *web.Request, status int, upload sheetUpload, reply learn.ImportReply) error {
	if r.HTMX() {
		return r.Fragments(status, reply.Region())
	}
	view, err := h.open(r).view(r, draft{}, learning.Span{}, false)
	if err != nil {
		return err
	}
	view.Import.Text, view.Import.Refused = upload.text, reply
	if len(upload.file) > 0 && int64(base64.StdEncoding.EncodedLen(len(upload.file))+len(upload.text)) < h.uploadBytes {
		view.Import.File = upload.file
	}
	return r.Render(status, views.LabPage(view))
}
