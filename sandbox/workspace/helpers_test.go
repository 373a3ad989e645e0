package workspace_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/workspace"
)

const createTable = `{"op": "create_table", "table": "a.b", "columns": [{"name": "n", "type": "string"}]}`

// journal keeps logs in memory.
type journal struct {
	mutex sync.Mutex
	logs  map[workspace.Key][]workspace.Record
	// nextSave, if set, runs once in place of a Save.
	nextSave func() error
}

func (j *journal) Load(_ context.Context, key workspace.Key) ([]workspace.Record, bool, error) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	records, found := j.logs[key]
	records = slices.Clone(records)
	for i := range records {
		records[i].Whole = nil
	}
	return records, found, nil
}

func (j *journal) LoadWhole(_ context.Context, key workspace.Key, position int) ([]byte, error) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return j.logs[key][position].Whole, nil
}

func (j *journal) Save(_ context.Context, key workspace.Key, keep int, more []workspace.Record) error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if fail := j.nextSave; fail != nil {
		j.nextSave = nil
		return fail()
	}
	j.logs[key] = slices.Concat(j.logs[key][:keep], more)
	return nil
}

func (j *journal) Delete(_ context.Context, key workspace.Key) error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	delete(j.logs, key)
	return nil
}

// school is a manager whose clock moves a second each time that it is read.
type school struct {
	*workspace.Manager
	t       *testing.T
	config  workspace.Config
	journal *journal
	seconds atomic.Int64
}

func newSchool(t *testing.T) *school {
	s := &school{t: t, journal: &journal{logs: map[workspace.Key][]workspace.Record{}}}
	s.config = workspace.Config{
		Dir: t.TempDir(), Journal: s.journal, Limits: sandbox.DefaultLimits(), IdleLife: time.Hour, DiskBytes: 1 << 30,
		Now: func() time.Time { return time.Unix(s.seconds.Add(1), 0) },
	}
	s.restart()
	return s
}

// restart puts changes to config into effect.
func (s *school) restart() {
	s.t.Helper()
	var err error
	if s.Manager, err = workspace.NewManager(s.config); err != nil {
		s.t.Fatal(err)
	}
}

func (s *school) expireAll() {
	s.seconds.Add(int64(s.config.IdleLife.Seconds()))
	s.Sweep()
}

func (s *school) folders() int {
	entries, err := os.ReadDir(s.config.Dir)
	if err != nil {
		s.t.Fatal(err)
	}
	return len(entries)
}

// student has one workspace, which starts with an empty table.
type student struct {
	*school
	request workspace.Request
}

func (s *school) student(name string) student {
	return student{s, workspace.Request{Key: workspace.Key{Student: name, Scope: "lab"}, Seed: ops(createTable)}}
}

func (s student) try(work func(*workspace.Workspace) error) error {
	return s.Use(s.t.Context(), s.request, work)
}

func (s student) do(work func(*workspace.Workspace) error) {
	s.t.Helper()
	if err := s.try(work); err != nil {
		s.t.Error(err)
	}
}

// sight is all that a student can see of their workspace.
type sight struct {
	sandbox.State
	records              []workspace.Record
	rebuilt, justRebuilt bool
}

func (s student) look() (seen sight) {
	s.t.Helper()
	s.do(func(w *workspace.Workspace) error {
		now, err := w.WholeAt(w.Len(), "")
		seen = sight{now.State, w.Records(), w.Rebuilt(), w.JustRebuilt()}
		return err
	})
	return seen
}

// has checks the table's rows, which are separated by spaces.
func (s student) has(want string) sight {
	s.t.Helper()
	seen := s.look()
	var values []string
	for _, row := range seen.Rows {
		values = append(values, fmt.Sprint(row[0]))
	}
	if got := strings.Join(values, " "); got != want {
		s.t.Errorf("%s has the rows %.100q, want %.100q", s.request.Key.Student, got, want)
	}
	return seen
}

func run(tag string, lines ...string) func(*workspace.Workspace) error {
	return func(w *workspace.Workspace) error { return w.Run(tag, ops(lines...)...) }
}

func replace(lines ...string) func(*workspace.Workspace) error {
	return func(w *workspace.Workspace) error { return w.Replace("copy", ops(lines...)) }
}

// add appends a row for each word.
func add(words string) string {
	return `{"op": "append", "rows": [{"n": "` + strings.ReplaceAll(words, " ", `"}, {"n": "`) + `"}]}`
}

func ops(lines ...string) []sandbox.Op {
	parsed := make([]sandbox.Op, len(lines))
	for i, line := range lines {
		var refusal *sandbox.Refusal
		if parsed[i], refusal = sandbox.ParseOp([]byte(line)); refusal != nil {
			panic(refusal)
		}
	}
	return parsed
}
