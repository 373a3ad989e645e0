// Package acmetest runs Pebble, Let's Encrypt's certificate authority for tests, in the
// test's process. It really checks each challenge, and reaches only the loopback.
package acmetest

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// Options say where the authority looks for a domain's ports 80 and 443, on 127.0.0.1.
type Options struct {
	HTTPPort, TLSPort int
	// Lifetime is that of each certificate.
	Lifetime time.Duration
}

// Authority is a running certificate authority.
type Authority struct {
	// URL is its ACME directory, and RootFile holds the certificate that is served there.
	URL, RootFile string
	// Roots are those of the certificates that it issues.
	Roots *x509.CertPool
}

// Start runs an authority until the test ends. The test cannot be parallel.
func Start(t testing.TB, options Options) Authority {
	t.Helper()
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	t.Setenv("PEBBLE_AUTHZREUSE", "0") // so that a renewal is challenged too
	quiet, store := log.New(io.Discard, "", 0), db.NewMemoryStore()
	profiles := map[string]ca.Profile{"default": {ValidityPeriod: uint64(options.Lifetime.Seconds())}}
	signer := ca.New(quiet, store, "", "ecdsa", 0, 1, profiles)
	validator := va.New(quiet, options.HTTPPort, options.TLSPort, true, startDNS(t), store)
	front := wfe.New(quiet, store, validator, signer, []string{"pebble.test"}, true, false, 0, 0)
	server := httptest.NewTLSServer(front.Handler())
	t.Cleanup(server.Close)
	rootFile := filepath.Join(t.TempDir(), "root.pem")
	if err := os.WriteFile(rootFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	roots := x509.NewCertPool()
	roots.AddCert(signer.GetRootCert(0).Cert)
	return Authority{URL: server.URL + wfe.DirectoryPath, RootFile: rootFile, Roots: roots}
}

// startDNS returns the address of a server for which every name is 127.0.0.1.
func startDNS(t testing.TB) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	answer := dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if asked := query.Question[0]; asked.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: asked.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply)
	})
	go func() { _ = dns.ActivateAndServe(listener, nil, answer) }()
	return listener.Addr().String()
}
