package warehouse

import (
	"fmt"
	"math/big"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

// layout is a partition spec joined to its sources.
type layout struct {
	spec   sandbox.Spec
	schema *iceberg.Schema // the newest that has all the sources
	fields []partitioner
}

// partitioner is one partition field and its source.
type partitioner struct {
	sandbox.PartitionField
	transform iceberg.Transform
	source    sandbox.Field
	path      sandbox.Path
}

// layout finds a spec by its id. The source of an earlier spec may since have been dropped.
func (h *handle) layout(specID int) (*layout, error) {
	if known := h.layouts[specID]; known != nil {
		return known, nil
	}
	spec := h.Metadata().PartitionSpecByID(specID)
	if spec == nil {
		return nil, fmt.Errorf("the table has no partition spec %d", specID)
	}
	found := joinSpec(*spec, h.Schema())
	for older := h.Metadata().Schemas(); found == nil; older = older[:len(older)-1] {
		if len(older) == 0 {
			return nil, fmt.Errorf("no schema has the sources of partition spec %d", specID)
		}
		found = joinSpec(*spec, older[len(older)-1])
	}
	if h.layouts == nil {
		h.layouts = map[int]*layout{}
	}
	h.layouts[specID] = found
	return found, nil
}

// joinSpec returns nil if the schema lacks a source.
func joinSpec(spec iceberg.PartitionSpec, schema *iceberg.Schema) *layout {
	l := &layout{spec: describeSpec(spec), schema: schema}
	for i, field := range l.spec.Fields {
		path, source, found := describeSchema(schema).ByID(field.SourceID)
		if !found {
			return nil
		}
		l.fields = append(l.fields, partitioner{field, spec.Field(i).Transform, source, path})
	}
	return l
}

// valuesOf returns a data file's partition values, in the spec's order.
func (l *layout) valuesOf(file iceberg.DataFile) []sandbox.Value {
	if len(l.fields) == 0 {
		return nil
	}
	stored := file.Partition()
	values := make([]sandbox.Value, len(l.fields))
	for i, field := range l.fields {
		values[i] = describeValue(field.resultType(), stored[field.ID])
	}
	return values
}

// describe returns nil under a spec with no fields.
func (l *layout) describe(values []sandbox.Value) *sandbox.Partition {
	if len(l.fields) == 0 {
		return nil
	}
	partition := &sandbox.Partition{SpecID: l.spec.ID}
	for i, field := range l.fields {
		partition.Values = append(partition.Values, sandbox.PartitionValue{Name: field.Name, Value: field.readable(values[i])})
	}
	return partition
}

// folders returns a partition's path under data/. No reader depends on it, so names and
// values are cut short where the engine would fail on a name of over 255 bytes.
func (l *layout) folders(values []sandbox.Value) []string {
	escape := func(text string) string {
		const longest = 100
		for len(url.QueryEscape(text)) > longest {
			text = strings.ToValidUTF8(text[:min(len(text)-1, longest)], "")
		}
		if cut, endsInDot := strings.CutSuffix(text, "."); endsInDot { // which Windows would drop
			return url.QueryEscape(cut) + "%2E"
		}
		return url.QueryEscape(text)
	}
	folders := make([]string, len(l.fields))
	for i, field := range l.fields {
		folders[i] = escape(field.Name) + "=" + escape(sandbox.Text(field.readable(values[i])))
	}
	return folders
}

// asSpelled joins folders to a path. Where the file system ignores letter case, city=lima
// may already exist as city=Lima, and a manifest must name a file as a listing does.
func (d *disk) asSpelled(dir string, folders []string) string {
	for _, folder := range folders {
		if wanted, err := d.root.Stat(dir + "/" + folder); err == nil {
			// If the listing fails, so will the write.
			entries, _ := os.ReadDir(filepath.Join(d.root.Name(), dir))
			for _, entry := range entries {
				if entry.Name() == folder || !strings.EqualFold(entry.Name(), folder) {
					continue
				}
				if found, err := entry.Info(); err == nil && os.SameFile(wanted, found) {
					folder = entry.Name()
				}
			}
		}
		dir += "/" + folder
	}
	return dir
}

func (h *handle) partitionOf(file iceberg.DataFile) (*sandbox.Partition, error) {
	l, err := h.layout(int(file.SpecID()))
	if err != nil {
		return nil, err
	}
	return l.describe(l.valuesOf(file)), nil
}

func (p partitioner) resultType() sandbox.Type {
	switch name, _ := p.Transform.Parts(); name {
	case "identity", "truncate":
		return p.source.Type
	case "day":
		return sandbox.Date
	}
	return sandbox.Int
}

// apply returns the partition of a source's value. It reports false if the result does
// not fit the type, as when the least int is rounded down, where the engine wraps round.
func (p partitioner) apply(value sandbox.Value) (sandbox.Value, bool) {
	if value == nil || p.Transform == sandbox.Identity {
		return value, true
	}
	t := p.source.Type
	if t == sandbox.Int {
		t = sandbox.Long
	}
	literal := p.transform.Apply(iceberg.Optional[iceberg.Literal]{Valid: true, Val: storageOf(t).literal(t, value)})
	result, fits := p.resultType().Value(describeValue(p.resultType(), literal.Val.Any()))
	if !fits || p.isBucket() {
		return result, fits
	}
	lower, upper := p.span(result)
	return result, judgeRange(sandbox.Filter{Operator: sandbox.Equal, Field: p.source, Literals: []sandbox.Value{value}}, lower, upper).match
}

func (p partitioner) isBucket() bool { return strings.HasPrefix(string(p.Transform), "bucket") }

// span returns bounds on the source's values in one partition that is not a bucket.
func (p partitioner) span(partition sandbox.Value) (lower, upper sandbox.Value) {
	t := p.source.Type
	switch name, width := p.Transform.Parts(); {
	case name == "identity":
		return partition, partition
	case name != "truncate":
		start, end := p.period(partition)
		return spellTime(t, start), spellTime(t, end.Add(-time.Microsecond))
	case t.Notation() == sandbox.NumberNotation:
		_, scale, _ := t.Decimal()
		return partition, decimalValue(new(big.Int).Add(unscaledOf(partition), big.NewInt(int64(width-1))), scale)
	case utf8.RuneCountInString(sandbox.Text(partition)) < width:
		return partition, partition
	}
	return partition, sandbox.Text(partition) + "\xff" // which sorts after any text
}

// period returns when a partition of time begins, and when the next one does.
func (p partitioner) period(partition sandbox.Value) (start, end time.Time) {
	if p.Transform == sandbox.Day {
		return timeOf(partition), timeOf(partition).AddDate(0, 0, 1)
	}
	at := func(n int) time.Time {
		switch p.Transform {
		case sandbox.Year:
			return time.Date(1970+n, 1, 1, 0, 0, 0, 0, time.UTC)
		case sandbox.Month:
			return time.Date(1970, time.Month(1+n), 1, 0, 0, 0, 0, time.UTC)
		default:
			return time.Date(1970, 1, 1, n, 0, 0, 0, time.UTC)
		}
	}
	n := int(numberToInteger(partition))
	return at(n), at(n + 1)
}

func spellTime(t sandbox.Type, at time.Time) sandbox.Value {
	switch t {
	case sandbox.Date:
		return at.Format(time.DateOnly)
	case sandbox.TimestampTZ:
		return sandbox.InstantValue(at)
	default:
		return sandbox.TimestampValue(at)
	}
}

var periodLayouts = map[sandbox.Transform]string{sandbox.Year: "2006", sandbox.Month: "2006-01", sandbox.Hour: "2006-01-02-15"}

// readable spells a count of years, months or hours since 1970 as Iceberg's folders do.
func (p partitioner) readable(partition sandbox.Value) sandbox.Value {
	layout, counted := periodLayouts[p.Transform]
	if !counted || partition == nil {
		return partition
	}
	start, _ := p.period(partition)
	return start.Format(layout)
}
