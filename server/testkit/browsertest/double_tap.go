package browsertest

import (
	"fmt"
	"strconv"
	"time"

	"github.com/chromedp/cdproto/animation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// TapRepeatedly is Click, and then two clicks on whatever is at the same spot: one at
// once, and one when the selector result is shown. The page's clock is stopped meanwhile,
// so for the page they come at most gap after the first, however busy the machine is.
func (p *Page) TapRepeatedly(selector, result string, gap time.Duration) {
	p.t.Helper()
	at := p.reach(selector)
	startClock := p.stopClock(gap)
	p.do("tapping "+selector, chromedp.MouseClickXY(at.X, at.Y))
	p.do("tapping again at once", chromedp.MouseClickXY(at.X, at.Y))
	p.WaitFor(result)
	p.Eval(fmt.Sprintf(`document.getAnimations().forEach((each) => { each.currentTime = %d })`, gap.Milliseconds()), nil)
	p.do("tapping on the result", chromedp.MouseClickXY(at.X, at.Y))
	startClock()
}

// stopClock stops Date.now, animations and the timers that are longer than gap, in
// this document and in any that replaces it.
func (p *Page) stopClock(gap time.Duration) (start func()) {
	p.t.Helper()
	setAnimationRate := func(rate float64) {
		p.check("setting the speed of animations", send(p.tab.ctx, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: rate}))
	}
	stop := helper("stopClock", strconv.FormatInt(time.Now().UnixMilli(), 10), strconv.FormatInt(gap.Milliseconds(), 10))
	added, err := call(p.tab.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: stop})
	p.check("stopping the clock", err)
	p.Eval(stop, nil)
	setAnimationRate(0)
	return func() {
		p.t.Helper()
		p.check("starting the clock", send(p.tab.ctx, page.RemoveScriptToEvaluateOnNewDocument,
			page.RemoveScriptToEvaluateOnNewDocumentParams(added)))
		p.waitEval("starting the clock", `globalThis.startClock?.()`, nil)
		setAnimationRate(1)
	}
}
