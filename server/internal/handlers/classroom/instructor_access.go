package classroom

import (
	"net/http"

	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

// access is a person who has been allowed to do what a route does, and the class
// that the route names, if any.
type access struct {
	who   domain.Staff
	class domain.Class
}

type staffHandler func(*web.Request, access) error

// staffRouter registers the routes under /instructor. None can be added without
// saying which action it is.
type staffRouter struct {
	Router  handlers.Router
	signIn  signInHandlers
	classes *classroom.Classes
}

func (rt staffRouter) get(path string, action domain.Action, h staffHandler) {
	rt.Router.Get(paths.Instructor+path, rt.guard(action, h))
}

func (rt staffRouter) post(path string, action domain.Action, h staffHandler) {
	rt.Router.Post(paths.Instructor+path, rt.guard(action, h))
}

// guard lets in a browser that is signed in, or a script with a key, if
// domain.May allows it.
func (rt staffRouter) guard(action domain.Action, next staffHandler) handlers.Handler {
	return func(r *web.Request) error {
		who, err := rt.signIn.identify(r)
		if err != nil {
			return rt.signIn.interrupt(r, err)
		}
		granted := access{who: who}
		if code := r.Param("code"); code != "" {
			granted.class, err = rt.classes.Find(r.Context(), code)
		}
		if err == nil && !domain.May(who, action, granted.class.Code) {
			err = domain.ErrForbidden
			if who.FromPlatform {
				err = notInLaunchedRole(r)
			}
		}
		if err == nil {
			return next(r, granted)
		}
		if _, known := handlers.ProblemOf(err); known && r.HTTP().Method == http.MethodGet {
			r.ReloadPage() // a live view would otherwise go stale in silence
		}
		return err
	}
}

// inClass adapts a handler that does not care who is asking.
func inClass(h func(*web.Request, domain.Class) error) staffHandler {
	return func(r *web.Request, a access) error { return h(r, a.class) }
}

// about finds what else a route names before its handler runs.
func about[T any](find func(*web.Request, access) (T, error), h func(*web.Request, T) error) staffHandler {
	return func(r *web.Request, a access) error {
		found, err := find(r, a)
		if err != nil {
			return err
		}
		return h(r, found)
	}
}
