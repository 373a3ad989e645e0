package server

import (
	"errors"
	"net/http"

	"tempano/sandbox"
	"tempano/server/internal/store"
	"tempano/views"
)

// share stores a copy of a workspace's log. The link leads to that copy, and
// says nothing of whose it was.
func share(v *visit, p place) error {
	log, err := read(v, p, logFile)
	if err != nil {
		return err
	}
	code, err := v.store.Share(v.ctx(), v.student, log)
	if errors.Is(err, store.ErrTooManyShares) {
		return errTooManyShares.with("limit", store.MaxShares)
	} else if err != nil {
		return err
	}
	link := v.absoluteURL(views.SharePath(code))
	if v.wantsJSON() {
		return v.JSON(http.StatusOK, map[string]string{"code": code, "url": link})
	}
	return v.fill("share.title", p.page, views.ShareLink(link))
}

func sharedLog(v *visit) (sandbox.Log, error) {
	if err := v.admitLog(v.store.WeighShared(v.ctx(), v.Param("code"))); err != nil {
		return sandbox.Log{}, err
	}
	data, err := v.store.Shared(v.ctx(), v.Param("code"))
	if err != nil {
		return sandbox.Log{}, err
	} else if data == nil {
		return sandbox.Log{}, errNoSuchShare
	}
	log, refusal := sandbox.ParseLog(data, sandbox.NoLimits())
	if refusal != nil {
		return log, refusal
	}
	return log, nil
}

// showShared asks before it copies: chat programs open links by themselves.
func showShared(v *visit, log sandbox.Log) error {
	return v.render(http.StatusOK, views.SharedPage(v.Param("code"), log.Ops))
}

func openShared(v *visit, log sandbox.Log) error { return v.loadLab(log.Ops) }
