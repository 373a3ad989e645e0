package python

import (
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/rules"
)

func init() {
	kinds[sandbox.AddPartition] = addPartition
	kinds[sandbox.DropPartition] = dropPartition
}

var addPartition = kind{
	code: func(w *writer, st *step) (setup, action block) {
		args := []expr{atom(quote(st.Op.Column)), w.transform(st.Op.Transform)}
		if st.Op.Name != "" {
			args = append(args, atom(quote(st.Op.Name)))
		}
		return nil, w.stage(st, "update", "update_spec", call("update.add_field", args...))
	},
	raises: valueErrors(sandbox.NoSuchColumn, sandbox.TransformType, sandbox.PartitionExists, sandbox.PartitionNameTaken),
	judge: func(st *step) {
		transform, known := st.Op.Transform.Canonical()
		switch {
		case !known, st.refusedAs(sandbox.PartitionNameTaken) && st.Op.Uncommitted:
			st.omit(playgroundRule)
		case st.refusedAs(sandbox.PartitionExists) && st.Refusal.Args["transform"] != string(transform):
			st.omit(twoTimeUnits)
		}
	},
}

var dropPartition = kind{
	code: func(w *writer, st *step) (setup, action block) {
		return nil, w.stage(st, "update", "update_spec", call("update.remove_field", atom(quote(st.Op.Name))))
	},
	raises: valueErrors(sandbox.NoSuchPartition),
}

// transform writes a transform as PyIceberg's, or as text if the playground lacks it.
func (w *writer) transform(given sandbox.Transform) expr {
	transform, known := given.Canonical()
	if !known {
		return atom(quote(string(given)))
	}
	name, parameter := transform.Parts()
	class := w.use("pyiceberg.transforms", strings.ToUpper(name[:1])+name[1:]+"Transform")
	if parameter == 0 {
		return call(class)
	}
	return call(class, atom(strconv.Itoa(parameter)))
}

// partitionSpec writes the first spec of a new table, whose fields are given.
func (w *writer) partitionSpec(op sandbox.Op, fields sandbox.Schema) expr {
	const module, firstID = "pyiceberg.partitioning", 1000
	op.Uncommitted, op.Refused = false, nil
	created, _ := rules.Outline{}.Apply(op, sandbox.DefaultLimits())
	spec := call(w.use(module, "PartitionSpec"))
	for i, by := range op.PartitionBy {
		_, source, _ := fields.ByName(by.Column)
		name := cmp.Or(by.Name, by.Column)
		if accepted := created.Spec().Fields; i < len(accepted) {
			name = accepted[i].Name
		}
		spec.items = append(spec.items, call(w.use(module, "PartitionField"),
			fieldID(source).named("source_id"), atom("field_id="+strconv.Itoa(firstID+i)),
			w.transform(by.Transform).named("transform"), atom("name="+quote(name))))
	}
	return spec
}

// anyPartitionField reports whether a field of any spec passes a test. The source is
// zero if it was dropped.
func (f *facts) anyPartitionField(test func(field sandbox.PartitionField, source sandbox.Field) bool) bool {
	return slices.ContainsFunc(f.Specs, func(spec sandbox.Spec) bool {
		return slices.ContainsFunc(spec.Fields, func(field sandbox.PartitionField) bool {
			_, source, _ := f.Schema.ByID(field.SourceID)
			return test(field, source)
		})
	})
}

// judgePartitions finds the partitions that PyIceberg cannot write, filter or delete from.
func judgePartitions(st *step) {
	if st.seen.anyPartitionField(func(_ sandbox.PartitionField, source sandbox.Field) bool { return isUUID(source) }) {
		st.doubt(uuidColumn)
	}
	sources := map[int]bool{}
	for _, field := range st.seen.Spec().Fields {
		sources[field.SourceID] = true
	}
	if len(sources) < len(st.seen.Spec().Fields) && st.Op.Kind != sandbox.Scan {
		st.doubt(sharedSource)
	}
	lostSource := st.seen.anyPartitionField(func(_ sandbox.PartitionField, source sandbox.Field) bool { return source.ID == 0 })
	if lostSource && st.Op.Kind != sandbox.Append && st.Op.Kind != sandbox.Scan {
		st.doubt(droppedSource)
	}
}

// ordersNullPartition reports whether PyIceberg may compare a null partition value by
// order, which fails. It skips that partition first unless an OR keeps it.
func (f *facts) ordersNullPartition(where condition) bool {
	return where.has(filter.Or) && slices.ContainsFunc(where.leaves(), func(leaf condition) bool {
		orders := slices.Contains([]filter.Operator{filter.Less, filter.LessEqual, filter.Greater, filter.GreaterEqual}, leaf.operator)
		return orders && leaf.nullTest != nil && f.isPartitionSource(leaf.field)
	})
}

func (f *facts) isPartitionSource(source sandbox.Field) bool {
	return f.anyPartitionField(func(field sandbox.PartitionField, _ sandbox.Field) bool { return field.SourceID == source.ID })
}

// specText is a spec as PyIceberg prints it.
func specText(spec sandbox.Spec) string {
	text := ""
	for _, field := range spec.Fields {
		text += fmt.Sprintf("  %d: %s: %s(%d)\n", field.ID, field.Name, field.Transform, field.SourceID)
	}
	if text == "" {
		return "[]"
	}
	return "[\n" + text + "]"
}

// partitionFolder is where PyIceberg writes a partition's files.
func partitionFolder(state sandbox.State, partition *sandbox.Partition) string {
	if partition == nil {
		return ""
	}
	state.SpecID = partition.SpecID
	parts := make([]string, len(partition.Values))
	for i, field := range state.Spec().Fields {
		value := partition.Values[i].Value
		text := sandbox.Text(value)
		_, source, _ := state.Schema.ByID(field.SourceID)
		if name, _ := field.Transform.Parts(); source.Type == sandbox.Binary && name != "bucket" && value != nil {
			data, _ := hex.DecodeString(text) // a canonical value always decodes
			text = base64.StdEncoding.EncodeToString(data)
		}
		parts[i] = url.QueryEscape(field.Name) + "=" + url.QueryEscape(text)
	}
	return strings.Join(parts, "/")
}
