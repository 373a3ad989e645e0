package learn

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
	"tempano/sandbox/sheet"
	"tempano/server/internal/handlers/observe"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/opform"
)

var errTwoSources = web.Problem{Status: http.StatusUnprocessableEntity, Code: "two_sources"}

// errUnconfirmed stops an import that the student has not yet seen.
var errUnconfirmed = errors.New("the import is not confirmed")

// sheetUpload is a spreadsheet as it was sent: a file, pasted text, or both.
type sheetUpload struct {
	file    []byte
	text    string
	answers opform.Answers
	// table and changes are what the student typed over the proposed names and types.
	table   string
	changes sheet.Changes
}

// digest tells this upload from another.
func (u sheetUpload) digest() string {
	return fmt.Sprintf("%.8x%.8x", sha256.Sum256(u.file), sha256.Sum256([]byte(strings.TrimSpace(u.text))))
}

// importRows appends a spreadsheet, or makes a table of it. It takes a form's file or
// pasted text, or else the request's body.
func (h labHandlers) importRows(r *web.Request) error {
	upload := sheetUpload{file: r.Body, answers: opform.Answers{}}
	if r.HTTP().MultipartForm != nil || r.Form().Has("text") {
		upload.file, upload.text = r.Uploaded("file"), r.Value("text")
		if len(upload.file) == 0 {
			upload.file, _ = base64.StdEncoding.DecodeString(r.Value("kept_file"))
		}
	} else {
		r.HTTP().Header.Set("Accept", "application/json") // only a script sends a bare file
	}
	// A frame has no way to the upload's page.
	if observe.IsZippedTable(upload.file) && (r.WantsJSON() || !r.Framed()) {
		return h.uploads.Keep(r, upload.file)
	}
	reply := learn.ImportReply{About: upload.digest()}
	// The page still has the inputs of its last reply, which may be about another file.
	if about := r.Value("about"); about == "" || about == reply.About {
		upload.answers, upload.changes = opform.ReadAnswers(r.HTTP().Form), opform.ReadChanges(r.HTTP().Form)
		upload.table = norm.NFC.String(strings.TrimSpace(r.Value("table")))
	}
	reply.Answers = upload.answers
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
	file := learning.Spreadsheet{
		Data: []byte(upload.text), Options: upload.answers.Options(),
		Into: importTarget(r, upload.answers), Changes: upload.changes,
		Table: upload.table, NewTable: upload.table, SuggestedName: suggestedTableName(r),
	}
	// On the page, "table" is the box for a new table's name.
	if r.Form().Has("shown_table") || previews(r) {
		file.Table = r.Value("shown_table")
	}
	if len(upload.file) > 0 && (!both || source != "text") {
		file.Data, reply.FromFile = upload.file, true
	} else {
		file.Options.Encoding = "" // the browser sent the text as Unicode
	}
	if int64(len(file.Data)) > h.uploadBytes {
		return web.ErrTooLarge.With("limit", sandbox.ByteSize(h.uploadBytes))
	}
	if reply.Typed = observe.IsParquet(file.Data) && reply.FromFile; reply.Typed {
		var err error
		if file.Typed, err = h.uploads.ReadParquet(r, file.Data, h.limits); err != nil {
			return err
		}
	}

	lab, key := h.open(r), r.Key()
	change := lab.Import(key, file, dropChoice(r), func(read learning.Import, refusal *sandbox.Refusal) error {
		reply.Sheet, reply.Digest, reply.NewTable, reply.CurrentTable = read.Sheet, read.Digest, read.NewTable, read.Table
		reply.Tables = read.Tables.Names()
		switch {
		case refusal != nil:
		case previews(r) && upload.answers.Get("confirm") != read.Digest:
			return errUnconfirmed
		case len(read.Notes) > 0 && !previews(r):
			reply.Step = learn.ImportDone
		}
		return nil
	})
	if r.WantsJSON() {
		return askWhichToDrop(r, runForScript(r, lab.Editor, key, change, &reply.Sheet.Notes))
	}
	err := showChange(r, lab, change, draft{imported: reply})
	if errors.Is(err, errUnconfirmed) {
		reply.Step = learn.ImportPreview
		return h.showImportReply(r, http.StatusOK, upload, *reply)
	}
	return askWhichToDrop(r, err)
}

// previews reports whether the student sees the rows before anything runs.
func previews(r *web.Request) bool { return r.Value("preview") != "" && !r.WantsJSON() }

// importTarget lets the file choose only if the student will see the choice.
func importTarget(r *web.Request, answers opform.Answers) learning.ImportTarget {
	switch target := learning.ImportTarget(answers.Get("into")); {
	case target == learning.IntoNewLab && previews(r):
		return learning.IntoNewTable // the page never replaces the lab
	case target == learning.IntoNewLab, target == learning.IntoNewTable, target == learning.IntoWiderTable:
		return target
	case previews(r):
		return learning.IntoBestFit
	}
	return learning.IntoTable
}

var notInTableName = regexp.MustCompile(`[^\pL\pN]+`)

// suggestedTableName is made from the file's name, if there is one.
func suggestedTableName(r *web.Request) string {
	const longest = 40 // characters
	name := r.T.Text("own.table_name")
	if form := r.HTTP().MultipartForm; form != nil && len(form.File["file"]) > 0 {
		file := norm.NFC.String(strings.ToLower(form.File["file"][0].Filename))
		stem := []rune(strings.Trim(notInTableName.ReplaceAllString(strings.TrimSuffix(file, path.Ext(file)), "_"), "_"))
		if len(stem) > 0 {
			name = "lab." + string(stem[:min(len(stem), longest)])
		}
	}
	return name
}

func (h labHandlers) showImportReply(r *web.Request, status int, upload sheetUpload, reply learn.ImportReply) error {
	lostTable := reply.Refusal != nil && reply.Refusal.Code == sandbox.NoSuchTable
	if r.HTMX() && !lostTable {
		return r.Fragments(status, reply.Region())
	}
	view, err := h.open(r).read(r, draft{FormChoice: learning.FormChoice{Table: r.Value("shown_table")}}, learning.LabQuery{})
	if err != nil {
		return err
	}
	view.Editor.Refusal = nil // the reply says it, and the form's alert would open its own tab
	if r.HTMX() {
		return r.Fragments(status, append(view.RegionsKeepingFile(), reply.Region())...)
	}
	view.Way, view.Import.Text, view.Import.Refused = learn.FileWay, upload.text, reply
	if len(upload.file) > 0 && int64(base64.StdEncoding.EncodedLen(len(upload.file))+len(upload.text)) < h.uploadBytes {
		view.Import.File = upload.file
	}
	return r.Render(status, views.LabPage(view))
}
