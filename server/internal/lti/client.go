package lti

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/server/domain"
)

const (
	jsonType       = "application/json"
	requestTimeout = 15 * time.Second
	mostReplyBytes = 8 << 20
	mostRedirects  = 5
	longestPause   = 24 * time.Hour
)

var webPage = regexp.MustCompile(`(?i)^\s*<(?:!doctype )?html`)

// request is one request to a platform.
type request struct {
	method, url         string
	accept, contentType string
	bearer              string
	body                []byte
}

// callError is a failed request.
type callError struct {
	domain.PlatformFailure
	status int
	// retryAfter is zero unless the platform said when to come back.
	retryAfter time.Time
}

func (e callError) Unwrap() error { return e.PlatformFailure }

func failed(kind domain.FailureKind, detail string) callError {
	detail = strings.Join(strings.Fields(strings.ToValidUTF8(detail, "\uFFFD")), " ")
	return callError{PlatformFailure: domain.PlatformFailure{Kind: kind, Detail: sandbox.Clip(detail, mostDetail)}}
}

// call is the only place where the server contacts another. It goes nowhere but to the
// platform's own origins, whatever a launch, a Link header or a redirect says. It reads a
// JSON reply into into, unless that is nil. Its error is a callError.
func (t *Tool) call(ctx context.Context, p domain.Platform, r request, into any) (http.Header, error) {
	if !p.Owns(r.url) {
		return nil, failed(domain.ForeignAddress, r.url)
	}
	sent, err := http.NewRequestWithContext(ctx, r.method, r.url, bytes.NewReader(r.body))
	if err != nil {
		return nil, failed(domain.ForeignAddress, r.url)
	}
	sent.Header.Set("User-Agent", "Tempano")
	for name, value := range map[string]string{"Accept": r.accept, "Content-Type": r.contentType} {
		if value != "" {
			sent.Header.Set(name, value)
		}
	}
	if r.bearer != "" {
		sent.Header.Set("Authorization", "Bearer "+r.bearer)
	}
	client := http.Client{Timeout: requestTimeout, CheckRedirect: redirectsWithin(p)}
	reply, err := client.Do(sent)
	if err != nil {
		return nil, unanswered(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(io.LimitReader(reply.Body, mostReplyBytes))
	switch {
	case reply.StatusCode/100 != 2:
		return nil, t.turnedDown(reply, body)
	case err != nil:
		return nil, unanswered(err)
	// A maintenance or sign-in page may say 200, and a score would seem to have arrived.
	case webPage.Match(body):
		return nil, failed(domain.PlatformBroken, reply.Status+" HTML")
	case into != nil && json.Unmarshal(body, into) != nil:
		return nil, failed(domain.PlatformBroken, reply.Status+" "+string(body[:min(len(body), 4*mostDetail)]))
	}
	return reply.Header, nil
}

func redirectsWithin(p domain.Platform) func(*http.Request, []*http.Request) error {
	return func(next *http.Request, earlier []*http.Request) error {
		if !p.Owns(next.URL.String()) {
			return failed(domain.ForeignAddress, next.URL.String())
		}
		// A score that became a GET, perhaps of a sign-in page, would seem to have arrived.
		if next.Method != earlier[0].Method || len(earlier) > mostRedirects {
			return http.ErrUseLastResponse
		}
		return nil
	}
}

func unanswered(err error) callError {
	if own, ok := errors.AsType[callError](err); ok {
		return own
	}
	// The URL may hold a token.
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	return failed(domain.PlatformUnreachable, err.Error())
}

func (t *Tool) turnedDown(reply *http.Response, body []byte) callError {
	kind, detail := domain.PlatformRefused, reply.Status
	until := retryAfter(reply.Header.Get("Retry-After"), t.store.Now())
	switch {
	case !until.IsZero(), reply.StatusCode == http.StatusTooManyRequests:
		kind = domain.PlatformBusy
	// This is how Canvas has said 429.
	case reply.StatusCode == http.StatusForbidden && bytes.Contains(body, []byte("Rate Limit Exceeded")):
		kind = domain.PlatformBusy
	case reply.StatusCode >= http.StatusInternalServerError, reply.StatusCode == http.StatusRequestTimeout:
		kind = domain.PlatformBroken
	}
	if !bytes.HasPrefix(bytes.TrimSpace(body), []byte("<")) { // the start of a web page tells nothing
		detail += " " + string(body[:min(len(body), 4*mostDetail)])
	}
	failure := failed(kind, detail)
	failure.status, failure.retryAfter = reply.StatusCode, until
	return failure
}

// retryAfter reads a number of seconds or a date. It returns zero for anything else.
func retryAfter(header string, now time.Time) time.Time {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return now.Add(min(time.Duration(seconds)*time.Second, longestPause))
	}
	if at, err := http.ParseTime(header); err == nil {
		return now.Add(min(at.Sub(now), longestPause))
	}
	return time.Time{}
}
