package classroom

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"tempano/views/i18n"
)

// PendingForm is a form that was sent with no current sign-in.
type PendingForm struct {
	Path string
	// Fields is URL-encoded.
	Fields string
}

func (p PendingForm) values() url.Values {
	values, _ := url.ParseQuery(p.Fields) // what is sound of it is still returned
	return values
}

// pendingActions has the message for each form, by the end of its path without ids.
var pendingActions = map[string]string{
	"instructor/classes": "class.create", "ID/settings": "class.settings", "ID/close": "class.close", "ID/reopen": "class.reopen",
	"classes/ID/delete": "class.delete", "ID/roster": "roster.upload", "roster/clear": "roster.clear",
	"ID/assignments": "assignment.create", "assignments/ID": "assignment.edit", "ID/excuse": "assignment.excuse", "assignments/ID/delete": "assignment.delete",
	"ID/review": "review.title", "ID/override": "mark.override", "ID/extension": "mark.extension",
	"ID/open-in-lab": "member.open", "ID/resume-code": "member.resume", "ID/end-sessions": "member.end_sessions", "ID/remove": "member.remove",
	"ID/student-id": "roster.student_id", "ID/keep-apart": "roster.keep_apart", "ID/merge": "pending.merge",
	"/staff": "staff.invite", "ID/key": "staff.new_key", "ID/revoke": "staff.revoke",
}

var (
	idInPath = regexp.MustCompile(`/(classes|assignments|members|staff)/[^/]+`)
	// subjectPage matches the page of the class, assignment or student that a path is about.
	subjectPage = regexp.MustCompile(`^/instructor/classes/[^/]+(/assignments/[^/]+)?(/members/[^/]+)?`)
)

// action returns the id of a message that says what the form does.
func (p PendingForm) action() string {
	route := idInPath.ReplaceAllString(p.Path, "/$1/ID")
	for ending, message := range pendingActions {
		if strings.HasSuffix(route, ending) {
			return message
		}
	}
	return "pending.form"
}

func (p PendingForm) page() string { return subjectPage.FindString(p.Path) }

// pendingLabels has the fields that a person fills in, in order, with their messages.
var pendingLabels = []struct{ name, label string }{
	{"name", "staff.name"}, {"title", "assignment.title"}, {"role", "staff.role"}, {"student_id", "roster.student_id"},
	{"lesson", "class.lessons"}, {"ask_id", "roster.ask_id"}, {"due", "assignment.due"}, {"zone", "assignment.zone"},
	{"points", "assignment.points"}, {"late_percent", "assignment.late_percent"}, {"solutions", "assignment.solutions"},
	{"note", "mark.note"}, {"score", "review.score"}, {"comment", "review.comment"},
}

// pendingChoices has the messages of the values that are chosen, and not typed.
var pendingChoices = map[string]string{
	"solutions=open": "assignment.open", "solutions=after_due": "assignment.after_due",
	"role=teacher": "staff.teacher", "role=assistant": "staff.assistant", "ask_id=true": "pending.yes",
}

type filledField struct{ label, value string }

// shown returns what was filled in, in the words of the form.
func (p PendingForm) shown(t *i18n.Translator) (fields []filledField) {
	values := p.values()
	for _, field := range pendingLabels {
		value := strings.Join(values[field.name], ", ")
		if message, chosen := pendingChoices[field.name+"="+value]; chosen {
			value = t.Text(message)
		} else if field.name == "due" {
			value = strings.Replace(value, "T", " ", 1)
		}
		fields = append(fields, filledField{t.Text(field.label), value})
	}
	return slices.DeleteFunc(fields, func(field filledField) bool { return field.value == "" })
}
