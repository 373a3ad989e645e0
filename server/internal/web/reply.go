package web

import (
	"cmp"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"tempano/static"
	"tempano/views"
	"tempano/views/paths"
	"tempano/views/ui"
)

var regionPattern = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)

// Render sends a page, or a part of one.
func (r *Request) Render(status int, component templ.Component) error {
	r.ReplyHeader().Set("Content-Language", r.T.Language())
	return r.Stream(status, echo.MIMETextHTMLCharsetUTF8, func(w io.Writer) error {
		return component.Render(ui.WithEnv(r.Context(), r.Env()), w)
	})
}

// Env is what components need to know about the request.
func (r *Request) Env() ui.Env {
	here := r.HTTP().URL.RequestURI()
	if r.HTTP().Method == http.MethodPost || !strings.HasPrefix(here, "/") || strings.HasPrefix(here, "//") {
		here = r.site.ParentPage(r)
	}
	var owner ui.Owner
	// An instructor's page may be projected, and is about no student's progress.
	if r.Token != "" && !strings.HasPrefix(r.HTTP().URL.Path, paths.Instructor) {
		owner = ui.Owner{Name: r.Session.Name, Label: r.Session.Label(), FromPlatform: r.Session.FromPlatform}
		if !r.Framed() {
			owner.Fingerprint = r.Session.Fingerprint()
		}
	}
	return ui.Env{Owner: owner, T: r.T, Code: r.Code, Base: r.site.Path, Here: here, Asset: static.Path, Mermaid: static.Mermaid, Catalogs: r.site.Catalogs}
}

// Fragments answers htmx with regions of the page.
func (r *Request) Fragments(status int, regions ...ui.Region) error {
	return r.Render(status, ui.Fragments(regions...))
}

// ReplyHeader returns the headers of the reply.
func (r *Request) ReplyHeader() http.Header { return r.echo.Response().Header() }

// NoContent answers with nothing.
func (r *Request) NoContent() error {
	r.finish()
	return r.echo.NoContent(http.StatusNoContent)
}

// StreamDownload sends a file for the browser to save. The name must need no quoting.
func (r *Request) StreamDownload(name, contentType string, write func(io.Writer) error) error {
	r.ReplyHeader().Set(echo.HeaderContentDisposition, `attachment; filename="`+name+`"`)
	return r.Stream(http.StatusOK, contentType, write)
}

// Download is StreamDownload for a file that is in memory.
func (r *Request) Download(name, contentType string, data []byte) error {
	return r.StreamDownload(name, contentType, writing(data))
}

// Delegate lets a plain handler answer.
func (r *Request) Delegate(h http.Handler) error {
	r.finish()
	return echo.WrapHandler(h)(r.echo)
}

// SeeOther redirects to a path of the playground.
func (r *Request) SeeOther(path string) error {
	r.finish()
	return r.echo.Redirect(http.StatusSeeOther, r.site.Path+path)
}

// Leave redirects to another site.
func (r *Request) Leave(url string) error {
	r.finish()
	return r.echo.Redirect(http.StatusFound, url)
}

// AbsoluteURL is for links that leave the page, to be pasted or scanned. One that
// is made on the server's own machine gets the address that others can open.
func (r *Request) AbsoluteURL(path string) string {
	if r.site.Origin == "" && r.site.NetworkOrigin != nil && r.fromLoopback() {
		if origin := r.site.NetworkOrigin(); origin != "" {
			return origin + path
		}
	}
	return r.OwnURL(path)
}

// OwnURL is the absolute address at which this request's browser reaches a path.
func (r *Request) OwnURL(path string) string {
	return cmp.Or(r.site.Origin, r.echo.Scheme()+"://"+r.HTTP().Host) + r.site.Path + path
}

// fromLoopback needs both the connection and the name to be local. A container's
// port fails the first and a proxy the second, and students cannot reach the
// server's own network address through either.
func (r *Request) fromLoopback() bool {
	peer, _, _ := net.SplitHostPort(r.HTTP().RemoteAddr)
	host := (&url.URL{Host: r.HTTP().Host}).Hostname()
	ip := net.ParseIP(host)
	return net.ParseIP(peer).IsLoopback() && (host == "localhost" || ip.IsLoopback() || ip.IsUnspecified())
}

// ReloadPage tells htmx that the page that asked is out of date as a whole.
func (r *Request) ReloadPage() { r.echo.Response().Header().Set("HX-Refresh", "true") }

// Region returns the id of the region that a link asks to have filled.
func (r *Request) Region() string {
	if id := r.Query("region"); r.HTMX() && regionPattern.MatchString(id) {
		return id
	}
	return ui.StandaloneRegion
}

// Fill answers a link: with the region that it names, or with a page of its own.
func (r *Request) Fill(title, back string, content templ.Component) error {
	if r.HTMX() {
		return r.Fragments(http.StatusOK, ui.Region{ID: r.Region(), Content: content})
	}
	return r.Render(http.StatusOK, views.Standalone(r.T.Text(title), back, content))
}
