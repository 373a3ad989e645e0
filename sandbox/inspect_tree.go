package sandbox

import "slices"

// Deleted reports whether the entry records that its file left the table.
func (e TreeEntry) Deleted() bool { return e.Status == "deleted" }

// Reads returns the data files that make up the snapshot's rows.
func (s TreeSnapshot) Reads() []string {
	var paths []string
	for _, manifest := range s.Manifests {
		for _, entry := range manifest.Entries {
			if !entry.Deleted() && !entry.Kind.IsDeletes() {
				paths = append(paths, entry.Path)
			}
		}
	}
	return paths
}

// Deletes returns the snapshot's delete files, with an entry for each vector of a Puffin file.
func (s TreeSnapshot) Deletes() (entries []TreeEntry) {
	for _, manifest := range s.Manifests {
		for _, entry := range manifest.Entries {
			if !entry.Deleted() && entry.Kind.IsDeletes() {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// Snapshot finds a snapshot by its id.
func (t Tree) Snapshot(id string) (TreeSnapshot, bool) {
	i := slices.IndexFunc(t.Snapshots, func(s TreeSnapshot) bool { return s.ID == id })
	if i < 0 {
		return TreeSnapshot{}, false
	}
	return t.Snapshots[i], true
}

// DataFiles returns every data file that was ever committed, in commit order.
// Their names are random, and say nothing of their age.
func (t Tree) DataFiles() []string {
	var paths []string
	seen := map[string]bool{}
	for _, snapshot := range t.Snapshots {
		for _, path := range snapshot.Reads() {
			if !seen[path] {
				seen[path], paths = true, append(paths, path)
			}
		}
	}
	return paths
}
