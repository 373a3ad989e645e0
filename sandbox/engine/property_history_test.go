package engine

import (
	"maps"
	"slices"

	"pgregory.net/rapid"

	"tempano/sandbox"
)

// drawRef returns "" for main, or a ref of one of those kinds.
func (m *machine) drawRef(t *rapid.T, kinds ...sandbox.RefKind) string {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(m.refs)), func(name string) bool { return !slices.Contains(kinds, m.refs[name].kind) })
	return pick(t, "ref", append(names, "")...)
}

func (m *machine) createRef(t *rapid.T) {
	op, ref := sandbox.Op{Kind: sandbox.CreateBranch}, modelRef{sandbox.Branch, m.drawPosition(t)}
	if pick(t, "tag", false, true) {
		op.Kind, ref.kind = sandbox.CreateTag, sandbox.Tag
	}
	op.Name, op.Snapshot = pick(t, "name", "audit", "año 1", "x", "main"), new(ref.position)
	if pick(t, "current", true, false) {
		op.Snapshot, ref.position = nil, m.head("")
	}
	if m.accepts(t, m.head(op.Name) == 0 && !m.versions[ref.position-1].expired, op, sandbox.RefExists, sandbox.NoSuchSnapshot) {
		m.refs[op.Name] = ref
	}
}

func (m *machine) dropRef(t *rapid.T) {
	name := m.drawRef(t, sandbox.Branch, sandbox.Tag)
	if m.accepts(t, name != "" && name != "main", sandbox.Op{Kind: sandbox.DropRef, Name: name}, sandbox.MainRef, sandbox.BadRefName) {
		delete(m.refs, name)
	}
}

func (m *machine) fastForward(t *rapid.T) {
	name := m.drawRef(t, sandbox.Branch)
	if m.accepts(t, name != "" && m.isAncestor(m.head(""), name), sandbox.Op{Kind: sandbox.FastForward, Name: name}, sandbox.NotFastForward, sandbox.BadRefName) {
		m.refs["main"] = m.refs[name]
	}
}

func (m *machine) rollback(t *rapid.T) {
	position := m.drawPosition(t)
	if m.accepts(t, m.isAncestor(position, ""), sandbox.Op{Kind: sandbox.Rollback, Snapshot: &position}, sandbox.NotAncestor, sandbox.NoSuchSnapshot) {
		m.refs["main"] = modelRef{sandbox.Branch, position}
	}
}

func (m *machine) compact(t *rapid.T) {
	if !m.moveRows(t, sandbox.Op{Kind: sandbox.Compact}) {
		return
	}
	if left := m.state.LiveDeletes(); len(left) > 0 {
		t.Fatalf("%s is still in use", left[0].Path)
	}
	if m.state.Properties[sandbox.TargetBytesProperty] != "" {
		return
	}
	seen := map[string]bool{}
	for _, file := range m.state.LiveData() {
		if seen[file.Partition.String()] || (file.Partition != nil && file.Partition.SpecID != m.state.SpecID) {
			t.Fatalf("%s shares its partition, or follows an earlier spec", file.Path)
		}
		seen[file.Partition.String()] = true
	}
	m.write(t, sandbox.Op{Kind: sandbox.Compact}, nil, 0, 0)
}

func (m *machine) expire(t *rapid.T) {
	named := func(position int) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(m.refs)), func(r modelRef) bool { return r.position == position })
	}
	op := sandbox.Op{Kind: sandbox.ExpireSnapshots}
	for i, version := range m.versions {
		if !version.expired && !named(i+1) && pick(t, "expires", true, false) {
			op.Snapshots = append(op.Snapshots, i+1)
		}
	}
	if op.Snapshots == nil {
		op.Snapshots = []int{m.drawPosition(t)}
	}
	stray := m.strayFiles(t)
	if m.accepts(t, !named(op.Snapshots[0]) && !m.versions[op.Snapshots[0]-1].expired, op, sandbox.SnapshotInUse, sandbox.NoSuchSnapshot) {
		for _, position := range op.Snapshots {
			m.versions[position-1].expired = true
		}
	}
	wantJSON(t, "stray files", m.strayFiles(t), toJSON(t, stray))
}

func (m *machine) removeOrphans(t *rapid.T) {
	want := len(m.state.Files) - len(m.strayFiles(t))
	m.apply(t, sandbox.Op{Kind: sandbox.RemoveOrphans})
	if stray := m.strayFiles(t); stray != nil || len(m.state.Files) != want {
		t.Fatalf("%d files are left, not %d, and %q are stray", len(m.state.Files), want, stray)
	}
}

// strayFiles also checks that every file which a snapshot needs is on disk, and opens.
func (m *machine) strayFiles(t *rapid.T) (stray []string) {
	m.use(t, func(w *Warehouse) error {
		tree, err := w.Tree(t.Context(), m.state)
		check(t, err)
		needed := tree.DataFiles()
		for _, snapshot := range tree.Snapshots {
			needed = append(needed, snapshot.ManifestList)
			for _, manifest := range snapshot.Manifests {
				needed = append(needed, manifest.Path)
			}
			for _, deletes := range snapshot.Deletes() {
				needed = append(needed, deletes.Path)
			}
		}
		for _, path := range needed {
			if _, err := w.root.Stat(path); err != nil {
				return err
			}
		}
		stray = tree.Stray
		_, err = w.Contents(t.Context(), m.state, pick(t, "file", m.state.Files...).Path)
		return err
	})
	return stray
}

// undo reads an earlier state as its evidence would be, and then goes back to it.
func (m *machine) undo(t *rapid.T) {
	steps := min(len(m.history)-1, pick(t, "steps", 1, 2, 3))
	m.history = m.history[:len(m.history)-steps]
	earlier := m.history[len(m.history)-1]
	t.Logf("undo %d", steps)
	m.use(t, func(w *Warehouse) error {
		result, err := w.Read(t.Context(), earlier.state, sandbox.Op{Kind: sandbox.Scan})
		check(t, err)
		wantRows(t, result.Rows, earlier.state.Rows)
		check(t, w.Restore(t.Context(), listingOf(earlier.state)))
		m.state, err = observe(t.Context(), w)
		return err
	})
	wantJSON(t, "restored state", m.state, toJSON(t, earlier.state))
	m.model = earlier.clone()
}
