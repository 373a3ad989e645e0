package observed

import (
	"path"
	"slices"
	"time"

	"tempano/sandbox"
)

// version is a metadata file of a table's history.
type version struct {
	number int
	path   string
}

// readHistory follows metadata-log back from the current file. A log keeps only the last
// hundred files, so the oldest one that it names has the log of those before.
func (t *Table) readHistory() error {
	w, paths, seen := t.warehouse, []string{t.Pointer}, map[string]bool{t.Pointer: true}
	for name := t.Pointer; ; name = paths[0] {
		s, err := w.summarise(name)
		if err != nil && name == t.Pointer {
			return err
		} else if err != nil {
			break
		}
		t.addMounts(s)
		var earlier []string
		for _, entry := range s.Log {
			// The oldest files are deleted as a rule. One that is missing after them stays in the
			// history, or its changes would be shown as those of the next commit.
			if found := t.locate(entry.File); !seen[found] && (earlier != nil || t.exists(found)) {
				seen[found], earlier = true, append(earlier, found)
			}
		}
		if earlier == nil {
			t.beginsAtCreation = len(s.Log) == 0 && versionOf(name) <= 1
			break
		}
		paths = append(earlier, paths...)
	}
	countsUp := true
	for i, name := range paths {
		t.history = append(t.history, version{versionOf(name), name})
		countsUp = countsUp && t.history[i].number >= 0 && (i == 0 || t.history[i].number > t.history[i-1].number)
	}
	for i := 0; i < len(paths) && !countsUp; i++ {
		t.history[i].number = i
	}
	return nil
}

// addMounts takes it that the table is now where its metadata file is, wherever it has been
// before. A catalog that is the caller's has moved nothing.
func (t *Table) addMounts(s *summary) {
	w, here := t.warehouse, folderOf(t.Pointer)
	if w.source.Prefix != "" {
		t.locator.mounts = []mount{{w.root, "."}}
		return
	}
	own := mount{plain(s.Location), here}
	mounts := append([]mount{own}, w.rootMounts(".")...)
	mounts = append(mounts, own.widened(), mount{own.prefix + "/" + metadataFolder, path.Dir(t.Pointer)})
	for _, entry := range s.Log {
		location := plain(entry.File)
		dir := location[:max(len(location)-len(path.Base(location))-1, 0)]
		if path.Base(dir) == metadataFolder {
			mounts = append(mounts, mount{dir[:max(len(dir)-len(metadataFolder)-1, 0)], here})
		} else {
			mounts = append(mounts, mount{dir, path.Dir(t.Pointer)})
		}
	}
	const mostMounts = 32
	for _, m := range mounts {
		if m.prefix != "" && len(t.locator.mounts) < mostMounts && !slices.Contains(t.locator.mounts, m) {
			t.locator.mounts = append(t.locator.mounts, m)
		}
	}
	clear(t.located)
}

// Numbers lists the numbers of the table's commits, oldest first.
func (t *Table) Numbers() []int {
	numbers := make([]int, len(t.history))
	for i, v := range t.history {
		numbers[i] = v.number
	}
	return numbers
}

func (t *Table) indexOf(number int) int {
	return slices.IndexFunc(t.history, func(v version) bool { return v.number == number })
}

// BeforeCreation is the number of the moment before the table's first commit.
const BeforeCreation = -1

// Previous returns the number of the commit before one. The oldest commit of a history
// whose beginning is gone has nothing to be compared with, and is its own.
func (t *Table) Previous(number int) int {
	switch i := t.indexOf(number); {
	case i > 0:
		return t.history[i-1].number
	case i == 0 && t.beginsAtCreation:
		return BeforeCreation
	}
	return number
}

// Nearest returns the commits of the history that are nearest to two numbers, in order.
func (t *Table) Nearest(from, to int) (int, int) {
	nearest := func(number int) int {
		i, _ := slices.BinarySearch(t.Numbers(), number)
		return t.history[min(i, len(t.history)-1)].number
	}
	if t.indexOf(to) < 0 && from >= nearest(to) {
		return t.Previous(nearest(to)), nearest(to)
	}
	if to = nearest(to); from == BeforeCreation && t.beginsAtCreation {
		return from, to
	}
	return min(nearest(from), to), to
}

// Commit says in a few words what one of Numbers did, from the metadata files alone.
func (t *Table) Commit(number int) sandbox.Commit {
	w, i, commit := t.warehouse, t.indexOf(number), sandbox.Commit{Number: number}
	after, err := w.summarise(t.history[i].path)
	if err != nil {
		commit.Changes = []sandbox.CommitChange{sandbox.CommitUnread}
		return commit
	}
	var added []snapshot
	if i == 0 && t.beginsAtCreation {
		added, commit.Changes = after.Snapshots, []sandbox.CommitChange{sandbox.CommitCreated}
	} else if i == 0 {
		commit.Changes = []sandbox.CommitChange{sandbox.CommitOldest}
	} else if before, err := w.summarise(t.history[i-1].path); err == nil {
		added, commit.Changes = after.snapshotsNotIn(before), after.changesSince(before)
	}
	const mostOperations, longestOperation = 4, 20
	for _, each := range added[:min(len(added), mostOperations)] {
		commit.Operations = append(commit.Operations, sandbox.Clip(each.Summary.Operation, longestOperation))
	}
	commit.Time, commit.Engine = time.UnixMilli(after.Updated).UTC().Truncate(time.Second), after.engine(added)
	if w.source.Prefix != "" && (commit.Engine.Deduced || commit.Engine.Name == "") {
		// The catalog wrote the metadata file, so only it knows who asked.
		commit.Engine = sandbox.Engine{}
		for location, name := range w.source.Engines {
			if t.locate(location) == t.history[i].path {
				commit.Engine.Name = name
			}
		}
	}
	return commit
}
