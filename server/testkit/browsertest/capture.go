package browsertest

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// Download clicks selector and returns the file that the browser then saves.
func (p *Page) Download(selector string) (name string, content []byte) {
	p.t.Helper()
	ctx, stop := context.WithCancel(p.tab.ctx)
	defer stop()

	var (
		mu        sync.Mutex
		suggested string
		savedAs   string
	)
	p.check("watching downloads", chromedp.ListenBrowser(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch event := event.(type) {
		case *browser.EventDownloadWillBegin:
			suggested = event.SuggestedFilename
		case *browser.EventDownloadProgress:
			if event.State == browser.DownloadProgressStateCompleted {
				savedAs = event.GUID
			}
		}
	}))
	dir := p.t.TempDir()
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior:         browser.SetDownloadBehaviorBehaviorAllowAndName,
		BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
		DownloadPath:     dir,
		EventsEnabled:    new(true),
	})
	p.check("allowing downloads", err)

	p.Click(selector)
	p.wait("downloading from "+selector, func() (err error) {
		mu.Lock()
		defer mu.Unlock()
		if savedAs == "" {
			return errors.New("no download finished")
		}
		name = suggested
		content, err = os.ReadFile(filepath.Join(dir, savedAs))
		return err
	})
	return name, content
}

// NewTab clicks selector and returns the tab that opens, once it has loaded.
func (p *Page) NewTab(selector string) *Page {
	p.t.Helper()
	before := p.tab.browser.targets("page")
	p.Click(selector)
	var opened []target.ID
	p.wait("opening a tab from "+selector, func() error {
		opened = slices.DeleteFunc(p.tab.browser.targets("page"), func(id target.ID) bool { return slices.Contains(before, id) })
		if len(opened) == 0 {
			return errors.New("no tab opened")
		}
		return nil
	})
	page := p.tab.browser.newPage(chromedp.WithTargetID(opened[0]))
	page.waitLoaded()
	return page
}
