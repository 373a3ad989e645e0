package store

import (
	"errors"
	"os"
	"sync"
)

// Sync returns once every commit so far would survive a power cut.
//
// A commit only appends to SQLite's write-ahead log, and starts a flush of it in
// the background. Commits that come during one flush share the next, so a class
// pays for a few flushes and not for one each.
func (s *Store) Sync() error { return wrap("flushing the database", s.flushes.wait()) }

// flushLog makes the write-ahead log durable. The system may drop the pages of a
// flush that failed, so after one SQLite must copy them all to the database.
func (s *Store) flushLog(afterFailure bool) error {
	if afterFailure {
		var busy bool
		err := s.writer.QueryRow(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
		if err == nil && busy {
			return errors.New("a long read is in the way of a checkpoint")
		}
		return err
	}
	// SQLite locks its other files and not this one, so closing it releases nothing.
	log, err := os.OpenFile(s.path+"-wal", os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(log.Sync(), log.Close())
}

// flusher runs one flush at a time, for as long as there are commits that none
// has covered.
type flusher struct {
	flush func(afterFailure bool) error

	changed            *sync.Cond
	committed, flushed uint64
	err                error // of the last flush
}

func newFlusher(flush func(afterFailure bool) error) *flusher {
	return &flusher{flush: flush, changed: sync.NewCond(new(sync.Mutex))}
}

func (f *flusher) noteCommit() {
	f.changed.L.Lock()
	defer f.changed.L.Unlock()
	if f.committed == f.flushed {
		go f.run()
	}
	f.committed++
}

func (f *flusher) run() {
	f.changed.L.Lock()
	defer f.changed.L.Unlock()
	for f.flushed < f.committed {
		covered, afterFailure := f.committed, f.err != nil
		f.changed.L.Unlock()
		err := f.flush(afterFailure)
		f.changed.L.Lock()
		f.flushed, f.err = covered, err
		f.changed.Broadcast()
	}
}

func (f *flusher) wait() error {
	f.changed.L.Lock()
	defer f.changed.L.Unlock()
	for wanted := f.committed; f.flushed < wanted; {
		f.changed.Wait()
	}
	return f.err
}
