// Package web reads requests and writes replies: forms and cookies, pages and
// their regions, problems, and the pace at which bodies must travel.
package web

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"tempano/server/internal/identity"
	"tempano/views/i18n"
	"tempano/views/paths"
	"tempano/views/ui"
)

const (
	// SessionHeader carries the token of a frame or a script, which have no cookies.
	SessionHeader  = "X-Tempano-Session"
	languageHeader = "X-Tempano-Language"
	languageCookie = "tempano_lang"
	codeCookie     = "tempano_code"
	// cookieLife is the longest that browsers allow. Progress expires by itself.
	cookieLife = 400 * 24 * time.Hour
)

// Site is what is the same for every request.
type Site struct {
	// Origin is the public scheme and host, if known. Path is the sub-path under
	// which the playground is served, with no slash at its end.
	Origin, Path string
	// NetworkOrigin may be nil. It returns "" unless other machines can reach the server.
	NetworkOrigin func() string
	// ClientTimeout is how long a client may take over each 64 KB.
	ClientTimeout time.Duration
	// SpoolDir holds large bodies and replies while they travel.
	SpoolDir string
	// Catalogs is true if students may have a REST catalog.
	Catalogs bool
	// ParentPage returns the page that a request belongs to, such as its lesson.
	ParentPage func(*Request) string
}

// Request is one request and its reply.
type Request struct {
	// T speaks the student's language.
	T *i18n.Translator
	// Code is the language in which they see code.
	Code string
	// Body is set by ParseForm.
	Body []byte
	// Arrived is when the request had arrived whole, before any wait for its turn.
	Arrived time.Time
	// Session is who is asking, and Token is theirs. Newcomer is true if the
	// request came with no session.
	Session  identity.Session
	Token    string
	Newcomer bool
	// Admission is nil for a request that did not have to wait for one.
	Admission Admission

	echo     echo.Context
	site     *Site
	finished bool
}

const requestKey = "web.Request"

// Request returns the one Request of an Echo context.
func (s *Site) Request(c echo.Context) *Request {
	if r, ok := c.Get(requestKey).(*Request); ok {
		return r
	}
	r := &Request{echo: c, site: s}
	c.Set(requestKey, r)
	language := r.Query("lang")
	if slices.Contains(i18n.Languages(), language) {
		r.Remember(languageCookie, language)
	} else {
		language = cmp.Or(r.Header(languageHeader), r.Cookie(languageCookie))
	}
	r.T, r.Code = i18n.For(language), r.chosenCode()
	return r
}

func (r *Request) chosenCode() string {
	if asked := r.Query(ui.CodeKey); asked == ui.PythonCode || asked == ui.SQLCode {
		r.Remember(codeCookie, asked)
		return asked
	}
	if r.Cookie(codeCookie) == ui.SQLCode {
		return ui.SQLCode
	}
	return ui.PythonCode
}

// HTTP returns the underlying request.
func (r *Request) HTTP() *http.Request { return r.echo.Request() }

// Context ends when the client leaves.
func (r *Request) Context() context.Context { return r.HTTP().Context() }

// Route returns the pattern that the path matched.
func (r *Request) Route() string { return r.echo.Path() }

// Header returns a header of the request.
func (r *Request) Header(name string) string { return r.HTTP().Header.Get(name) }

// Param returns a part of the path that the route names.
func (r *Request) Param(name string) string { return r.echo.Param(name) }

// Query returns a value of the query.
func (r *Request) Query(key string) string { return r.echo.QueryParam(key) }

// HasQuery reports whether the query has a key, even an empty one.
func (r *Request) HasQuery(key string) bool { return r.echo.QueryParams().Has(key) }

// Value returns a value of the form or else the query.
func (r *Request) Value(key string) string { return r.echo.FormValue(key) }

// Form returns the values of the body.
func (r *Request) Form() url.Values { return r.HTTP().PostForm }

// OptionalNumber returns nil unless Value is a whole number.
func (r *Request) OptionalNumber(key string) *int {
	n, err := strconv.Atoi(r.Value(key))
	if err != nil {
		return nil
	}
	return &n
}

// Number is OptionalNumber with a default.
func (r *Request) Number(key string, otherwise int) int {
	return *cmp.Or(r.OptionalNumber(key), &otherwise)
}

// HTMX reports whether the reply will fill regions of a page.
func (r *Request) HTMX() bool { return r.Header("HX-Request") == "true" }

// Navigating reports whether a browser is loading a whole page, and not a file.
func (r *Request) Navigating() bool {
	return r.HTTP().Method == http.MethodGet && !r.HTMX() && path.Ext(r.HTTP().URL.Path) == "" &&
		strings.HasPrefix(r.Header(echo.HeaderAccept), echo.MIMETextHTML)
}

// SentJSON reports whether the body is JSON.
func (r *Request) SentJSON() bool {
	return strings.HasPrefix(r.Header(echo.HeaderContentType), echo.MIMEApplicationJSON)
}

// WantsJSON reports whether a script is asking.
func (r *Request) WantsJSON() bool {
	return r.SentJSON() || strings.Contains(r.Header(echo.HeaderAccept), echo.MIMEApplicationJSON)
}

// IsEmbed goes by the path and not by the route, so that error pages count.
func IsEmbed(r *http.Request) bool {
	return strings.HasPrefix(r.URL.Path, paths.Embed+"/") || strings.HasPrefix(r.URL.Path, paths.LaunchedLessons)
}

// Framed reports whether the request may come from inside another site's page.
// It then neither reads nor sets cookies: they would work in some browsers only,
// and would let any site show a student's own work under its buttons.
func (r *Request) Framed() bool { return IsEmbed(r.HTTP()) || r.Header(SessionHeader) != "" }

// Cookie returns "" if there is no such cookie, or the request is framed.
func (r *Request) Cookie(name string) string {
	cookie, err := r.HTTP().Cookie(name)
	if err != nil || r.Framed() {
		return ""
	}
	return cookie.Value
}

// Remember sets a lasting cookie, unless the request is framed.
func (r *Request) Remember(name, value string) {
	if !r.Framed() {
		r.SetCookie(name, value, cookieLife, http.SameSiteLaxMode)
	}
}

// SetCookie sets a cookie that scripts cannot read. A negative life deletes it.
func (r *Request) SetCookie(name, value string, life time.Duration, sameSite http.SameSite) {
	r.echo.SetCookie(&http.Cookie{
		Name: name, Value: value, Path: cmp.Or(r.site.Path, "/"), MaxAge: int(life.Seconds()), HttpOnly: true, SameSite: sameSite,
		Secure: strings.HasPrefix(r.site.Origin, "https:") || r.echo.Scheme() == "https",
	})
}
