package identity

import (
	"context"
	"errors"
)

// ErrKeyGone means that the key which a request once made has been replaced or revoked,
// or was made before the server restarted.
var ErrKeyGone = errors.New("the key cannot be shown again")

// IssueKey returns a key for a member of staff, and stores only its hash. A request
// that is sent twice gets one key. Unless replace is true, a person who has a key
// already keeps it.
func (i *Instructor) IssueKey(ctx context.Context, staff, request string, replace bool) (string, error) {
	key := HashToken(i.keySeed + " " + staff + " " + request)
	if err := i.store.SetStaffKey(ctx, staff, HashToken(key), replace); err != nil {
		return "", err
	}
	holder, err := i.store.StaffWithKey(ctx, HashToken(key))
	if err != nil {
		return "", err
	}
	if holder != staff {
		return "", ErrKeyGone
	}
	return key, nil
}
