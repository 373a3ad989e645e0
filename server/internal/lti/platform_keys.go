package lti

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/go-jose/go-jose/v4"

	"tempano/server/domain"
)

const (
	// keySetLife is how long a key that a platform has withdrawn may still be trusted.
	keySetLife = 10 * time.Minute
	// keySetPause spaces out the fetches that forged launches can cause.
	keySetPause = 200 * time.Millisecond
)

type keySet struct {
	keys    []jose.JSONWebKey
	fetched time.Time
}

// verify returns the payload of a message that one of a platform's keys has signed. If none
// that is known has, it fetches them again, since the platform may have a new one.
func (t *Tool) verify(ctx context.Context, p domain.Platform, message *jose.JSONWebSignature) ([]byte, error) {
	kept, _ := t.keySets.Load(p.JWKSURL)
	known, _ := kept.(keySet)
	if payload := known.verify(message); payload != nil && t.store.Now().Sub(known.fetched) < keySetLife {
		return payload, nil
	}
	fetched, err, _ := t.fetches.Do(p.JWKSURL, func() (any, error) {
		time.Sleep(min(keySetPause, known.fetched.Add(keySetPause).Sub(t.store.Now())))
		// Other launches may be waiting for the same answer.
		set, err := t.fetchKeys(context.WithoutCancel(ctx), p)
		if err == nil {
			t.keySets.Store(p.JWKSURL, set)
		}
		return set, err
	})
	if err != nil {
		return nil, refuse(KeysUnreadable, p.JWKSURL+" ("+err.Error()+")")
	}
	if payload := fetched.(keySet).verify(message); payload != nil {
		return payload, nil
	}
	return nil, refuse(WrongSignature, p.JWKSURL)
}

// fetchKeys leaves out a key of a kind that the library cannot read, and keeps the others.
func (t *Tool) fetchKeys(ctx context.Context, p domain.Platform) (set keySet, err error) {
	var listed struct{ Keys []json.RawMessage }
	_, err = t.call(ctx, p, request{method: http.MethodGet, url: p.JWKSURL, accept: jsonType}, &listed)
	for _, raw := range listed.Keys {
		var key jose.JSONWebKey
		if key.UnmarshalJSON(raw) == nil && key.Use != "enc" {
			set.keys = append(set.keys, key.Public())
		}
	}
	set.fetched = t.store.Now()
	return set, err
}

// verify returns nil unless one of the keys has signed the message.
func (s keySet) verify(message *jose.JSONWebSignature) []byte {
	id := message.Signatures[0].Header.KeyID
	for _, key := range s.keys {
		if id != "" && key.KeyID != "" && id != key.KeyID {
			continue
		}
		if payload, err := message.Verify(key); err == nil {
			return payload
		}
	}
	return nil
}
