package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"tempano/server/domain"
)

// Platforms lists the registered platforms, oldest first.
func (s *Store) Platforms(ctx context.Context) (all []domain.Platform, err error) {
	err = s.each(ctx, "reading platforms", func(rows *sql.Rows) error {
		var p domain.Platform
		var deployments, sites []byte
		err := rows.Scan(&p.ID, &p.Issuer, &p.ClientID, &deployments, &p.AuthURL, &p.TokenURL, &p.JWKSURL, &sites, moment{&p.PausedUntil})
		err = errors.Join(err, json.Unmarshal(deployments, &p.Deployments), json.Unmarshal(sites, &p.Sites))
		all = append(all, p)
		return err
	}, `SELECT id, issuer, client_id, deployments, auth_url, token_url, jwks_url, sites, paused_ns FROM platforms ORDER BY id`)
	return all, err
}

// SavePlatform adds a platform or, if it has an id, replaces that one. It returns the id.
func (s *Store) SavePlatform(ctx context.Context, p domain.Platform) (id int, err error) {
	err = s.write(ctx, "saving a platform", func(t *transaction) {
		var taken bool
		t.get(&taken, `SELECT TRUE FROM platforms WHERE issuer = ? AND client_id = ? AND id <> ?`, p.Issuer, p.ClientID, p.ID)
		if taken {
			t.fail(domain.ErrPlatformTaken)
		}
		t.get(&id, `INSERT INTO platforms VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, 0) ON CONFLICT (id) DO UPDATE
			SET issuer = ?2, client_id = ?3, deployments = ?4, auth_url = ?5, token_url = ?6, jwks_url = ?7, sites = ?8 RETURNING id`,
			p.ID, p.Issuer, p.ClientID, jsonList(p.Deployments), p.AuthURL, p.TokenURL, p.JWKSURL, jsonList(p.Sites))
		// The change may be the remedy for what has failed.
		t.exec(`UPDATE platform_scores SET next_try_ns = 0 WHERE next_try_ns IS NOT NULL
			AND assignment IN (SELECT assignment FROM platform_links WHERE platform = ?)`, id)
		t.exec(`UPDATE platform_courses SET roster_read_ns = 0 WHERE platform = ? AND roster_failure IS NOT NULL`, id)
	})
	return id, err
}

// DeletePlatform deletes a registration, and the staff who came through it. Its classes
// keep their students and marks.
func (s *Store) DeletePlatform(ctx context.Context, id int) error {
	return s.write(ctx, "deleting a platform", func(t *transaction) {
		t.exec(`DELETE FROM staff WHERE student IS NOT NULL AND id IN (
			SELECT staff FROM class_staff JOIN platform_courses USING (class) WHERE platform = ?)`, id)
		t.exec(`DELETE FROM platforms WHERE id = ?`, id)
	})
}

// PausePlatform records that a platform wants no request before a time.
func (s *Store) PausePlatform(ctx context.Context, id int, until time.Time) error {
	return s.write(ctx, "pausing a platform", func(t *transaction) {
		t.exec(`UPDATE platforms SET paused_ns = max(paused_ns, ?) WHERE id = ?`, until.UnixNano(), id)
	})
}

// ToolSecret returns nil if there is no secret of that name, or it has expired.
func (s *Store) ToolSecret(ctx context.Context, name string) (secret []byte, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT secret FROM tool_secrets WHERE name = ? AND (expires_at IS NULL OR expires_at > ?)`,
		name, s.now().Unix()).Scan(&secret)
	return secret, wrap("reading the tool's "+name, ignoreNoRows(err))
}

// SetToolSecret replaces a secret or, with nil, deletes it. A life of 0 has no end.
func (s *Store) SetToolSecret(ctx context.Context, name string, secret []byte, life time.Duration) error {
	defer s.unscrubbed.Store(true)
	return s.write(ctx, "saving the tool's "+name, func(t *transaction) {
		t.exec(`DELETE FROM tool_secrets WHERE name = ?`, name)
		if secret != nil {
			t.exec(`INSERT INTO tool_secrets VALUES (?, ?, iif(?, ?, NULL))`, name, secret, life > 0, s.now().Add(life).Unix())
		}
	})
}
