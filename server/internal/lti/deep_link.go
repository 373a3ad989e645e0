package lti

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"tempano/lessons"
	"tempano/server/domain"
	"tempano/server/internal/identity"
)

const (
	pickLife     = time.Hour
	linkItemType = "ltiResourceLink"
)

// Picking is a platform's request for links. It travels sealed while a teacher chooses.
type Picking struct {
	Platform   int    `json:"platform"`
	Deployment string `json:"deployment"`
	ReturnURL  string `json:"return_url"`
	// Multiple is true if the platform takes several links, and Gradable if they may have marks.
	Multiple bool `json:"multiple"`
	Gradable bool `json:"gradable"`
	// Data is the platform's own JSON, which goes back as it came.
	Data string `json:"data"`
}

// OfferLessons answers a launch that PicksLessons. The ticket brings the Picking back.
func (t *Tool) OfferLessons(ctx context.Context, l Launch) (ticket string, p Picking, err error) {
	c, settings := l.claims, l.claims.DeepLinking
	switch {
	case roleOf(c.Roles) == domain.Student:
		return "", p, refuse(StudentMayNotPick, "")
	case !slices.Contains(settings.Types, linkItemType):
		return "", p, refuse(Unsupported, "accept_types="+strings.Join(settings.Types, ","))
	case !l.platform.Owns(settings.ReturnURL):
		return "", p, refuse(UnknownSite, settings.ReturnURL)
	}
	if c.Subject != "" && c.Context.ID != "" {
		if _, err := t.enter(ctx, l, nil); err != nil {
			return "", p, err
		}
	}
	p = Picking{
		Platform: l.platform.ID, Deployment: string(c.Deployment), ReturnURL: settings.ReturnURL,
		Multiple: settings.Multiple == "true", Gradable: settings.LineItems != "false", Data: string(settings.Data),
	}
	ticket, err = t.seal("pick", p, pickLife)
	return ticket, p, err
}

// ResumePicking returns the Picking that a ticket holds.
func (t *Tool) ResumePicking(ticket string) (p Picking, err error) {
	if !t.unseal("pick", ticket, &p) {
		return Picking{}, refuse(WrongState, "")
	}
	return p, nil
}

// Choice is the lessons that a teacher picked, which may be none.
type Choice struct {
	Lessons []string
	// Graded gives each lesson that has exercises a column in the gradebook.
	Graded bool
	// Language is that of the links' titles.
	Language string
}

// Pick returns the signed message that the browser must post to p.ReturnURL.
func (t *Tool) Pick(ctx context.Context, p Picking, choice Choice, own Addresses) (string, error) {
	platform, err := t.Platform(ctx, p.Platform)
	if errors.Is(err, domain.ErrNoSuchPlatform) {
		return "", refuse(WrongState, "")
	} else if err != nil {
		return "", err
	}
	if len(choice.Lessons) > 1 && !p.Multiple {
		return "", refuse(Unsupported, "accept_multiple=false")
	}
	choice.Graded = choice.Graded && p.Gradable
	items := []map[string]any{}
	for _, id := range choice.Lessons {
		lesson := t.course.Lessons().Find(id)
		if lesson == nil {
			return "", refuse(UnknownLesson, id)
		}
		items = append(items, choice.link(lesson, own))
	}
	response := map[string]any{
		"nonce": identity.NewToken(),
		"https://purl.imsglobal.org/spec/lti/claim/message_type":     "LtiDeepLinkingResponse",
		"https://purl.imsglobal.org/spec/lti/claim/version":          version,
		"https://purl.imsglobal.org/spec/lti/claim/deployment_id":    p.Deployment,
		"https://purl.imsglobal.org/spec/lti-dl/claim/content_items": items,
	}
	if p.Data != "" && p.Data != "null" {
		response["https://purl.imsglobal.org/spec/lti-dl/claim/data"] = json.RawMessage(p.Data)
	}
	return t.sign(ctx, platform.ClientID, platform.Issuer, response)
}

func (c Choice) link(lesson *lessons.Lesson, own Addresses) map[string]any {
	title, custom := lesson.Text(c.Language).Title.Plain(), DueParameters()
	custom[lessonParameter] = lesson.ID
	if len(c.Lessons) > 1 {
		custom[togetherParameter] = strings.Join(c.Lessons, ",")
	}
	item := map[string]any{"type": linkItemType, "title": title, "url": own.Launch, "custom": custom}
	if c.Graded && len(lesson.Exercises) > 0 {
		item["lineItem"] = map[string]any{"label": title, "scoreMaximum": defaultPoints, "resourceId": lesson.ID}
	}
	return item
}
