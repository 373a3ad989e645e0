// Package catalog serves each student's REST catalog: its page, the Iceberg REST
// specification, and the part of S3 that clients need for the files.
package catalog

import (
	"errors"
	"log/slog"
	"net/http"

	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/internal/admission"
	"tempano/server/internal/catalog"
	"tempano/server/internal/handlers"
	"tempano/server/internal/handlers/observe"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/i18n"
)

// Services are what the handlers work with.
type Services struct {
	Catalogs *catalog.Catalogs
	Course   *learning.Course
	Limits   observe.Limits
}

// Register adds the package's routes.
func Register(rt handlers.Router, s Services) {
	registerPage(rt, s)
	registerREST(rt, s)
	registerS3(rt, s)
}

const (
	// region is given to every client, or some would ask Amazon for it.
	region = "us-east-1"
	// bodyBytes bounds any request but a file's.
	bodyBytes = 1 << 20
)

// client is a request from a program that has opened a catalog.
type client struct {
	*web.Request
	catalog *catalog.Catalog
	pass    *admission.Pass
}

// admit counts the request at the gate. A catalog's clients take turns with each other, and not
// with its student's pages. The caller must have the pass Leave.
func admit(r *web.Request, gate *admission.Gate, opened *catalog.Catalog) (client, error) {
	owner, lane := opened.Owner(), admission.Public
	if owner.InClass {
		lane = admission.Class
	}
	r.T = i18n.For(owner.Language)
	pass, err := gate.Arrive(r.Context(), opened.Bucket(), lane)
	if err == nil {
		r.Admission = admitted{pass}
	}
	return client{r, opened, pass}, err
}

// enter receives the body, and then waits for its turn and for that much memory beside the body's.
func (c client) enter(bytes int64) error {
	body, err := c.Receive(bodyBytes)
	if err != nil {
		return err
	}
	defer body.Close()
	if err := c.pass.Lock(c.catalog.Bucket()); err != nil {
		return err
	}
	if err := c.pass.Enter(bytes + sandbox.MostWeightPerByte*body.Size()); err != nil {
		return err
	}
	return c.ParseForm(body)
}

// admitted is the web.Admission of a client's request.
type admitted struct{ *admission.Pass }

func (admitted) Include(...string) error { return errors.ErrUnsupported }

func (a admitted) Finish() { a.Release() }

// refusal is an error as the two protocols name it.
type refusal struct {
	status            int
	exception, s3Code string
}

const badRequest = "BadRequestException"

// Running out of space is no 5xx, which would tell a client that its commit may have gone through.
var refusals = map[catalog.Kind]refusal{
	catalog.Invalid:         {http.StatusBadRequest, badRequest, "InvalidRequest"},
	catalog.Stale:           {http.StatusConflict, "CommitFailedException", ""},
	catalog.Outside:         {http.StatusForbidden, "ForbiddenException", "AccessDenied"},
	catalog.NoTable:         {http.StatusNotFound, "NoSuchTableException", ""},
	catalog.TableExists:     {http.StatusConflict, "AlreadyExistsException", ""},
	catalog.BadToken:        {http.StatusUnauthorized, "NotAuthorizedException", "InvalidAccessKeyId"},
	catalog.BadSignature:    {http.StatusForbidden, "", "SignatureDoesNotMatch"},
	catalog.BadName:         {http.StatusBadRequest, badRequest, ""},
	catalog.NoNamespace:     {http.StatusNotFound, "NoSuchNamespaceException", ""},
	catalog.NamespaceExists: {http.StatusConflict, "AlreadyExistsException", ""},
	catalog.NamespaceInUse:  {http.StatusConflict, "NamespaceNotEmptyException", ""},
	catalog.SetAndRemoved:   {http.StatusUnprocessableEntity, "UnprocessableEntityException", ""},
	catalog.TooMany:         {http.StatusBadRequest, badRequest, "InvalidRequest"},
	catalog.TooLarge:        {http.StatusRequestEntityTooLarge, badRequest, "EntityTooLarge"},
	catalog.OverQuota:       {http.StatusRequestEntityTooLarge, "QuotaExceededException", "QuotaExceeded"},
	catalog.ServerFull:      {http.StatusRequestEntityTooLarge, "QuotaExceededException", "QuotaExceeded"},
	catalog.BadKey:          {http.StatusBadRequest, badRequest, "InvalidArgument"},
	catalog.NoFile:          {http.StatusNotFound, "NotFoundException", "NoSuchKey"},
	catalog.FileExists:      {http.StatusPreconditionFailed, "", "PreconditionFailed"},
	catalog.FileInUse:       {http.StatusForbidden, "", "AccessDenied"},
	catalog.BadBody:         {http.StatusBadRequest, "", "IncompleteBody"},
	catalog.NoUpload:        {http.StatusNotFound, "", "NoSuchUpload"},
	catalog.BadPart:         {http.StatusBadRequest, "", "InvalidPart"},
	catalog.NotOffered:      {http.StatusNotAcceptable, "UnsupportedOperationException", "NotImplemented"},
}

// explain words any error for a client.
func explain(r *web.Request, err error) (_ refusal, message string) {
	if refused, ok := errors.AsType[catalog.Error](err); ok {
		return refusals[refused.Kind], word(r.T, refused)
	}
	problem, known := handlers.ProblemOf(err)
	if !known {
		if r.Context().Err() == nil {
			slog.Error("request failed", "route", r.Route(), "error", err)
		}
		if problem = handlers.ErrFault; workspace.DiskFull(err) {
			problem = handlers.ErrDiskFull
		}
	}
	worded := problem.Worded(r.T)
	message = worded.Title.String() + " " + worded.Text.String()
	switch {
	case problem.Retry:
		r.ReplyHeader().Set("Retry-After", "1")
		return refusal{problem.Status, "SlowDownException", "SlowDown"}, message
	case known:
		return refusal{problem.Status, badRequest, "InvalidRequest"}, message
	}
	return refusal{problem.Status, "InternalServerError", "InternalError"}, message
}

func word(t *i18n.Translator, refused catalog.Error) string {
	const longest = 400
	return t.Text("catalog.error."+string(refused.Kind), "detail", sandbox.Clip(refused.Detail, longest))
}
