package learn

import (
	"errors"
	"net/http"

	"tempano/sandbox"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/learn"
)

// The reply to saved code gives the base of its next edit, and says whether other
// code was set aside.
const (
	codeDigestHeader   = "X-Tempano-Code-Digest"
	codeSetAsideHeader = "X-Tempano-Code-Set-Aside"
)

var errCodeTooLong = web.Problem{Status: http.StatusRequestEntityTooLarge, Code: "code_too_long"}

// postCode takes the editor's form. A script sends it to save the code, or to ready
// the table for a run. Without scripts nothing can run, and the next page says so.
func postCode(r *web.Request, p codePage) error {
	if r.Form().Has("code") {
		if err := saveCode(r, p); err != nil {
			return err
		}
	}
	if !r.WantsJSON() {
		return r.SeeOther(p.path() + "?saved")
	}
	return readyTable(r, p)
}

// readyTable takes back what must not be there when a run begins.
func readyTable(r *web.Request, p codePage) error {
	var err error
	switch cutOff := r.Form().Get("start_over"); {
	case p.Study != nil && r.Form().Has("fresh"):
		_, err = p.Make(r.Context(), p.Reset())
	case identity.ValidToken(cutOff):
		_, err = p.Make(r.Context(), p.CodeRun(cutOff, 0).StartOver())
	}
	if err != nil {
		return err
	}
	return r.NoContent()
}

func saveCode(r *web.Request, p codePage) error {
	code := r.Form().Get("code")
	setAside, err := p.SaveCode(r.Context(), code, r.Form().Get("base"))
	if errors.Is(err, learning.ErrCodeTooLong) {
		return errCodeTooLong.With("limit", sandbox.ByteSize(learning.MaxCodeBytes))
	} else if err != nil {
		return err
	}
	r.ReplyHeader().Set(codeDigestHeader, learning.CodeDigest(code))
	if setAside {
		r.ReplyHeader().Set(codeSetAsideHeader, "true")
	}
	return nil
}

// showEarlierCode swaps in the list of the versions that were set aside.
func showEarlierCode(r *web.Request, p codePage) error {
	if !r.HTMX() {
		return r.SeeOther(p.path())
	}
	saved, err := p.SavedCode(r.Context())
	if err != nil {
		return err
	}
	earlier, err := p.EarlierCode(r.Context(), saved)
	if err != nil {
		return err
	}
	return r.Fragments(http.StatusOK, learn.CodeEditor{Earlier: earlier}.EarlierRegion())
}
