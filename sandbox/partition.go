package sandbox

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Transform turns a column's value into a partition's, spelled as in Iceberg's metadata.
type Transform string

// The transforms without a parameter. Bucket and Truncate make the others.
const (
	Identity Transform = "identity"
	Year     Transform = "year"
	Month    Transform = "month"
	Day      Transform = "day"
	Hour     Transform = "hour"
)

// Bucket returns the transform that hashes values into that many partitions.
func Bucket(count int) Transform { return Transform(fmt.Sprintf("bucket[%d]", count)) }

// Truncate returns the transform that cuts text to that length, or rounds a number
// down to a multiple.
func Truncate(width int) Transform { return Transform(fmt.Sprintf("truncate[%d]", width)) }

// transformSources lists the families that each transform but identity takes.
var transformSources = map[string]string{
	"year":     "date timestamp timestamptz",
	"month":    "date timestamp timestamptz",
	"day":      "date timestamp timestamptz",
	"hour":     "timestamp timestamptz",
	"bucket":   "int long decimal date time timestamp timestamptz string uuid binary",
	"truncate": "int long decimal string binary",
}

var transformText = regexp.MustCompile(`^(?:identity|year|month|day|hour|(bucket|truncate)\s*[\[(]\s*(\d{1,10})\s*[\])])$`)

// Canonical forgives letter case, spaces and round brackets, and takes nothing for
// Identity. It reports false for a transform that the playground does not have. The
// other methods expect a canonical one.
func (t Transform) Canonical() (Transform, bool) {
	text := strings.ToLower(strings.TrimSpace(string(t)))
	if text == "" {
		return Identity, true
	}
	match := transformText.FindStringSubmatch(text)
	if match == nil || match[1] == "" {
		return Transform(text), match != nil
	}
	n, err := strconv.Atoi(match[2])
	return Transform(fmt.Sprintf("%s[%d]", match[1], n)), err == nil && n >= 1 && n <= math.MaxInt32
}

// Parts returns the transform's name, and its parameter or 0.
func (t Transform) Parts() (name string, n int) {
	name, parameter, _ := strings.Cut(strings.TrimSuffix(string(t), "]"), "[")
	n, _ = strconv.Atoi(parameter)
	return name, n
}

// AppliesTo reports whether Iceberg defines the transform for a type.
func (t Transform) AppliesTo(source Type) bool {
	if t == Identity {
		return !source.Nested()
	}
	name, _ := t.Parts()
	return slices.Contains(strings.Fields(transformSources[name]), string(source.Family()))
}

// PartitionBy declares a partition field of a new table.
type PartitionBy struct {
	Column    string    `json:"column"`
	Transform Transform `json:"transform,omitempty"`
	Name      string    `json:"name,omitempty"`
}

// PartitionField is one part of a Spec.
type PartitionField struct {
	ID        int       `json:"id"`
	SourceID  int       `json:"source_id"`
	Name      string    `json:"name"`
	Transform Transform `json:"transform"`
}

// Spec is one way of dividing rows among files. With no fields it divides nothing.
type Spec struct {
	ID     int              `json:"id"`
	Fields []PartitionField `json:"fields,omitempty"`
}

// Spec returns the partition spec that new files follow.
func (s State) Spec() Spec {
	if i := slices.IndexFunc(s.Specs, func(spec Spec) bool { return spec.ID == s.SpecID }); i >= 0 {
		return s.Specs[i]
	}
	return Spec{ID: s.SpecID}
}

// Partition is what a manifest records of the partition that a data file is in.
type Partition struct {
	SpecID int              `json:"spec_id"`
	Values []PartitionValue `json:"values"`
}

// PartitionValue is a partition field's value as people read it: the month that
// Iceberg stores as 660 is "2025-01".
type PartitionValue struct {
	Name  string `json:"name"`
	Value Value  `json:"value"`
}

// String returns "" for no partition. It quotes text that could be taken for a null
// or for nothing.
func (p *Partition) String() string {
	if p == nil {
		return ""
	}
	parts := make([]string, len(p.Values))
	for i, field := range p.Values {
		text := Text(field.Value)
		if field.Value == "null" || text == "" || strings.Contains(text, ", ") {
			text = JSONText(field.Value)
		}
		parts[i] = field.Name + "=" + text
	}
	return List(parts)
}
