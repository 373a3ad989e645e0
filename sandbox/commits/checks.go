package commits

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
)

// Inside reports whether a location is under the root, with no way back out.
func Inside(root, location string) bool {
	rest, under := strings.CutPrefix(location, root+"/")
	rest = strings.TrimSuffix(rest, "/")
	return under && rest != "." && fs.ValidPath(rest) && !strings.Contains(rest, `\`)
}

// pathProperties tell a writer where to put its files.
var pathProperties = []string{"write.data.path", "write.metadata.path", "write.object-storage.path", "write.folder-storage.path"}

func checkLocations(metadata table.Metadata, root string) error {
	locations := []string{metadata.Location()}
	for _, key := range pathProperties {
		if location, set := metadata.Properties()[key]; set {
			locations = append(locations, location)
		}
	}
	for _, snapshot := range metadata.Snapshots() {
		if locations = append(locations, snapshot.ManifestLocations...); snapshot.ManifestList != "" {
			locations = append(locations, snapshot.ManifestList)
		}
	}
	for file := range metadata.Statistics() {
		locations = append(locations, file.StatisticsPath)
	}
	for file := range metadata.PartitionStatistics() {
		locations = append(locations, file.StatisticsPath)
	}
	for _, location := range locations {
		if !Inside(root, location) {
			return &Failure{Outside, location}
		}
	}
	return nil
}

// checkNumbering finds a snapshot that lost a race to one on another branch, which no
// requirement covers. iceberg-go would call it invalid, and its client would not try again.
func checkNumbering(base table.Metadata, added *table.Snapshot) error {
	switch {
	case base == nil || added == nil:
	case base.Version() >= 2 && added.SequenceNumber <= base.LastSequenceNumber():
		return &Failure{Stale, fmt.Sprintf("sequence number %d is taken", added.SequenceNumber)}
	case added.FirstRowID != nil && *added.FirstRowID < base.NextRowID():
		return &Failure{Stale, fmt.Sprintf("row id %d is taken", *added.FirstRowID)}
	}
	return nil
}

// mayRestore is true if a commit that brings a dropped column back must mean to: it only
// chooses among the table's schemas, or it has stated the last id that was given out.
// Otherwise its writer may never have seen that column, and have taken its id for a free one.
func (c commit) mayRestore() bool {
	addsSchema := slices.ContainsFunc(c.Updates, func(u table.Update) bool { return u.Action() == table.UpdateAddSchema })
	return !addsSchema || c.requires(table.AssertLastAssignedFieldID(0))
}

// checkFieldIDs finds a new column with the id of a dropped one, whose values it would show.
// Adding a column and dropping it brings the schema's id back, so PyIceberg's one requirement holds.
func checkFieldIDs(base, next table.Metadata, mayRestore bool) error {
	if base == nil {
		return nil
	}
	fields, err := iceberg.IndexByID(next.CurrentSchema())
	current, earlier := base.CurrentSchema(), base.Schemas()
	for id, field := range fields {
		if _, kept := current.FindFieldByID(id); kept || id > base.LastColumnID() {
			continue
		}
		restored := mayRestore && slices.ContainsFunc(earlier, func(schema *iceberg.Schema) bool {
			dropped, found := schema.FindFieldByID(id)
			return found && dropped.Name == field.Name
		})
		if !restored {
			return &Failure{Stale, fmt.Sprintf("field id %d is taken", id)}
		}
	}
	return err
}
