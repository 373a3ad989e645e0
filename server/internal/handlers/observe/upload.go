package observe

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
	"tempano/sandbox/observed"
	"tempano/server/internal/handlers"
	"tempano/server/internal/uploads"
	"tempano/server/internal/web"
	pageview "tempano/views/observe"
	"tempano/views/paths"
)

var errNoTableInZip = web.Problem{Status: http.StatusUnprocessableEntity, Code: "no_table_in_zip"}

// Uploads shows the zipped tables that students upload.
type Uploads struct {
	Store  *uploads.Store
	Limits Limits
	// ZipBytes is the largest zip.
	ZipBytes int64
}

// Register adds the routes under paths.Upload.
func (u Uploads) Register(rt handlers.Router) {
	pages := u.pages()
	pages.Register(rt)
	rt.Reserving(pages.Estimate).Get(paths.Upload, u.show)
	rt.Reserving(u.estimate).Upload(paths.Upload, u.ZipBytes, u.receive)
	rt.Post(paths.Upload+"/delete", u.delete)
}

func (u Uploads) pages() Pages {
	return Pages{Path: paths.Upload, Limits: u.Limits, Find: func(r *web.Request) (Place, error) {
		zip := u.Store.Path(r.Session.Student)
		if zip == "" {
			r.ReloadPage()
			return Place{}, errNoTable
		}
		form := u.form()
		form.Name = filepath.Base(zip)
		return Place{Source: observed.Source{Path: zip}, Title: r.T.Text("upload.title"), Header: form.Header()}, nil
	}}
}

func (u Uploads) form() pageview.UploadForm {
	return pageview.UploadForm{Limit: u.ZipBytes, Life: u.Store.Life}
}

// estimate counts the body three times: as it came, in its form, and as the file.
func (u Uploads) estimate(_ *web.Request, s handlers.Sizes) (int64, error) {
	return u.Limits.Child.Reserved() + 3*s.Body, nil
}

func (u Uploads) show(r *web.Request) error {
	if u.Store.Path(r.Session.Student) == "" {
		return r.Render(http.StatusOK, u.form().Page(nil))
	}
	if err := u.Store.Use(r.Session.Student); err != nil {
		return err
	}
	return handlers.With(u.pages().Find, u.pages().Show)(r)
}

// receive takes a form's file, or else the request's body.
func (u Uploads) receive(r *web.Request) error {
	zip := r.Body
	if r.HTTP().MultipartForm != nil {
		zip = r.Uploaded("file")
	} else {
		r.HTTP().Header.Set(echo.HeaderAccept, echo.MIMEApplicationJSON) // only a script sends a bare file
	}
	status, problem, err := handlers.FormProblem(r, u.Keep(r, zip))
	if problem != nil {
		return r.Render(status, u.form().Page(problem))
	}
	return err
}

// zipMark is in the bytes of any zip that has a table, since the names of its files are not compressed.
const zipMark = "metadata.json"

// IsZippedTable goes by the bytes of a file that was meant for another form.
func IsZippedTable(file []byte) bool {
	return bytes.HasPrefix(file, []byte("PK")) && bytes.Contains(file, []byte(zipMark))
}

// Keep makes a zip the student's upload, if it has a table, and answers with the way to its page.
func (u Uploads) Keep(r *web.Request, zip []byte) error {
	if len(zip) == 0 {
		return handlers.ErrNoFile
	}
	var found answer
	err := u.Store.Put(r.Session.Student, fileName(r, "upload", ".zip"), zip, func(path string) (err error) {
		if found, err = ask(r.Context(), question{View: namesView, Source: observed.Source{Path: path}, Limits: u.Limits}); err == nil && len(found.Names) == 0 {
			return errNoTableInZip
		}
		return err
	})
	switch {
	case err != nil:
		return Explain(r, err)
	case r.WantsJSON():
		return r.JSON(http.StatusOK, map[string]any{"tables": found.Names})
	case r.HTMX():
		r.ReplyHeader().Set("HX-Redirect", r.Env().Base+paths.Upload)
		return r.NoContent()
	}
	return r.SeeOther(paths.Upload)
}

var notInFileName = regexp.MustCompile(`[^\pL\pN_-]+`)

// fileName is that of the form's file, made safe in a path.
func fileName(r *web.Request, otherwise, extension string) string {
	const longest = 40 // characters
	var given string
	if form := r.HTTP().MultipartForm; form != nil && len(form.File["file"]) > 0 {
		given = norm.NFC.String(form.File["file"][0].Filename)
	}
	stem := sandbox.Clip(strings.TrimSuffix(given, path.Ext(given)), longest)
	return cmp.Or(strings.Trim(notInFileName.ReplaceAllString(stem, "_"), "_"), otherwise) + extension
}

func (u Uploads) delete(r *web.Request) error {
	if err := u.Store.Forget(r.Context(), r.Session.Student); err != nil {
		return err
	}
	return r.SeeOther(paths.Upload)
}
