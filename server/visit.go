package server

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"tempano/lessons"
	"tempano/sandbox/sheet"
	"tempano/server/internal/identity"
	"tempano/views/i18n"
)

const (
	languageCookie = "tempano_lang"
	// cookieLife is the longest that browsers allow. Progress expires by itself.
	cookieLife = 400 * 24 * 60 * 60
)

// visit is one request, with the student who made it and their language.
type visit struct {
	echo.Context
	*Server
	t    *i18n.Translator
	body []byte
	pass pass
	// A handler's work may be repeated, and must then do the same: these are the
	// tag of its op and the log's length before its undo, once they are known.
	tag      string
	undoFrom int
	notes    []sheet.Note

	token   string
	session identity.Session
	student string
	inClass bool
	// newcomer is true when the request came with no session.
	newcomer bool
	// looking is true when a deleted warehouse must not be rebuilt for this request.
	looking  bool
	progress map[string]lessons.Progress // nil until it is needed
}

func (s *Server) visiting(bodyBytes int64, h handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		v := s.newVisit(c)
		if err := v.identify(); err != nil {
			return err
		}
		return v.admitted(bodyBytes, h)
	}
}

func (s *Server) newVisit(c echo.Context) *visit {
	v := &visit{Context: c, Server: s}
	language := c.QueryParam("lang")
	if slices.Contains(i18n.Languages(), language) {
		v.setCookie(languageCookie, language)
	} else {
		language = cmp.Or(v.header(languageHeader), v.cookie(languageCookie))
	}
	v.t = i18n.For(language)
	return v
}

func (v *visit) ctx() context.Context { return v.Request().Context() }

func (v *visit) header(name string) string { return v.Request().Header.Get(name) }

func (v *visit) htmx() bool { return v.header("HX-Request") == "true" }

func (v *visit) sentJSON() bool {
	return strings.HasPrefix(v.header(echo.HeaderContentType), echo.MIMEApplicationJSON)
}

func (v *visit) wantsJSON() bool {
	return v.sentJSON() || strings.Contains(v.header(echo.HeaderAccept), echo.MIMEApplicationJSON)
}

// number reads a whole number from the form or the query.
func (v *visit) number(key string, otherwise int) int {
	if n, err := strconv.Atoi(v.FormValue(key)); err == nil {
		return n
	}
	return otherwise
}

func (v *visit) cookie(name string) string {
	cookie, err := v.Request().Cookie(name)
	if err != nil || v.framed() {
		return ""
	}
	return cookie.Value
}

func (v *visit) setCookie(name, value string) {
	if !v.framed() {
		v.SetCookie(v.newCookie(name, value, cookieLife))
	}
}

// newCookie lasts that many seconds. With a negative life, it deletes.
func (v *visit) newCookie(name, value string, life int) *http.Cookie {
	base := v.config.BaseURL
	return &http.Cookie{
		Name: name, Value: value, Path: cmp.Or(base.path, "/"), MaxAge: life,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: base.secure() || v.Scheme() == "https",
	}
}
