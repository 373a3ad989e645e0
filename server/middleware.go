package server

import (
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'"

// wrap adds what must happen before routing.
func (s *Server) wrap(routes handlers.Router) (http.Handler, error) {
	if err := s.config.BaseURL.checkAgainst(routes.Routes()); err != nil {
		return nil, err
	}
	compress, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false))
	if err != nil {
		return nil, err
	}
	compressed := compress(routes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path, r.URL.RawPath = s.config.BaseURL.strip(r.URL.Path), ""
		if len(r.URL.Path) > 1 {
			r.URL.Path = strings.TrimSuffix(r.URL.Path, "/")
		}
		if strings.HasPrefix(r.URL.Path, "/static/") || r.URL.Path == paths.EmbedScript {
			routes.ServeHTTP(w, r) // compressed ahead of time
			return
		}
		compressed.ServeHTTP(w, r)
	}), nil
}

// protect sets the security headers, and refuses posts from other sites.
func (s *Server) protect(next echo.HandlerFunc) echo.HandlerFunc {
	origins := s.config.BaseURL.crossOriginProtection()
	return func(c echo.Context) error {
		header := c.Response().Header()
		path := c.Request().URL.Path
		switch {
		case strings.HasPrefix(path, paths.LTI+"/"):
			platforms, err := s.tool.Origins(c.Request().Context())
			header.Set("Content-Security-Policy", platformPolicy(platforms))
			if err != nil {
				return err
			}
		case web.IsEmbed(c.Request()):
			header.Set("Content-Security-Policy", contentPolicy+s.config.FrameAncestors.directive())
		default:
			header.Set("Content-Security-Policy", contentPolicy+"; frame-ancestors 'none'")
			header.Set("X-Frame-Options", "DENY")
		}
		header.Set("X-Content-Type-Options", "nosniff")
		// Under no-referrer, the page's own forms would look cross-site on plain HTTP.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		// These two come from a platform's page. A launch is checked by its signature and its state.
		if path != paths.LTILogin && path != paths.LTILaunch && origins.Check(c.Request()) != nil {
			return handlers.ErrCrossSite
		}
		return next(c)
	}
}

// recoverPanics makes a panic one student's fault page, and nobody else's problem.
func recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				if abort, ok := cause.(error); ok && errors.Is(abort, http.ErrAbortHandler) {
					panic(cause)
				}
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return next(c)
	}
}
