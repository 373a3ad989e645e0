package evidence

import "tempano/sandbox"

func saySettings(say sayFunc, diff sandbox.Diff) {
	switch {
	case !diff.SortOrderChanged():
	case diff.After.SortOrder == nil:
		say("unsorted")
	default:
		say("sorted", "order", diff.After.SortOrder.Text(diff.After.Schema))
	}
	for _, name := range diff.ChangedProperties() {
		if value, set := diff.After.Properties[name]; set {
			say("property_set", "name", name, "value", sandbox.Clip(value, CellRunes))
		} else {
			say("property_removed", "name", name)
		}
	}
}

func sayDeletesWritten(say sayFunc, diff sandbox.Diff) {
	for _, kind := range sandbox.DeleteKinds() {
		if n := diff.CountFiles(sandbox.Added, kind); n > 0 {
			say(string(kind)+"_written", "n", n)
		}
	}
}

func sayDeletes(say sayFunc, diff sandbox.Diff) {
	sayDeletesWritten(say, diff)
	retired := 0
	for _, file := range diff.Files {
		if file.Kind.IsDeletes() && file.WasLive && !file.Live {
			retired++
		}
	}
	if retired > 0 {
		say("deletes_retired", "n", retired)
	}
}
