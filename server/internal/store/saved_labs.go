package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
	"tempano/sandbox/rules"
	"tempano/server/domain"
)

func summarize(entries []sandbox.Entry) ([]byte, error) {
	outline := rules.LastTable(entries)
	others := slices.DeleteFunc(rules.CatalogAfter(entries).Names(), func(name string) bool { return name == outline.Table })
	return json.Marshal(domain.LabSummary{Table: outline.Table, Columns: outline.Schema.Names(), Ops: len(entries), OtherTables: others})
}

// SaveLab keeps a copy of a log. A log that is there already only becomes the newest.
func (s *Store) SaveLab(ctx context.Context, student string, entries []sandbox.Entry, own bool) error {
	return s.writeFor(ctx, "saving a lab", student, func(t *transaction) { t.saveLab(student, entries, own, s.now()) })
}

func (t *transaction) saveLab(student string, entries []sandbox.Entry, own bool, now time.Time) {
	log, digest, err := labFile(entries)
	t.fail(err)
	var existing int
	t.get(&existing, `UPDATE saved_labs SET saved_ns = ?, own = own OR ? WHERE student = ? AND digest = ? RETURNING id`, now.UnixNano(), own, student, digest)
	if existing != 0 {
		return
	}
	summary, err := summarize(entries)
	t.fail(err)
	t.exec(`INSERT INTO saved_labs (student, saved_ns, own, digest, summary, log) VALUES (?, ?, ?, ?, ?, ?)`,
		student, now.UnixNano(), own, digest, summary, log)
}

func labFile(entries []sandbox.Entry) (log []byte, digest string, err error) {
	log, err = logfile.New(entries).File()
	return log, fmt.Sprintf("%x", sha256.Sum256(log)), err
}

// IsSaved reports whether one of the student's saved labs is this log.
func (s *Store) IsSaved(ctx context.Context, student string, entries []sandbox.Entry) (saved bool, err error) {
	_, digest, err := labFile(entries)
	if err != nil {
		return false, wrap("finding a saved lab", err)
	}
	err = s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM saved_labs WHERE student = ? AND digest = ?)`, student, digest).Scan(&saved)
	return saved, err
}

// SavedLabs lists a student's saved labs, the newest first.
func (s *Store) SavedLabs(ctx context.Context, student string) (all []domain.SavedLab, err error) {
	err = s.each(ctx, "listing saved labs", func(rows *sql.Rows) error {
		var lab domain.SavedLab
		var savedAt int64
		var summary []byte
		if err := rows.Scan(&lab.ID, &savedAt, &lab.Own, &summary); err != nil {
			return err
		}
		lab.SavedAt = time.Unix(0, savedAt)
		err := json.Unmarshal(summary, &lab.LabSummary)
		all = append(all, lab)
		return err
	}, `SELECT id, saved_ns, own, summary FROM saved_labs WHERE student = ? ORDER BY saved_ns DESC, id DESC`, student)
	return all, err
}

// SavedLog returns the log.json of one of a student's saved labs, or nil.
func (s *Store) SavedLog(ctx context.Context, student string, id int) (log []byte, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT log FROM saved_labs WHERE student = ? AND id = ?`, student, id).Scan(&log)
	return log, wrap("reading a saved lab", ignoreNoRows(err))
}

// DeleteSavedLab deletes one of a student's saved labs, if it is there.
func (s *Store) DeleteSavedLab(ctx context.Context, student string, id int) error {
	return s.write(ctx, "deleting a saved lab", func(t *transaction) { t.exec(`DELETE FROM saved_labs WHERE student = ? AND id = ?`, student, id) })
}

// summarizeSavedLabs completes the labs that schema 3 kept with no summary. Their
// logs do not record refusals, which the outline finds again.
func (t *transaction) summarizeSavedLabs() {
	for t.err == nil {
		var id int
		var file []byte
		t.get(&id, `SELECT id FROM saved_labs WHERE summary IS NULL`)
		if id == 0 {
			return
		}
		t.get(&file, `SELECT log FROM saved_labs WHERE id = ?`, id)
		log, _ := logfile.Parse(file, sandbox.NoLimits()) // one that cannot be read is listed as empty
		entries := make([]sandbox.Entry, len(log.Ops))
		for i, op := range log.Ops {
			entries[i].Op = op
		}
		summary, err := summarize(entries)
		t.fail(err)
		t.exec(`UPDATE saved_labs SET summary = ?, digest = ? WHERE id = ?`, summary, fmt.Sprintf("%x", sha256.Sum256(file)), id)
	}
}
