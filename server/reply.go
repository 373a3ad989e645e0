package server

import (
	"bytes"
	"cmp"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"tempano/static"
	"tempano/views"
)

var (
	pageBuffers   = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	regionPattern = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)
)

// render builds the whole reply first, so that a fault is never half a page.
func (v *visit) render(status int, component templ.Component) error {
	buffer, _ := pageBuffers.Get().(*bytes.Buffer)
	defer pageBuffers.Put(buffer)
	buffer.Reset()
	if err := component.Render(views.WithEnv(v.ctx(), v.env()), buffer); err != nil {
		return err
	}
	v.Response().Header().Set("Content-Language", v.t.Language())
	return v.send(status, echo.MIMETextHTMLCharsetUTF8, buffer.Bytes())
}

func (v *visit) env() views.Env {
	here := v.Request().URL.RequestURI()
	if v.Request().Method == http.MethodPost || !strings.HasPrefix(here, "/") || strings.HasPrefix(here, "//") {
		here = v.homePage()
	}
	owner, _ := v.Get(ownerKey).(views.Owner)
	return views.Env{Owner: owner, T: v.t, Base: v.config.BaseURL.path, Here: here, Asset: static.Path, Mermaid: static.Mermaid}
}

// homePage is the page that the request's path belongs to.
func (v *visit) homePage() string {
	if id := v.Param("lesson"); v.module.Load().Find(id) != nil {
		return views.LessonPath(id)
	}
	if strings.HasPrefix(v.Request().URL.Path, "/lab/") {
		return "/lab"
	}
	if strings.HasPrefix(v.Request().URL.Path, views.InstructorPath+"/") {
		return views.InstructorPath
	}
	return "/"
}

func (v *visit) fragments(status int, regions ...views.Region) error {
	return v.render(status, views.Fragments(regions...))
}

func (v *visit) seeOther(path string) error {
	return v.Redirect(http.StatusSeeOther, v.config.BaseURL.path+path)
}

// absoluteURL is for links that leave the page, to be pasted or scanned.
func (v *visit) absoluteURL(path string) string {
	base := v.config.BaseURL
	return cmp.Or(base.origin, v.Scheme()+"://"+v.Request().Host) + base.path + path
}

// reloadPage tells htmx that the page that asked is out of date as a whole.
func (v *visit) reloadPage() { v.Response().Header().Set("HX-Refresh", "true") }

// updated answers a post: htmx gets the regions, and a plain form goes back to
// the page. The regions are built only if they are needed.
func (v *visit) updated(page string, regions func() ([]views.Region, error)) error {
	if !v.htmx() {
		return v.seeOther(page)
	}
	built, err := regions()
	if err != nil {
		return err
	}
	return v.fragments(http.StatusOK, built...)
}

// region returns the id of the region that a link asks to have filled.
func (v *visit) region() string {
	if id := v.QueryParam("region"); v.htmx() && regionPattern.MatchString(id) {
		return id
	}
	return views.StandaloneRegion
}

// fill answers a link: with the region that it names, or with a page of its own.
func (v *visit) fill(title, back string, content templ.Component) error {
	if v.htmx() {
		return v.fragments(http.StatusOK, views.Region{ID: v.region(), Content: content})
	}
	return v.render(http.StatusOK, views.Standalone(v.t.Text(title), back, content))
}
