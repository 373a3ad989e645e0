package cli_test

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tempano/server/testkit/acmetest"
)

const domain = "curso.example.test"

// host is a server with --domain, whose ports 80 and 443 are these.
type host struct {
	httpPort, tlsPort int
	dataDir           string
}

func newHost(t *testing.T) host {
	t.Helper()
	first, second := httptest.NewUnstartedServer(nil).Listener, httptest.NewUnstartedServer(nil).Listener
	defer first.Close()
	defer second.Close()
	return host{portOf(first), portOf(second), t.TempDir()}
}

func portOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

func loopback(port int) string { return fmt.Sprint("127.0.0.1:", port) }

// wrongPort is where something else than the playground answers.
func wrongPort(t *testing.T) int {
	t.Helper()
	other := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(other.Close)
	return portOf(other.Listener)
}

// serve returns a function that reads the log so far.
func (h host) serve(t *testing.T, authority acmetest.Authority) func() string {
	t.Helper()
	log, err := os.OpenFile(filepath.Join(t.TempDir(), "log"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	read := func() string { text, _ := os.ReadFile(log.Name()); return string(text) }
	t.Cleanup(func() {
		if log.Close(); t.Failed() {
			t.Log(read())
		}
	})
	site := serveLogging(t, log, "--domain", domain, "--acme-url", authority.URL, "--acme-root", authority.RootFile,
		"--data-dir", h.dataDir, "--addr", loopback(h.tlsPort), "--http-addr", loopback(h.httpPort))
	if site != "https://"+domain+"/" {
		t.Fatalf("the server says that it is at %q", site)
	}
	return read
}

// browser trusts only that authority, and finds every name at the host.
func (h host) browser(authority acmetest.Authority) *http.Client {
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		port := h.httpPort
		if strings.HasSuffix(address, ":443") {
			port = h.tlsPort
		}
		return new(net.Dialer).DialContext(ctx, network, loopback(port))
	}
	return &http.Client{Transport: &http.Transport{
		DialContext: dial, TLSClientConfig: &tls.Config{RootCAs: authority.Roots}, ForceAttemptHTTP2: true, DisableKeepAlives: true,
	}}
}

// awaitCertificate returns the serial number of the first valid one that is not the old one.
func awaitCertificate(t *testing.T, browser *http.Client, old string) (serial string) {
	t.Helper()
	eventually(t, "a new certificate", func() bool {
		response, err := browser.Get("https://" + domain + "/healthz")
		if err != nil {
			return false
		}
		defer response.Body.Close()
		serial = response.TLS.PeerCertificates[0].SerialNumber.String()
		return serial != old
	})
	return serial
}

func TestADomainGetsItsCertificateAndKeepsIt(t *testing.T) {
	h := newHost(t)
	// Port 80 does not reach the server, as behind many a university's firewall.
	authority := acmetest.Start(t, acmetest.Options{HTTPPort: wrongPort(t), TLSPort: h.tlsPort, Lifetime: 90 * 24 * time.Hour})
	browser := h.browser(authority)
	var issued string
	t.Run("at the first start", func(t *testing.T) {
		log := h.serve(t, authority)
		issued = awaitCertificate(t, browser, "")

		response, err := browser.Get("http://other.test/embed?content=lab")
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		page, _ := io.ReadAll(response.Body)
		if at := response.Request.URL.String(); at != "https://"+domain+"/embed?content=lab" || response.ProtoMajor != 2 {
			t.Errorf("plain HTTP led to %s, over %s", at, response.Proto)
		}
		if !strings.Contains(string(page), "https://"+domain+"/embed.js") {
			t.Errorf("the snippet does not name the domain:\n%s", page)
		}

		// This is several times what a connection may buffer.
		sheet := "n,note\n" + strings.Repeat("1,"+strings.Repeat("x", 100)+"\n", 5000)
		upload, err := browser.Post("https://"+domain+"/lab/import?into=new", "text/csv", strings.NewReader(sheet))
		if err != nil {
			t.Fatal(err)
		}
		defer upload.Body.Close()
		if cookies := append(response.Cookies(), upload.Cookies()...); upload.StatusCode != http.StatusOK || len(cookies) == 0 || !cookies[0].Secure {
			t.Errorf("the upload got %s, with the cookies %v", upload.Status, cookies)
		}

		if other, err := browser.Get("https://other.test/"); err == nil {
			other.Body.Close()
			t.Error("another name was served")
		}
		for line := range strings.Lines(log()) {
			var entry struct{ Time, Level, Msg string }
			if json.Unmarshal([]byte(line), &entry) != nil || entry.Time == "" || entry.Level == "" || strings.Contains(entry.Msg, "handshake") {
				t.Errorf("the log has %s", line)
			}
		}
	})
	t.Run("after a restart", func(t *testing.T) {
		h.serve(t, authority)
		if served := awaitCertificate(t, browser, ""); served != issued {
			t.Errorf("certificate %s was replaced by %s", issued, served)
		}
	})
}

func TestACertificateIsRenewedWhileTheServerRuns(t *testing.T) {
	h := newHost(t)
	// Here only port 80 reaches the server.
	authority := acmetest.Start(t, acmetest.Options{HTTPPort: h.httpPort, TLSPort: wrongPort(t), Lifetime: 8 * time.Second})
	h.serve(t, authority)
	browser := h.browser(authority)
	awaitCertificate(t, browser, awaitCertificate(t, browser, ""))
}

func TestADomainThatPointsElsewhereIsExplained(t *testing.T) {
	authority := acmetest.Start(t, acmetest.Options{HTTPPort: wrongPort(t), TLSPort: wrongPort(t), Lifetime: time.Hour})
	log := newHost(t).serve(t, authority)
	eventually(t, "advice in the log", func() bool { return strings.Contains(log(), "DNS records point at this server") })
	if !strings.Contains(log(), "urn:ietf:params:acme:error:") || strings.Contains(log(), "registering account") {
		t.Error("the log does not give a failed challenge as the cause")
	}
}
