package learn

import (
	"strings"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/views/i18n"
)

// GoalText words a condition.
func GoalText(t *i18n.Translator, goal lessons.Condition) i18n.Message {
	if label := goal.Label(t.Language()); label != "" {
		return i18n.FromHTML(string(label))
	}
	text := conditionText(t, goal)
	if goal.Table != "" {
		return t.Message("condition.in_table", "table", goal.Table, "goal", text)
	}
	return text
}

func conditionText(t *i18n.Translator, goal lessons.Condition) i18n.Message {
	switch refusal := "goal.refused_" + goal.Args["code"]; {
	case goal.Name == "tried":
		return t.Message("condition.tried", "attempt", attemptText(t, goal.Wanted))
	case goal.Wanted != nil:
		cells := make([]i18n.Message, len(goal.Wanted))
		for i, cell := range goal.Wanted {
			cells[i] = t.Message("goal.cell", "name", cell.Name, "value", sandbox.Quote(cell.Value))
		}
		return t.Message("condition."+goal.Name, "want", t.And(cells))
	case t.Has(refusal):
		return t.Message(refusal)
	}
	return t.MessageWith("condition."+goal.Name, goal.Args)
}

// attemptText words an op by its JSON keys.
func attemptText(t *i18n.Translator, keys []lessons.Wanted) i18n.Message {
	var details []i18n.Message
	subject := map[string]string{}
	for _, key := range keys {
		if key.Value != nil && (key.Name == "op" || key.Name == "name" || key.Name == "table") {
			subject[key.Name] = nameText(key.Value)
		} else {
			details = append(details, keyText(t, key))
		}
	}
	attempt := t.Attempt(sandbox.Kind(subject["op"]), subject["name"], subject["table"])
	if details == nil {
		return attempt
	}
	return attempt + " " + t.And(details)
}

// nameText joins the path of a nested field with dots.
func nameText(name sandbox.Value) string {
	path, nested := name.([]any)
	if !nested {
		return sandbox.Text(name)
	}
	names := make([]string, len(path))
	for i, part := range path {
		names[i] = sandbox.Text(part)
	}
	return strings.Join(names, ".")
}

// keyText takes the most particular message that the catalog has for a key and its value.
func keyText(t *i18n.Translator, key lessons.Wanted) i18n.Message {
	id, value := "tried."+key.Name, sandbox.Text(key.Value)
	switch {
	case t.Has(id + "_" + value):
		id += "_" + value
	case key.Value == nil:
		id = "tried.other_null"
	case !t.Has(id):
		id = "tried.other"
	}
	return t.Message(id, "key", key.Name, "value", value)
}
