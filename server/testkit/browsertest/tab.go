package browsertest

import (
	"context"
	"errors"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// tab is what a top-level page shares with its frames.
type tab struct {
	browser *Browser
	ctx     context.Context
	events  *recorder
	// crossSite holds a connection to each frame that has a process of its own.
	crossSite     map[cdp.FrameID]context.Context
	dark, offline bool
}

func (b *Browser) newPage(options ...chromedp.ContextOption) *Page {
	b.t.Helper()
	tab := &tab{browser: b, events: newRecorder(), crossSite: map[cdp.FrameID]context.Context{}, dark: b.options.Dark}
	var err error
	if tab.ctx, err = tab.connect(options...); err != nil {
		b.t.Fatalf("opening a tab: %v", err)
	}
	page := &Page{t: b.t, tab: tab}
	page.Resize(b.options.Width, b.options.Height)
	return page
}

// connect opens or attaches to a target, and starts recording its events.
func (t *tab) connect(options ...chromedp.ContextOption) (context.Context, error) {
	// The targets end with the browser; closing each one first is only slower.
	options = append(options, chromedp.WithListener(t.events.record), chromedp.WithDetachOnCancel())
	ctx, cancel := chromedp.NewContext(t.browser.ctx, options...)
	t.browser.t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		return nil, err
	}
	return ctx, t.emulate(ctx)
}

// emulate applies the tab's settings to one of its targets.
func (t *tab) emulate(ctx context.Context) error {
	scheme := "light"
	if t.dark {
		scheme = "dark"
	}
	rules := []*network.Conditions{}
	if t.offline {
		rules = append(rules, &network.Conditions{Offline: true})
	}
	return errors.Join(
		send(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		}),
		send(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: t.browser.options.NoJavaScript}),
		send(ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: t.browser.options.TimeZone}),
		send(ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: rules}),
		send(ctx, network.OverrideNetworkState, network.OverrideNetworkStateParams{Offline: t.offline, DownloadThroughput: -1, UploadThroughput: -1}),
	)
}

// Resize sets the tab's viewport, in CSS pixels.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	p.do("resizing", chromedp.EmulateViewport(int64(width), int64(height)))
}

// SetDark changes the colour scheme that the tab prefers.
func (p *Page) SetDark(dark bool) {
	p.t.Helper()
	p.tab.dark = dark
	p.applySettings()
}

// SetOffline cuts or restores the network of the tab, and of the frames that
// the test has entered. The page gets the offline and online events.
func (p *Page) SetOffline(offline bool) {
	p.t.Helper()
	p.tab.offline = offline
	p.applySettings()
}

func (p *Page) applySettings() {
	p.t.Helper()
	for id, ctx := range p.tab.crossSite {
		if !p.tab.hasTarget(id) {
			delete(p.tab.crossSite, id)
			continue
		}
		p.check("changing a frame's settings", p.tab.emulate(ctx))
	}
	p.check("changing the tab's settings", p.tab.emulate(p.tab.ctx))
}

// call runs one protocol command, within patience.
func call[P, R any](ctx context.Context, command cdp.Command[P, R], params P) (R, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return chromedp.Call(ctx, command, params)
}

// send is call for a command whose result is of no use.
func send[P, R any](ctx context.Context, command cdp.Command[P, R], params P) error {
	_, err := call(ctx, command, params)
	return err
}
