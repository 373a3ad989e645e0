package e2e_test

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

// nginx rewrites Host and adds no X-Forwarded header: the least that a proxy does.
const nginxConfig = `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
	access_log off;
	client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
	server {
		listen %s ssl;
		ssl_certificate tls.pem;
		ssl_certificate_key tls.pem;
		location /playground/ { proxy_pass %s; }
	}
}`

// startNginx serves upstream under /playground/, over TLS, until the test ends.
func startNginx(t *testing.T, address, upstream string) {
	t.Helper()
	program, err := exec.LookPath("nginx")
	if err != nil {
		testkit.Missing(t, "nginx is not on PATH")
	}
	dir := t.TempDir()
	for name, content := range map[string][]byte{"nginx.conf": fmt.Appendf(nil, nginxConfig, address, upstream), "tls.pem": testCertificate(t)} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	nginx := exec.CommandContext(t.Context(), program, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = os.Stderr
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = nginx.Wait() }) // the test's context has killed it
	for range 600 {
		if connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", address); err == nil {
			_ = connection.Close()
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatal("nginx did not start")
}

// testCertificate is httptest's certificate and key, as PEM.
func testCertificate(t *testing.T) []byte {
	t.Helper()
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	certificate := lender.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	return append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	return listener.Addr().String()
}

func TestBehindNginxUnderASubPath(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	for name, slash := range map[string]string{"kept": "", "stripped": "/"} {
		t.Run(name, func(t *testing.T) {
			address := freeAddress(t)
			playground := browsertest.OnHost("https://"+address, "playground.test") + "/playground"
			startNginx(t, address, apptest.Start(t, apptest.Under(t, playground)).URL+slash)
			browser := browsertest.New(t, browsertest.Options{IgnoreCertificateErrors: true, BlockThirdPartyCookies: true})

			own := browser.Open(playground + "/lab")
			own.Type("#lab-bench [name=name]", "propia")
			own.WaitText("#lab-bench pre", "propia")
			own.Click("#lab-bench .run")
			own.WaitText("#panel", "propia")
			own.AssertNoErrors()

			host := browser.Open(guide(t, httptest.NewTLSServer, playground, oneElement))
			frame := shownFrame(host, "#a")
			runSteps(frame, "create")
			unfold(frame, "main", "diagram")
			waitForDiagram(frame, "main", "3 columnas")
			waitFitted(frame)
			host.AssertNoErrors()

			tab := frame.NewTab("#frame-open")
			tab.Click("[value=merge]")
			tab.WaitFor("#item-create .verdict")
			if url := tab.URL(); !strings.HasPrefix(url, playground+addColumn) {
				t.Errorf("the tab is at %s", url)
			}
			runSteps(tab, "load")
			tab.Go(playground + "/lab")
			tab.WaitText("#panel", "propia")
		})
	}
}
