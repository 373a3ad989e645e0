// Package handlers is what every handler shares: the router, the entrance that
// identifies and admits a request, and the wording of errors.
package handlers

import (
	"net/http"
	"regexp"
	"strconv"

	"github.com/labstack/echo/v4"

	"tempano/server/internal/web"
)

// Handler answers a request that has been identified and admitted.
type Handler func(*web.Request) error

// Router registers handlers.
type Router struct {
	*echo.Echo
	Entrance  Entrance
	BodyBytes int64
	Estimate  Estimate
}

// Reserving returns a router whose routes reserve memory by another estimate.
func (rt Router) Reserving(estimate Estimate) Router {
	rt.Estimate = estimate
	return rt
}

// ReadMethods are the methods that a page answers.
var ReadMethods = []string{http.MethodGet, http.MethodHead}

// Get answers GET and HEAD.
func (rt Router) Get(path string, h Handler) {
	rt.Match(ReadMethods, path, rt.Entrance.serve(0, rt.Estimate, h))
}

// Post answers a POST with a body of the usual size.
func (rt Router) Post(path string, h Handler) { rt.Upload(path, rt.BodyBytes, h) }

// Upload is Post with another bound on the body.
func (rt Router) Upload(path string, bodyBytes int64, h Handler) {
	rt.POST(path, rt.Entrance.serve(bodyBytes, rt.Estimate, h))
}

// With finds what a route names before its handler runs.
func With[T any](find func(*web.Request) (T, error), h func(*web.Request, T) error) Handler {
	return func(r *web.Request) error {
		found, err := find(r)
		if err != nil {
			return err
		}
		return h(r, found)
	}
}

// IDParam returns 0, which nothing has for an id, unless the parameter is a number.
// IDParam is a number in the path, or 0.
func IDParam(r *web.Request, name string) int {
	id, _ := strconv.Atoi(r.Param(name))
	return id
}

var localPath = regexp.MustCompile(`^/(?:[\w?#-][\w/?#=&%.:+~-]*)?$`)

// IsLocalPath reports whether a redirect stays on this site. A browser would take
// //host and /\host for another one.
func IsLocalPath(path string) bool { return localPath.MatchString(path) }
