package rules

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"tempano/sandbox"
)

func init() { rules[sandbox.SetProperties] = setProperties }

// firstProperties are those of a new table.
var firstProperties = sandbox.Properties{
	sandbox.CodecProperty: "snappy",
	// Each metadata file lists the earlier ones. With the usual 100, a full log of
	// appends would not fit the default quota.
	"write.metadata.previous-versions-max": "20",
}

// setting is the values that a property or an option takes.
type setting struct {
	allows func(string) bool
	shown  string // in a refusal
}

func oneOf(values ...string) setting {
	return setting{func(value string) bool { return slices.Contains(values, value) }, sandbox.List(values)}
}

func atLeast(least int64) setting {
	return setting{func(value string) bool {
		n, err := strconv.ParseInt(value, 10, 64)
		return err == nil && n >= least
	}, fmt.Sprintf("%d, %d, %d, …", least, least+1, least+2)}
}

var writeMode = oneOf(sandbox.CopyOnWriteMode, sandbox.MergeOnReadMode)

// settable has every property that the engine honours. No other is stored.
var settable = map[string]setting{
	sandbox.AsDelete.ModeProperty(): writeMode,
	sandbox.AsUpdate.ModeProperty(): writeMode,
	sandbox.AsMerge.ModeProperty():  writeMode,
	sandbox.TargetBytesProperty:     atLeast(1),
	sandbox.CodecProperty:           oneOf("snappy", "zstd", "gzip", "uncompressed"),
	"write.format.default":          oneOf("parquet"),
	// It shares rows among a write's tasks. A write here is one task, which suits them all.
	"write.distribution-mode": oneOf("none", "hash", "range"),
	"comment":                 {allows: func(string) bool { return true }},
}

func setProperties(o Outline, op sandbox.Op, _ sandbox.Limits) (_ Outline, refusal *sandbox.Refusal) {
	if len(op.Properties)+len(op.Remove) == 0 {
		return o, sandbox.Refuse(sandbox.NoProperties)
	}
	o.Properties, refusal = withProperties(o.Properties, op.Properties, op.Remove)
	return o, refusal
}

// withProperties removes first, and then sets. As in Spark, a property that the table
// lacks can be removed.
func withProperties(before, set sandbox.Properties, remove []string) (sandbox.Properties, *sandbox.Refusal) {
	after := sandbox.Properties{}
	maps.Copy(after, before)
	for _, name := range remove {
		if _, known := settable[name]; !known && before[name] != "" {
			return nil, refuseProperty(name)
		}
		delete(after, name)
	}
	for _, name := range slices.Sorted(maps.Keys(set)) {
		property, known := settable[name]
		if !known {
			return nil, refuseProperty(name)
		}
		if !property.allows(set[name]) {
			return nil, sandbox.Refuse(sandbox.BadProperty, "name", name, "value", set[name], "allowed", property.shown)
		}
		after[name] = set[name]
	}
	return after, nil
}

func refuseProperty(name string) *sandbox.Refusal {
	return sandbox.Refuse(sandbox.UnknownProperty, "name", name, "known", sandbox.List(PropertyNames()))
}

// PropertyNames lists the properties that can be set, sorted.
func PropertyNames() []string { return slices.Sorted(maps.Keys(settable)) }
