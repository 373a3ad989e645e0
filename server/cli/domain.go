package cli

import (
	"crypto/x509"
	"errors"
	"flag"
	"net/url"
	"os"
	"regexp"
	"strings"

	"github.com/caddyserver/certmagic"
	"golang.org/x/net/idna"
)

// domainOptions are those of a server that has its own certificate.
type domainOptions struct {
	// name is in ASCII, or empty for plain HTTP.
	name     string
	httpAddr string
	acmeURL  string
	// acmeRoots is nil for the system's.
	acmeRoots *x509.CertPool
}

func (d *domainOptions) declare(flags *flag.FlagSet) {
	flags.Func("domain", "serve HTTPS at this public `name`, with a certificate that is got and renewed for it; this accepts the authority's terms", d.setName)
	flags.StringVar(&d.httpAddr, "http-addr", ":80", "with --domain, the `address` that sends plain HTTP on to HTTPS")
	flags.StringVar(&d.acmeURL, "acme-url", certmagic.LetsEncryptProductionCA, "with --domain, the `URL` of the certificate authority's ACME directory")
	flags.Func("acme-root", "a PEM `file` with the root to trust at --acme-url, if it is a private one", d.readRoots)
}

func (d *domainOptions) readRoots(file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	d.acmeRoots = x509.NewCertPool()
	if !d.acmeRoots.AppendCertsFromPEM(text) {
		return errors.New("expected a file that has -----BEGIN CERTIFICATE-----")
	}
	return nil
}

// domainPattern ends in a label that begins with a letter, so it matches no IP address.
var domainPattern = regexp.MustCompile(`^([a-z0-9-]+\.)+[a-z][a-z0-9-]*$`)

// setName also takes a name as it is copied from a browser's address bar.
func (d *domainOptions) setName(text string) error {
	text = strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "https://"), "http://")
	name, err := idna.Lookup.ToASCII(strings.TrimRight(text, "/."))
	if err != nil || !domainPattern.MatchString(name) {
		return errors.New("expected one name such as curso.example.org, with no port or path")
	}
	d.name = name
	return nil
}

// followDomain sets what --domain implies, and refuses what contradicts it.
func (o *serveOptions) followDomain(given map[string]bool) error {
	name := o.domain.name
	if name == "" {
		if given["acme-url"] || given["acme-root"] || given["http-addr"] {
			return unusable("--acme-url, --acme-root and --http-addr need --domain")
		}
		return nil
	}
	if o.domain.acmeURL == certmagic.LetsEncryptProductionCA && !certmagic.SubjectQualifiesForPublicCert(name) {
		return unusable("%s is not a public name, so Let's Encrypt cannot certify it; leave out --domain, or name your own authority with --acme-url", name)
	}
	if !given["addr"] {
		o.addr = ":443"
	}
	if !given["base-url"] {
		return o.config.BaseURL.Set("https://" + name)
	}
	if base, err := url.Parse(o.config.BaseURL.String()); err != nil || base.Scheme != "https" || base.Hostname() != name {
		return unusable("with --domain, leave out --base-url, or begin it with https://%s", name)
	}
	return nil
}
