package learn

import (
	"net/http"

	"tempano/sandbox/logfile"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/paths"
)

func share(r *web.Request, w learning.Workspace) error {
	code, err := w.Share(r.Context())
	if err != nil {
		return err
	}
	link := r.AbsoluteURL(paths.Share(code))
	if r.WantsJSON() {
		return r.JSON(http.StatusOK, map[string]string{"code": code, "url": link})
	}
	return r.Fill("share.title", resultPage(w.Scope), views.ShareLink(link))
}

func (h labHandlers) sharedLog(r *web.Request) (logfile.Log, error) {
	return h.course.Shared(r.Context(), r.Param("code"))
}

// showShared asks before it copies, because chat programs open links by themselves.
func showShared(r *web.Request, log logfile.Log) error {
	return r.Render(http.StatusOK, views.SharedPage(r.Param("code"), log.Ops))
}

func (h labHandlers) openShared(r *web.Request, log logfile.Log) error { return h.loadLab(r, log.Ops) }
