// Package lti makes the server an LTI 1.3 tool. It registers learning platforms, checks
// their launches, turns their courses and links into classes and assignments, and sends
// marks back. It calls platforms over HTTP, and knows nothing of the server's own pages.
package lti

import (
	"context"
	"crypto/rand"
	"slices"
	"sync"

	"github.com/go-jose/go-jose/v4"
	"golang.org/x/sync/singleflight"

	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
)

// Tool is the server as its platforms see it. It is safe for concurrent use.
type Tool struct {
	store     *store.Store
	course    *learning.Course
	gradebook *classroom.Gradebook
	classSize int

	// sealKey signs what a browser carries between two requests. A restart ends those launches.
	sealKey []byte
	spent   spentNonces

	keyLock sync.Mutex
	key     *jose.JSONWebKey
	// keySets are by URL, and accessTokens by tokenKey.
	keySets, accessTokens sync.Map
	fetches               singleflight.Group

	// registering is held while a registration is read and changed, and linking while a link is.
	registering, linking sync.Mutex
	// running has each job that is under way.
	running sync.Map
	// pauses has each platform's last Retry-After, which holds before it is stored.
	pauses sync.Map

	refusals recentRefusals
}

// NewTool returns the tool that is kept in a store. Its classes take classSize students.
func NewTool(db *store.Store, course *learning.Course, classSize int) *Tool {
	return &Tool{store: db, course: course, gradebook: classroom.NewGradebook(db, course), classSize: classSize, sealKey: []byte(rand.Text() + rand.Text())}
}

// Addresses are the tool's own absolute URLs.
type Addresses struct{ Login, Launch, Keys string }

// Platforms lists the registered platforms.
func (t *Tool) Platforms(ctx context.Context) ([]domain.Platform, error) {
	return t.store.Platforms(ctx)
}

// Platform returns the platform with an id, or domain.ErrNoSuchPlatform.
func (t *Tool) Platform(ctx context.Context, id int) (domain.Platform, error) {
	return t.findPlatform(ctx, func(p domain.Platform) bool { return p.ID == id })
}

func (t *Tool) findPlatform(ctx context.Context, matches func(domain.Platform) bool) (domain.Platform, error) {
	all, err := t.store.Platforms(ctx)
	if err != nil {
		return domain.Platform{}, err
	}
	if i := slices.IndexFunc(all, matches); i >= 0 {
		return all[i], nil
	}
	return domain.Platform{}, domain.ErrNoSuchPlatform
}

// Origins lists the origins of all the platforms.
func (t *Tool) Origins(ctx context.Context) (origins []string, err error) {
	all, err := t.store.Platforms(ctx)
	for _, p := range all {
		origins = union(origins, p.Origins())
	}
	return origins, err
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
