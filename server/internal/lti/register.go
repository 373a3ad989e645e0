package lti

import (
	"context"
	"errors"

	"tempano/server/domain"
)

// Register stores a platform, and returns it with its id. If its issuer and client id are
// registered already, that registration takes its URLs, and gains its deployments and sites.
func (t *Tool) Register(ctx context.Context, p domain.Platform) (domain.Platform, error) {
	t.registering.Lock()
	defer t.registering.Unlock()
	return t.register(ctx, p)
}

func (t *Tool) register(ctx context.Context, p domain.Platform) (domain.Platform, error) {
	known, err := t.findPlatform(ctx, func(other domain.Platform) bool { return other.Issuer == p.Issuer && other.ClientID == p.ClientID })
	if err != nil && !errors.Is(err, domain.ErrNoSuchPlatform) {
		return p, err
	}
	p.ID, p.Deployments, p.Sites = known.ID, union(known.Deployments, p.Deployments), union(known.Sites, p.Sites)
	return t.save(ctx, p)
}

// Edit replaces the registration that has p's id.
func (t *Tool) Edit(ctx context.Context, p domain.Platform) error {
	t.registering.Lock()
	defer t.registering.Unlock()
	_, err := t.save(ctx, p)
	return err
}

func (t *Tool) save(ctx context.Context, p domain.Platform) (_ domain.Platform, err error) {
	if err := p.Check(); err != nil {
		return p, err
	}
	// From now on, every backup has the key that the platform will come to trust.
	if _, err := t.ownKey(ctx); err != nil {
		return p, err
	}
	if p.ID, err = t.store.SavePlatform(ctx, p); err == nil {
		t.forgetRefusals()
	}
	return p, err
}

// Unregister ends a platform's launches, and the sending of marks to it.
func (t *Tool) Unregister(ctx context.Context, p domain.Platform) error {
	t.registering.Lock()
	defer t.registering.Unlock()
	return t.store.DeletePlatform(ctx, p.ID)
}
