package observed

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// summary is as much of a metadata file as a list of commits needs. It is several times
// quicker to read than the whole.
type summary struct {
	Location  string            `json:"location"`
	Updated   int64             `json:"last-updated-ms"`
	Format    int               `json:"format-version"`
	SchemaID  int               `json:"current-schema-id"`
	SpecID    int               `json:"default-spec-id"`
	SortID    int               `json:"default-sort-order-id"`
	Current   int64             `json:"current-snapshot-id"`
	Settings  map[string]string `json:"properties"`
	Refs      map[string]ref    `json:"refs"`
	Snapshots []snapshot        `json:"snapshots"`
	Log       []struct {
		File string `json:"metadata-file"`
	} `json:"metadata-log"`

	// library is the one that wrote the file, going by how the JSON begins.
	library string
}

type ref struct {
	Snapshot int64 `json:"snapshot-id"`
}

type snapshot struct {
	ID      int64 `json:"snapshot-id"`
	Summary struct {
		Operation     string `json:"operation"`
		EngineName    string `json:"engine-name"`
		EngineVersion string `json:"engine-version"`
		SparkApp      string `json:"spark.app.id"`
		TrinoQuery    string `json:"trino_query_id"`
		FlinkJob      string `json:"flink.job-id"`
	} `json:"summary"`
}

// Each library writes a metadata file's keys in an order of its own.
var libraries = map[string]*regexp.Regexp{
	"PyIceberg":    regexp.MustCompile(`^\{"location":"[^"]*","table-uuid":"[^"]*","last-updated-ms"`),
	"iceberg-go":   regexp.MustCompile(`^\{"last-sequence-number":\d+,("next-row-id":\d+,)?"format-version"`),
	"Iceberg Java": regexp.MustCompile(`^\{\s*"format-version" ?: ?\d,\s*"table-uuid" ?: ?"[^"]*",\s*"location" ?: ?"[^"]*",\s*("last-sequence-number" ?: ?\d+,\s*)?"last-updated-ms" ?: ?\d+,\s*"last-column-id" ?: ?\d+,\s*"(schema|current-schema-id)"`),
}

// summarise returns a sandbox.Gap for its error.
func (w *Warehouse) summarise(name string) (*summary, error) {
	if known := w.summaries[name]; known != nil {
		return known, nil
	}
	content, err := inspect.NewForeignReader(w.folder, w.cache, &inspect.Foreign{MetadataBytes: w.folder.limits.FileBytes}).MetadataJSON(name)
	if err != nil {
		return nil, err
	}
	s := &summary{}
	if err := json.Unmarshal(content, s); err != nil {
		return nil, sandbox.Damaged(name, err)
	}
	for library, beginning := range libraries {
		if beginning.Match(content) {
			s.library = library
		}
	}
	w.summaries[name] = s
	return s, nil
}

func (s *summary) snapshotsNotIn(other *summary) []snapshot {
	ids := map[int64]bool{}
	for _, kept := range other.Snapshots {
		ids[kept.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(s.Snapshots), func(each snapshot) bool { return ids[each.ID] })
}

// changesSince lists what differs, apart from new snapshots.
func (s *summary) changesSince(before *summary) (changes []sandbox.CommitChange) {
	add := func(change sandbox.CommitChange, differs bool) {
		if differs {
			changes = append(changes, change)
		}
	}
	grew := len(s.snapshotsNotIn(before)) > 0
	add(sandbox.CommitFormat, s.Format != before.Format)
	add(sandbox.CommitSchema, s.SchemaID != before.SchemaID)
	add(sandbox.CommitSpec, s.SpecID != before.SpecID)
	add(sandbox.CommitSortOrder, s.SortID != before.SortID)
	// A name mapping follows the schema by itself.
	add(sandbox.CommitProperties, !maps.Equal(s.Settings, before.Settings) && s.SchemaID == before.SchemaID)
	add(sandbox.CommitExpired, len(before.snapshotsNotIn(s)) > 0)
	add(sandbox.CommitRefs, !grew && (max(s.Current, 0) != max(before.Current, 0) || !maps.Equal(s.Refs, before.Refs)))
	add(sandbox.CommitOther, !grew && changes == nil)
	return changes
}

// engine goes by what the commit's new snapshots state, or else by the library that wrote it.
func (s *summary) engine(added []snapshot) sandbox.Engine {
	const longest = 60
	for _, each := range added {
		switch stated := each.Summary; {
		case stated.EngineName != "":
			name := strings.TrimSpace(stated.EngineName + " " + stated.EngineVersion)
			return sandbox.Engine{Name: sandbox.Clip(capitalised.Replace(name), longest)}
		case stated.SparkApp != "":
			return sandbox.Engine{Name: "Spark"}
		case stated.TrinoQuery != "":
			return sandbox.Engine{Name: "Trino"}
		case stated.FlinkJob != "":
			return sandbox.Engine{Name: "Flink"}
		}
	}
	return sandbox.Engine{Name: s.library, Deduced: s.library != ""}
}

var capitalised = strings.NewReplacer("spark", "Spark", "trino", "Trino", "flink", "Flink", "hive", "Hive")
