package cli

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/sync/errgroup"
)

const certificatesFolder = "certificates"

// renewalCheck is how often the certificate is looked at. Tests shorten it.
var renewalCheck = certmagic.DefaultRenewCheckInterval

// secure wraps the listener in TLS. In the group, it keeps the domain's certificate
// and serves plain HTTP. The authority can check the domain on either port.
func (o *serveOptions) secure(ctx context.Context, group *errgroup.Group, console Console, listener net.Listener) (net.Listener, error) {
	plain, err := listen(ctx, o.domain.httpAddr, "http-addr")
	if err != nil {
		return nil, err
	}
	logger := certificateLogger(console.Err, o.logLevel)
	var manager *certmagic.Config
	cache := certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { return manager, nil },
		RenewCheckInterval: renewalCheck,
		Logger:             logger,
	})
	manager = certmagic.New(cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: filepath.Join(o.config.DataDir, certificatesFolder)},
		OnEvent: o.domain.logOutcome,
		Logger:  logger,
	})
	// The library would open 80 and 443 itself, unless it is told of the listeners that take their place.
	secureAt, plainAt := addressOf(listener), addressOf(plain)
	template := certmagic.ACMEIssuer{
		CA: o.domain.acmeURL, TrustedRoots: o.domain.acmeRoots, Agreed: true, Logger: logger,
		AltTLSALPNPort: int(secureAt.Port()), AltHTTPPort: int(plainAt.Port()),
	}
	if !secureAt.Addr().IsUnspecified() {
		template.ListenHost = secureAt.Addr().String()
	}
	issuer := certmagic.NewACMEIssuer(manager, template)
	manager.Issuers = []certmagic.Issuer{issuer}

	group.Go(func() error {
		defer cache.Stop()
		return o.serveUntilDone(ctx, plain, issuer.HTTPChallengeHandler(http.HandlerFunc(o.redirectToHTTPS)))
	})
	// This goes on trying in the background, so a DNS record that is late needs no restart.
	if err := manager.ManageAsync(ctx, []string{o.domain.name}); err != nil {
		return nil, fmt.Errorf("%w; to get a new certificate, delete the folder %q from the data folder", err, certificatesFolder)
	}
	config := manager.TLSConfig()
	config.NextProtos = append([]string{"h2", "http/1.1"}, config.NextProtos...)
	return tls.NewListener(listener, config), nil
}

// redirectToHTTPS names the server's own host, whichever the request names.
func (o *serveOptions) redirectToHTTPS(w http.ResponseWriter, r *http.Request) {
	to, _ := url.Parse(o.config.BaseURL.String()) // Set has checked it
	to.Path, to.RawPath, to.RawQuery = r.URL.Path, r.URL.RawPath, r.URL.RawQuery
	http.Redirect(w, r, to.String(), http.StatusPermanentRedirect)
}

func (d *domainOptions) logOutcome(_ context.Context, event string, data map[string]any) error {
	switch event {
	case "cert_obtained":
		slog.Info("got a certificate", "domain", d.name)
	case "cert_failed":
		slog.Error("could not get a certificate; check that the name's DNS records point at this server, and that ports 80 and 443 reach it",
			"domain", d.name, "error", data["error"])
	}
	return nil
}

// certificateLogger writes the library's lines in the form of the server's. Its many
// lines of progress are for --log-level debug.
func certificateLogger(to io.Writer, least slog.Level) *zap.Logger {
	level := zap.WarnLevel
	if least < slog.LevelInfo {
		level = zap.InfoLevel
	} else if least > slog.LevelWarn {
		level = zap.ErrorLevel
	}
	encoder := zapcore.NewJSONEncoder(zapcore.EncoderConfig{
		TimeKey: slog.TimeKey, LevelKey: slog.LevelKey, MessageKey: slog.MessageKey,
		EncodeTime: zapcore.RFC3339NanoTimeEncoder, EncodeLevel: zapcore.CapitalLevelEncoder, EncodeDuration: zapcore.StringDurationEncoder,
	})
	return zap.New(zapcore.NewCore(encoder, zapcore.Lock(zapcore.AddSync(to)), level))
}
