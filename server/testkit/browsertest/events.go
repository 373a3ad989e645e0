package browsertest

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// Request is one HTTP request of a tab. Each hop of a redirect is its own.
type Request struct {
	Method, URL string
	Status      int // 0 until there is a reply
	Bytes       int // of the reply on the wire, with its headers
	done        bool
}

// recorder keeps what the browser reports about a tab.
type recorder struct {
	mu                 sync.Mutex
	errors, violations []string
	requests           []Request
	latest             map[network.RequestID]int // index in requests
	realms             map[cdp.FrameID]runtime.ExecutionContextID
}

func newRecorder() *recorder {
	return &recorder{latest: map[network.RequestID]int{}, realms: map[cdp.FrameID]runtime.ExecutionContextID{}}
}

func (r *recorder) record(event any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch event := event.(type) {
	case *runtime.EventExecutionContextCreated:
		r.recordRealm(event.Context)
	case *runtime.EventExceptionThrown:
		r.errors = append(r.errors, describe(event.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled:
		if event.Type == "error" {
			var parts []string
			for _, arg := range event.Args {
				parts = append(parts, describe(arg))
			}
			r.errors = append(r.errors, strings.Join(parts, " "))
		}
	case *log.EventEntryAdded:
		switch entry := event.Entry; {
		case strings.Contains(entry.Text, "Content Security Policy"):
			r.violations = append(r.violations, entry.Text)
		case entry.Level == "error" && entry.Source != "network":
			r.errors = append(r.errors, entry.Text)
		}
	default:
		r.recordNetwork(event)
	}
}

func (r *recorder) recordNetwork(event any) {
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		if redirect := event.RedirectResponse; redirect != nil {
			hop := r.request(event.RequestID)
			hop.Status, hop.Bytes, hop.done = int(redirect.Status), int(redirect.EncodedDataLength), true
		}
		if strings.HasPrefix(event.Request.URL, "http") {
			r.latest[event.RequestID] = len(r.requests)
			r.requests = append(r.requests, Request{Method: event.Request.Method, URL: event.Request.URL})
		}
	case *network.EventResponseReceived:
		r.request(event.RequestID).Status = int(event.Response.Status)
	case *network.EventLoadingFinished:
		request := r.request(event.RequestID)
		request.Bytes, request.done = int(event.EncodedDataLength), true
	case *network.EventLoadingFailed:
		r.request(event.RequestID).done = true
	}
}

// request returns the record of a request, or a spare for one not recorded.
func (r *recorder) request(id network.RequestID) *Request {
	if i, ok := r.latest[id]; ok {
		return &r.requests[i]
	}
	return &Request{}
}

func (r *recorder) recordRealm(context *runtime.ExecutionContextDescription) {
	var about struct {
		FrameID   cdp.FrameID
		IsDefault bool
	}
	if json.Unmarshal(context.AuxData, &about) == nil && about.IsDefault {
		r.realms[about.FrameID] = context.ID
	}
}

func (r *recorder) realmOf(frame cdp.FrameID) runtime.ExecutionContextID {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.realms[frame]
}

func snapshot[T any](r *recorder, list *[]T) []T {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(*list)
}

// ConsoleErrors returns the uncaught exceptions and console errors of the tab,
// and of the frames that the test has entered. Failed requests are in Requests.
func (p *Page) ConsoleErrors() []string { return snapshot(p.tab.events, &p.tab.events.errors) }

// ForgetErrors drops the console errors so far, after a failure that a test caused.
func (p *Page) ForgetErrors() {
	p.waitEval("reading the console", "0", nil)
	p.tab.events.mu.Lock()
	defer p.tab.events.mu.Unlock()
	p.tab.events.errors = nil
}

// CSPViolations returns what the Content-Security-Policy has blocked.
func (p *Page) CSPViolations() []string { return snapshot(p.tab.events, &p.tab.events.violations) }

// Requests returns the tab's requests so far. Those of a cross-site frame count
// from when the test enters it.
func (p *Page) Requests() []Request { return snapshot(p.tab.events, &p.tab.events.requests) }

// BytesOnWire waits for the tab's requests to end and adds up their replies. It
// is for a page with no event stream and no cross-site frame.
func (p *Page) BytesOnWire() (total int) {
	p.t.Helper()
	p.wait("waiting for the network to rest", func() error {
		total = 0
		for _, request := range p.Requests() {
			if !request.done {
				return errors.New("still loading " + request.URL)
			}
			total += request.Bytes
		}
		return nil
	})
	return total
}
