// Package browsertest drives a real Chromium from tests, as a student would. NewFirefox
// drives Firefox, with fewer methods.
//
// Every method waits for what it needs, and on failure ends the test with what
// the page showed. Selectors are CSS, and also match inside open shadow roots.
package browsertest

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tempano/server/testkit"
)

// patience bounds every wait. It is long because test machines are often busy.
const patience = 45 * time.Second

// Options are a browser's settings. The zero value is a light 1280 by 800
// window with JavaScript on and all cookies allowed.
type Options struct {
	Width, Height          int
	Dark                   bool
	NoJavaScript           bool
	BlockThirdPartyCookies bool
	// TimeZone is an IANA name, or "" for the machine's zone.
	TimeZone string
	// BlockStorage refuses all cookies, and makes localStorage throw.
	BlockStorage bool
	// IgnoreCertificateErrors lets pages come from an httptest TLS server.
	IgnoreCertificateErrors bool
}

// Browser is one Chromium process. In it every name under .test is 127.0.0.1
// (see OnHost), and no other name but localhost resolves.
type Browser struct {
	t       testing.TB
	ctx     context.Context
	options Options
}

// New starts a browser that stops with the test. It skips the test when
// Chromium is not installed, or fails it when CI=true.
func New(t testing.TB, options Options) *Browser {
	t.Helper()
	options.Width, options.Height = cmp.Or(options.Width, 1280), cmp.Or(options.Height, 800)
	flags := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t, options)),
		chromedp.UserDataDir(newProfile(t, options)),
		chromedp.DisableGPU,
		chromedp.Flag("allow-pre-commit-input", true), // or a click before the first paint is lost
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium's sandbox refuses root
		chromedp.Flag("ignore-certificate-errors", options.IgnoreCertificateErrors),
		chromedp.Flag("host-resolver-rules", "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1, EXCLUDE ::1"),
	)
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), flags...)
	t.Cleanup(stopProcess)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return &Browser{t: t, ctx: ctx, options: options}
}

// Open loads url in a new tab, which shares cookies with the other tabs.
func (b *Browser) Open(url string) *Page {
	b.t.Helper()
	page := b.newPage()
	page.Go(url)
	return page
}

// OpenIsolated loads url as another student: in a private window with cookies,
// storage and a cache of its own. Test cookie settings with Open instead.
func (b *Browser) OpenIsolated(url string) *Page {
	b.t.Helper()
	page := b.newPage(chromedp.WithNewBrowserContext())
	page.Go(url)
	return page
}

// findChromium prefers the headless shell, which has no window to draw and so takes a
// third of the CPU. Only the whole browser obeys a profile's cookie settings.
func findChromium(t testing.TB, options Options) string {
	t.Helper()
	names := []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"}
	if options.BlockThirdPartyCookies || options.BlockStorage {
		names = names[1:]
	}
	return findBrowser(t, names...)
}

// findBrowser returns the first of these programs that is installed.
func findBrowser(t testing.TB, names ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the browser")
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	testkit.Missing(t, "none of these is on PATH: "+strings.Join(names, ", "))
	return ""
}

// newProfile makes a profile folder that holds the cookie settings.
func newProfile(t testing.TB, options Options) string {
	t.Helper()
	// Not t.TempDir, which fails the test if a dying Chromium child still writes.
	dir, err := os.MkdirTemp("", "browsertest-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })

	const allowThirdParty, blockThirdParty, allowCookies, blockCookies = 0, 1, 1, 2
	thirdParty, cookies := allowThirdParty, allowCookies
	if options.BlockThirdPartyCookies {
		thirdParty = blockThirdParty
	}
	if options.BlockStorage {
		cookies = blockCookies
	}
	preferences := fmt.Appendf(nil,
		`{"profile": {"cookie_controls_mode": %d, "default_content_setting_values": {"cookies": %d}}}`, thirdParty, cookies)
	if err := os.Mkdir(filepath.Join(dir, "Default"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "Default", "Preferences"), preferences, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

// OnHost renames a loopback server's URL to a host such as "guide.test", so
// that two test servers are different sites.
func OnHost(serverURL, host string) string {
	return strings.Replace(serverURL, "127.0.0.1", host, 1)
}
