package lti

import (
	"context"
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"tempano/server/internal/identity"
)

const (
	keyName = "key"
	keyBits = 2048
	// clockSkew is how far a platform's clock may be from the server's.
	clockSkew = time.Minute
)

// KeySet returns the public key with which platforms check what the tool signs.
func (t *Tool) KeySet(ctx context.Context) (jose.JSONWebKeySet, error) {
	key, err := t.ownKey(ctx)
	if err != nil {
		return jose.JSONWebKeySet{}, err
	}
	return jose.JSONWebKeySet{Keys: []jose.JSONWebKey{key.Public()}}, nil
}

// ReplaceKey ends the tool's key, and makes another. Platforms find it at the same URL.
func (t *Tool) ReplaceKey(ctx context.Context) error {
	t.keyLock.Lock()
	defer t.keyLock.Unlock()
	t.key = nil
	_, err := t.makeKey(ctx)
	return err
}

// ownKey makes the key when it is first needed, since most servers never need one.
func (t *Tool) ownKey(ctx context.Context) (*jose.JSONWebKey, error) {
	t.keyLock.Lock()
	defer t.keyLock.Unlock()
	if t.key != nil {
		return t.key, nil
	}
	stored, err := t.store.ToolSecret(ctx, keyName)
	if err == nil && stored == nil {
		stored, err = t.makeKey(ctx)
	}
	if err != nil {
		return nil, err
	}
	private, err := x509.ParsePKCS1PrivateKey(stored)
	if err != nil {
		return nil, err
	}
	key := &jose.JSONWebKey{Key: private, Algorithm: string(jose.RS256), Use: "sig"}
	thumbprint, err := key.Thumbprint(crypto.SHA256)
	if err != nil {
		return nil, err
	}
	key.KeyID = base64.RawURLEncoding.EncodeToString(thumbprint)
	t.key = key
	return key, nil
}

func (t *Tool) makeKey(ctx context.Context) ([]byte, error) {
	private, err := rsa.GenerateKey(rand.Reader, keyBits)
	if err != nil {
		return nil, err
	}
	encoded := x509.MarshalPKCS1PrivateKey(private)
	return encoded, t.store.SetToolSecret(ctx, keyName, encoded, 0)
}

// sign makes a short-lived message from the tool, as one platform knows it.
func (t *Tool) sign(ctx context.Context, clientID, audience string, claims map[string]any) (string, error) {
	key, err := t.ownKey(ctx)
	if err != nil {
		return "", err
	}
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.RS256, Key: key}, new(jose.SignerOptions).WithType("JWT"))
	if err != nil {
		return "", err
	}
	// Platforms refuse a message from their future, and Canvas one that is over five minutes old.
	issued := t.store.Now().Add(-clockSkew / 2)
	return jwt.Signed(signer).Claims(claims).Claims(jwt.Claims{
		Issuer: clientID, Audience: jwt.Audience{audience}, ID: identity.NewToken(),
		IssuedAt: jwt.NewNumericDate(issued), Expiry: jwt.NewNumericDate(issued.Add(5 * time.Minute)),
	}).Serialize()
}

// seal signs a value that a browser is to bring back within life, for one purpose only.
func (t *Tool) seal(purpose string, value any, life time.Duration) (string, error) {
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.HS256, Key: t.sealKey}, nil)
	if err != nil {
		return "", err
	}
	return jwt.Signed(signer).Claims(value).Claims(jwt.Claims{Subject: purpose, Expiry: jwt.NewNumericDate(t.store.Now().Add(life))}).Serialize()
}

// unseal reports whether text came from seal and is still current, and reads it into value.
func (t *Tool) unseal(purpose, text string, value any) bool {
	var claims jwt.Claims
	token, err := jwt.ParseSigned(text, []jose.SignatureAlgorithm{jose.HS256})
	return err == nil && token.Claims(t.sealKey, &claims, value) == nil &&
		claims.ValidateWithLeeway(jwt.Expected{Subject: purpose, Time: t.store.Now()}, 0) == nil
}
