package learning

import (
	"encoding/json"

	"tempano/sandbox"
	"tempano/sandbox/workspace"
)

// Handle is a table as a script has loaded it. It is zero for a call to the catalog.
type Handle struct {
	// Table is the name that it was loaded by, which may since have passed to another table.
	// It is empty if the script opened the metadata file by its path.
	Table string
	// Version is the path of its metadata file, or "" for the current one.
	Version string
}

// Version is a table as one metadata file describes it.
type Version struct {
	State    sandbox.State
	Metadata json.RawMessage
}

// address makes an op name the handle's table. The name is left out if it is the only
// one, as a form leaves it out.
func (h Handle) address(log *workspace.Workspace, op sandbox.Op) sandbox.Op {
	if h.Table == "" {
		return op
	}
	op.Table = h.Table
	// If the catalog cannot be read, neither can the op run.
	if now, _ := log.Catalog(log.Len()); len(now) == 1 && now[0].Table == h.Table {
		op.Table = ""
	}
	return op
}

// findPoint returns the last point at which the catalog had the handle's version under
// the handle's name, and that name.
func findPoint(log *workspace.Workspace, h Handle) (point int, table string, err error) {
	if h.Version == "" {
		return log.Len(), h.Table, nil
	}
	for point := log.Len(); point > 0; point-- {
		catalog, err := log.Catalog(point)
		if err != nil {
			return 0, "", err
		}
		for _, row := range catalog {
			if row.Metadata == h.Version && (h.Table == "" || row.Table == h.Table) {
				return point, row.Table, nil
			}
		}
	}
	return 0, "", ErrRunInterrupted
}

// findVersion is findPoint with the table's state then, which has no rows.
func findVersion(log *workspace.Workspace, h Handle) (int, sandbox.State, error) {
	point, table, err := findPoint(log, h)
	if err != nil {
		return 0, sandbox.State{}, err
	}
	state, err := log.Describe(point, table)
	return point, state, err
}
