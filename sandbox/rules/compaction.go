package rules

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"tempano/sandbox"
)

func init() { rules[sandbox.Compact] = compact }

// Compaction is a compact op with its defaults, which are those of Spark's rewrite_data_files.
type Compaction struct {
	Order       sandbox.SortOrder
	TargetBytes int64
	RewriteAll  bool

	// These choose the files of a compaction that has a strategy.
	MinBytes, MaxBytes        int64
	MinFiles, DeleteThreshold int64
	DeleteRatio               float64
}

const (
	minBytes        = "min-file-size-bytes"
	maxBytes        = "max-file-size-bytes"
	minFiles        = "min-input-files"
	deleteThreshold = "delete-file-threshold"
	deleteRatio     = "delete-ratio-threshold"
)

// options returns those that a compaction with that strategy would honour.
func options(strategy sandbox.Strategy) map[string]setting {
	known := map[string]setting{sandbox.TargetBytesOption: atLeast(1), sandbox.RewriteAllOption: oneOf("true", "false")}
	if strategy == "" {
		return known
	}
	known[minBytes], known[maxBytes], known[minFiles], known[deleteThreshold] = atLeast(0), atLeast(1), atLeast(1), atLeast(0)
	known[deleteRatio] = setting{func(value string) bool {
		ratio, err := strconv.ParseFloat(value, 64)
		return err == nil && ratio > 0 && ratio <= 1
	}, "> 0, ≤ 1"}
	return known
}

func compact(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	if _, refusal := o.Compaction(op); refusal != nil {
		return o, refusal
	}
	return scanRows(o, op, limits)
}

// Compaction reads a compact op's order and options.
func (o Outline) Compaction(op sandbox.Op) (c Compaction, refusal *sandbox.Refusal) {
	if refusal := checkOptions(op); refusal != nil {
		return c, refusal
	}
	if c.Order = o.SortOrder; op.By != nil {
		if c.Order, refusal = o.sortOrderOf(op.By); refusal != nil {
			return c, refusal
		}
	}
	if op.Strategy == sandbox.SortStrategy && c.Order == nil {
		return c, sandbox.Refuse(sandbox.NeedsSortOrder)
	}
	option := func(name string, otherwise float64) float64 {
		if value, err := strconv.ParseFloat(op.Options[name], 64); err == nil {
			return value
		}
		return otherwise
	}
	whole := func(name string, otherwise float64) int64 { return int64(min(option(name, otherwise), 1<<62)) }
	c.TargetBytes, c.RewriteAll = whole(sandbox.TargetBytesOption, float64(o.Properties.TargetBytes())), op.Options[sandbox.RewriteAllOption] == "true"
	c.MinBytes, c.MaxBytes = whole(minBytes, 0.75*float64(c.TargetBytes)), whole(maxBytes, 1.8*float64(c.TargetBytes))
	c.MinFiles, c.DeleteThreshold, c.DeleteRatio = whole(minFiles, 5), whole(deleteThreshold, math.MaxInt32), option(deleteRatio, 0.3)
	if op.Strategy != "" && (c.TargetBytes <= c.MinBytes || c.TargetBytes >= c.MaxBytes) {
		allowed := "> " + strconv.FormatInt(c.MinBytes, 10) + ", < " + strconv.FormatInt(c.MaxBytes, 10)
		return c, sandbox.Refuse(sandbox.BadProperty, "name", sandbox.TargetBytesOption, "value", c.TargetBytes, "allowed", allowed)
	}
	return c, nil
}

func checkOptions(op sandbox.Op) *sandbox.Refusal {
	strategies := oneOf(string(sandbox.Binpack), string(sandbox.SortStrategy))
	if op.By != nil {
		strategies = oneOf(string(sandbox.SortStrategy))
	}
	if op.Strategy != "" && !strategies.allows(string(op.Strategy)) {
		return sandbox.Refuse(sandbox.BadProperty, "name", "strategy", "value", op.Strategy, "allowed", strategies.shown)
	}
	known := options(op.Strategy)
	for _, name := range slices.Sorted(maps.Keys(op.Options)) {
		option, found := known[name]
		if !found {
			return sandbox.Refuse(sandbox.UnknownProperty, "name", name, "known", sandbox.List(slices.Sorted(maps.Keys(known))))
		}
		if !option.allows(op.Options[name]) {
			return sandbox.Refuse(sandbox.BadProperty, "name", name, "value", op.Options[name], "allowed", option.shown)
		}
	}
	return nil
}
