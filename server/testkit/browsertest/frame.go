package browsertest

import (
	"context"
	"errors"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// Frame scrolls to an iframe, of any site, waits for it to load, and returns its
// page. That page follows the selector, so it outlives a reload of the tab.
func (p *Page) Frame(selector string) *Page {
	p.t.Helper()
	p.ScrollTo(selector)
	frame := &Page{t: p.t, tab: p.tab, parent: p, selector: selector}
	frame.waitLoaded()
	return frame
}

// realm is where a page's JavaScript runs.
type realm struct {
	ctx context.Context
	// id picks a frame that shares its parent's target; else it is zero.
	id runtime.ExecutionContextID
}

func (p *Page) realm() (realm, error) {
	if p.parent == nil {
		return realm{ctx: p.tab.ctx}, nil
	}
	outer, element, err := p.parent.element(p.selector)
	if err != nil {
		return realm{}, err
	}
	described, err := call(outer.ctx, dom.DescribeNode, dom.DescribeNodeParams{ObjectID: element})
	if err != nil {
		return realm{}, err
	}
	frame := described.Node.FrameID
	if p.tab.hasTarget(frame) {
		ctx, err := p.tab.attach(frame)
		return realm{ctx: ctx}, err
	}
	if id := p.tab.events.realmOf(frame); id != 0 {
		return realm{ctx: outer.ctx, id: id}, nil
	}
	return realm{}, errors.New("the frame has no document")
}

func (t *tab) attach(frame cdp.FrameID) (context.Context, error) {
	if ctx, ok := t.crossSite[frame]; ok {
		return ctx, nil
	}
	ctx, err := t.connect(chromedp.WithTargetID(target.ID(frame)))
	if err == nil {
		t.crossSite[frame] = ctx
	}
	return ctx, err
}

// hasTarget reports whether a frame runs in a process of its own.
func (t *tab) hasTarget(frame cdp.FrameID) bool {
	return slices.Contains(t.browser.targets("iframe"), target.ID(frame))
}

// targets lists the targets of one kind, or none if the browser is gone.
func (b *Browser) targets(kind string) []target.ID {
	infos, _ := chromedp.Targets(b.ctx)
	var ids []target.ID
	for _, info := range infos {
		if info.Type == kind {
			ids = append(ids, info.TargetID)
		}
	}
	return ids
}
