package identity

import (
	"context"
	"errors"
)

// Choice is what a person says of two records that meet in one browser: its
// cookie's, and that of a frame that has opened a tab.
type Choice string

// The choices. The zero value means that the person has not been asked.
const (
	BothMine    Choice = "merge"
	FrameMine   Choice = "frame"
	BrowserMine Choice = "browser"
)

// Arrival is how a hand-off ended.
type Arrival struct {
	// Token, if set, is the browser's session from now on.
	Token string
	// Ask is true if nothing was done, because the person must choose between these.
	Ask            bool
	Browser, Frame Record
	// NeedsTeacher is true if BothMine would be refused.
	NeedsTeacher bool
}

// HandOff makes a browser's tab act as the student of one of its frames. If the
// browser holds someone's work, which may be another person's, it takes a choice, unless
// a platform has said who is at the frame.
func (s *Sessions) HandOff(ctx context.Context, locks Locks, browser, frame Session, choice Choice) (Arrival, error) {
	if browser.Student == frame.Student {
		return Arrival{}, s.store.LinkTokens(ctx, frame.Student, browser.tokenHash, frame.tokenHash)
	}
	if choice == BrowserMine {
		// The frame is someone else's, who would go on earning this student's marks.
		_, err := s.SignOut(ctx, frame)
		return Arrival{}, err
	}
	if choice == BothMine {
		if err := s.checkOwnMerge(ctx, browser.Student, frame.Student); err != nil {
			return Arrival{}, err
		}
		if err := s.Merge(ctx, locks, browser.Student, frame.Student); err != nil {
			return Arrival{}, err
		}
		return Arrival{}, s.store.LinkTokens(ctx, frame.Student, browser.tokenHash, frame.tokenHash)
	}
	held, err := s.Describe(ctx, browser)
	if err != nil {
		return Arrival{}, err
	}
	if held.Any && choice != FrameMine && !frame.FromPlatform {
		return s.ask(ctx, held, browser, frame)
	}
	token, err := s.become(ctx, browser, frame.Student, frame.tokenHash)
	return Arrival{Token: token}, err
}

func (s *Sessions) ask(ctx context.Context, held Record, browser, frame Session) (Arrival, error) {
	err := s.checkOwnMerge(ctx, browser.Student, frame.Student)
	needsTeacher := errors.Is(err, ErrMergeNeedsTeacher)
	if err != nil && !needsTeacher && !browser.FromPlatform {
		return Arrival{}, err
	}
	arriving, err := s.Describe(ctx, frame)
	return Arrival{Ask: true, Browser: held, Frame: arriving, NeedsTeacher: needsTeacher}, err
}
