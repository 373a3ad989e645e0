package catalog

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"tempano/server/internal/identity"
)

// access says whose a catalog is, and until when. It holds no secret that opens the catalog:
// the access key is worked out from the token, and the secret key from the access key.
type access struct {
	Owner
	Since     time.Time `json:"since"`
	Ends      time.Time `json:"ends"`
	TokenHash string    `json:"token_hash"`
	KeyHash   string    `json:"key_hash"`
	Salt      string    `json:"salt"`
}

func (c *Catalog) currentAccess() access {
	c.all.mutex.Lock()
	defer c.all.mutex.Unlock()
	return c.access
}

// Owner returns the student whose catalog it is.
func (c *Catalog) Owner() Owner { return c.currentAccess().Owner }

// Ends returns when the catalog is deleted, unless it is used before.
func (c *Catalog) Ends() time.Time { return c.currentAccess().Ends }

// Bucket is the name of the catalog's one bucket. It is no secret.
func (c *Catalog) Bucket() string { return "tempano-" + c.id }

// Root is the location that all the catalog's files are under.
func (c *Catalog) Root() string { return "s3://" + c.Bucket() }

// NewToken returns a token that replaces the earlier one, and its S3 credentials too.
func (c *Catalog) NewToken() (string, error) {
	token := identity.NewToken()
	return token, c.change(func(r *record) error {
		r.Access.TokenHash, r.Access.KeyHash, r.Access.Salt = identity.HashToken(token), identity.HashToken(AccessKey(token)), identity.NewToken()
		return nil
	})
}

// TokenMark changes whenever the token does. It is no secret.
func (c *Catalog) TokenMark() string { return derive(c.currentAccess().Salt, "token mark")[:8] }

// AccessKey is the id of the S3 credentials that go with a token.
func AccessKey(token string) string {
	return strings.ToUpper(derive(strings.ToLower(token), "access key")[:32])
}

// SecretKey is the secret that goes with the catalog's access key.
func (c *Catalog) SecretKey(accessKey string) string {
	return derive(c.currentAccess().Salt, accessKey)[:40]
}

func derive(secret, purpose string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(purpose))
	return hex.EncodeToString(mac.Sum(nil))
}

// WithToken finds the one catalog that a token opens.
func (all *Catalogs) WithToken(token string) (*Catalog, error) {
	hash := identity.HashToken(token)
	return only(all.matching(func(a access) bool { return a.TokenHash == hash }))
}

// WithAccessKey finds the catalog that an access key belongs to. The caller checks the signature.
func (all *Catalogs) WithAccessKey(key string) (*Catalog, error) {
	hash := identity.HashToken(key)
	return only(all.matching(func(a access) bool { return a.KeyHash == hash }))
}

func only(found []*Catalog) (*Catalog, error) {
	if len(found) == 0 {
		return nil, Error{Kind: BadToken}
	}
	return found[0], nil
}
