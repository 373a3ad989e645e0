package inspect

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"tempano/sandbox"
	"tempano/views/evidence"
)

const (
	linesPerPage = 200
	lineRunes    = 1000
)

// metadataKeys are the parts of a metadata file that the viewer explains.
type metadataKeys struct {
	FormatVersion   json.Number `json:"format-version"`
	LastColumnID    json.Number `json:"last-column-id"`
	CurrentSchema   json.Number `json:"current-schema-id"`
	CurrentSnapshot json.Number `json:"current-snapshot-id"`
	Schemas         []struct {
		ID     json.Number `json:"schema-id"`
		Fields []struct {
			Name    string          `json:"name"`
			Default json.RawMessage `json:"initial-default"`
		} `json:"fields"`
	} `json:"schemas"`
	Snapshots []struct {
		ID           json.Number `json:"snapshot-id"`
		ManifestList string      `json:"manifest-list"`
	} `json:"snapshots"`
}

// metadataKey is a key of the JSON, and its value or the length of its list.
type metadataKey struct{ name, value string }

func (k metadataKeys) list() []metadataKey {
	return []metadataKey{
		{defaultsKey, k.defaults()},
		{"last-column-id", k.LastColumnID.String()},
		{"schemas", strconv.Itoa(len(k.Schemas))},
		{"current-schema-id", k.CurrentSchema.String()},
		{"snapshots", strconv.Itoa(len(k.Snapshots))},
		{"current-snapshot-id", k.CurrentSnapshot.String()},
		{"format-version", k.FormatVersion.String()},
	}
}

// defaultsKey is shown only for a table that has defaults.
const defaultsKey = "initial-default"

func (k metadataKeys) defaults() string {
	var defaults []string
	for _, schema := range k.Schemas {
		for _, field := range schema.Fields {
			if schema.ID == k.CurrentSchema && field.Default != nil {
				defaults = append(defaults, field.Name+": "+string(field.Default))
			}
		}
	}
	return sandbox.Clip(strings.Join(defaults, ", "), evidence.CellRunes)
}

// manifestList returns that of the current snapshot, or "".
func (k metadataKeys) manifestList() string {
	for _, snapshot := range k.Snapshots {
		if snapshot.ID == k.CurrentSnapshot {
			return snapshot.ManifestList
		}
	}
	return ""
}

// metadataReading is a metadata file set against the one that it replaced. The
// first file of a table is set against itself.
type metadataReading struct {
	before, after metadataKeys
	lines         []diffLine
}

// diffLine is a line of a diff. The zero line stands for those left out.
type diffLine struct {
	change sandbox.Change
	text   string
}

var lineChanges = map[udiff.OpKind]sandbox.Change{udiff.Insert: sandbox.Added, udiff.Delete: sandbox.Removed, udiff.Equal: sandbox.Unchanged}

func readMetadata(file sandbox.MetadataContents) (reading metadataReading, err error) {
	if file.PreviousPath == "" {
		file.PreviousJSON = file.JSON
	}
	if err := json.Unmarshal([]byte(file.PreviousJSON), &reading.before); err != nil {
		return reading, err
	}
	if err := json.Unmarshal([]byte(file.JSON), &reading.after); err != nil {
		return reading, err
	}
	const context = 2
	diff, err := udiff.ToUnifiedDiff("", "", file.PreviousJSON, udiff.Lines(file.PreviousJSON, file.JSON), context)
	for i, hunk := range diff.Hunks {
		if i > 0 {
			reading.lines = append(reading.lines, diffLine{})
		}
		for _, line := range hunk.Lines {
			reading.lines = append(reading.lines, diffLine{lineChanges[line.Kind], strings.TrimSuffix(line.Content, "\n")})
		}
	}
	return reading, err
}
