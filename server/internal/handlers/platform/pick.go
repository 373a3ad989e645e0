package platform

import (
	"net/http"

	"tempano/server/internal/lti"
	"tempano/server/internal/web"
	platformview "tempano/views/platform"
)

func (h platformHandlers) offerLessons(r *web.Request, launch lti.Launch) error {
	ticket, picking, err := h.Tool.OfferLessons(r.Context(), launch)
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, platformview.PickPage(h.pickForm(ticket, picking)))
}

func (h platformHandlers) pickForm(ticket string, picking lti.Picking) platformview.Pick {
	return platformview.Pick{Module: h.Course.Lessons(), Ticket: ticket, Multiple: picking.Multiple, Gradable: picking.Gradable}
}

func (h platformHandlers) pick(r *web.Request) error {
	form := r.Form()
	picking, err := h.Tool.ResumePicking(form.Get("ticket"))
	if err != nil {
		return err
	}
	choice := lti.Choice{Lessons: form["lesson"], Graded: !form.Has("ungraded"), Language: r.T.Language()}
	if form.Has("cancel") {
		choice.Lessons = nil
	} else if len(choice.Lessons) == 0 {
		again := h.pickForm(form.Get("ticket"), picking)
		again.Empty = true
		return r.Render(http.StatusUnprocessableEntity, platformview.PickPage(again))
	}
	message, err := h.Tool.Pick(r.Context(), picking, choice, Addresses(r))
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, platformview.ReturnPage(picking.ReturnURL, message))
}
