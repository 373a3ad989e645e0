package lti

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tempano/server/domain"
)

const (
	rosterPageSize  = 100
	mostRosterPages = 500
)

// Course returns what ties a class to its platform, or the zero value.
func (t *Tool) Course(ctx context.Context, class domain.Class) (domain.PlatformCourse, error) {
	return t.store.PlatformCourse(ctx, class.Code)
}

// RereadRoster has a class's roster read again within a few seconds.
func (t *Tool) RereadRoster(ctx context.Context, class domain.Class) error {
	return t.store.NoteRosterReading(ctx, class.Code, time.Time{}, domain.PlatformFailure{})
}

// readRoster replaces a class's roster, unless any page of the new one fails.
func (t *Tool) readRoster(ctx context.Context, course domain.PlatformCourse) error {
	roster, err := t.fetchRoster(ctx, course)
	if err == nil {
		err = insist(ctx, func() error { return t.store.SetExpected(ctx, course.Class, roster) })
	}
	failure, known := errors.AsType[domain.PlatformFailure](err)
	if err != nil && (!known || ctx.Err() != nil) {
		return err
	}
	readAt := t.store.Now()
	if asked, _ := errors.AsType[callError](err); !asked.retryAfter.IsZero() {
		readAt = time.Time{} // it is read as soon as the pause is over
	}
	return insist(ctx, func() error { return t.store.NoteRosterReading(ctx, course.Class, readAt, failure) })
}

type rosterPage struct {
	Members []struct {
		person
		Subject   scalar   `json:"user_id"`
		StudentID scalar   `json:"lis_person_sourcedid"`
		Status    string   `json:"status"`
		Roles     []string `json:"roles"`
	} `json:"members"`
}

func (t *Tool) fetchRoster(ctx context.Context, course domain.PlatformCourse) (roster []domain.Expected, err error) {
	// Moodle launches a teacher who cannot edit as an Instructor, but lists them as a Learner.
	seen, err := t.store.StaffSubjects(ctx, course.Class)
	if err != nil {
		return nil, err
	}
	for next, pages := firstPage(course.RosterURL), 0; next != ""; pages++ {
		var page rosterPage
		r := request{method: http.MethodGet, url: next, accept: "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"}
		header, err := t.callService(ctx, course.Platform, rosterScope, r, &page)
		if err != nil {
			return nil, err
		}
		if page.Members == nil {
			return nil, failed(domain.PlatformBroken, "no members")
		}
		for _, m := range page.Members {
			subject, active := string(m.Subject), m.Status == "" || strings.EqualFold(m.Status, "Active")
			if subject != "" && active && roleOf(m.Roles) == domain.Student && !slices.Contains(seen, subject) {
				seen = append(seen, subject)
				roster = append(roster, domain.Expected{Subject: subject, Name: m.shownName(subject), StudentID: studentID(m.StudentID)})
			}
		}
		if len(roster) > t.classSize || pages == mostRosterPages {
			return nil, failed(domain.RosterTooLong, "")
		}
		next = nextPage(header, next)
	}
	return roster, nil
}

// firstPage asks for pages, since Moodle and Open edX would otherwise send everyone at once.
func firstPage(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Query().Has("limit") {
		return address
	}
	u.RawQuery = strings.TrimPrefix(u.RawQuery+"&limit="+strconv.Itoa(rosterPageSize), "&")
	return u.String()
}

var nextLink = regexp.MustCompile(`(?i)<([^>]*)>[^<]*?;\s*rel\s*=\s*(?:next\b|"(?:[^"]* )?next[ "])`)

// nextPage reads the Link header of a page, and returns "" for the last.
func nextPage(header http.Header, current string) string {
	link := nextLink.FindStringSubmatch(strings.Join(header.Values("Link"), ","))
	if link == nil {
		return ""
	}
	base, _ := url.Parse(current) // it has just been fetched
	if next, err := base.Parse(link[1]); err == nil {
		return next.String()
	}
	return link[1]
}
