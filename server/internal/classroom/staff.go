package classroom

import (
	"context"
	"errors"
	"slices"

	"tempano/server/domain"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
)

var (
	// ErrBadRole means that an invitation is for no teacher, nor for a class's assistant.
	ErrBadRole = errors.New("no such role")
	// ErrNoSuchStaff means that a person was revoked, or is not on that class.
	ErrNoSuchStaff = errors.New("no such member of staff")
)

// Team is the teachers and assistants of a server. It knows nothing of how they
// sign in. Its methods take a class's code, or "" for the server as a whole.
type Team struct{ store *store.Store }

// NewTeam returns the team that is kept in a store.
func NewTeam(db *store.Store) *Team { return &Team{db} }

// Invite adds a person to a class. A request that is sent twice adds one.
func (t *Team) Invite(ctx context.Context, who domain.Staff, class, name string, role domain.Role, request string) (person domain.Staff, err error) {
	if role != domain.Teacher && (role != domain.Assistant || class == "") {
		return person, ErrBadRole
	}
	if !domain.MayAppoint(who, role, class) {
		return person, domain.ErrForbidden
	}
	person = domain.Staff{ID: identity.HashToken(who.ID + " " + class + " " + request), Role: role}
	if person.Name, err = domain.CleanName(name); err != nil {
		return person, err
	}
	if class != "" {
		person.Classes = []string{class}
	}
	return person, t.store.AddStaff(ctx, person)
}

// Of lists the staff of a class.
func (t *Team) Of(ctx context.Context, class string) ([]domain.Staff, error) {
	all, err := t.store.AllStaff(ctx)
	return slices.DeleteFunc(all, func(person domain.Staff) bool { return !onClass(person, class) }), err
}

func onClass(person domain.Staff, class string) bool {
	return class == "" || slices.Contains(person.Classes, class)
}

// Appointee finds a person of a class whom who may revoke, or give a new key.
func (t *Team) Appointee(ctx context.Context, who domain.Staff, class, id string) (domain.Staff, error) {
	person, found, err := t.store.Staff(ctx, id)
	switch {
	case err != nil:
		return person, err
	case !found || person.FromPlatform || !onClass(person, class):
		return person, ErrNoSuchStaff
	case !domain.MayAppoint(who, person.Role, class):
		return person, domain.ErrForbidden
	}
	return person, nil
}

// Revoke ends, at once, what a person may do in a class. A teacher keeps their key
// and their other classes. An assistant has no other, so their key ends too.
func (t *Team) Revoke(ctx context.Context, person domain.Staff, class string) error {
	if class != "" && person.Role == domain.Teacher {
		return t.store.TakeOffClass(ctx, person.ID, class)
	}
	return t.store.RevokeStaff(ctx, person.ID)
}

// RolesToInvite lists the roles that Invite would accept from a person.
func RolesToInvite(who domain.Staff, class string) []domain.Role {
	return slices.DeleteFunc([]domain.Role{domain.Assistant, domain.Teacher}, func(role domain.Role) bool {
		return !domain.MayAppoint(who, role, class) || (role == domain.Assistant && class == "")
	})
}
