package lessons

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// Passage is a page of prose among the steps. It runs nothing, so it is not an Item:
// it has no number, and counts for neither progress nor a grade.
type Passage struct {
	ID string
	// before is the index of the step that follows, or the number of steps.
	before int
	line   int
}

// PassagesBefore returns the passages that come just before the step with that index.
// The number of steps gives those after the last.
func (l *Lesson) PassagesBefore(step int) []Passage {
	return slices.DeleteFunc(slices.Clone(l.Passages), func(p Passage) bool { return p.before != step })
}

// HasPassage reports whether that is the id of a passage.
func (l *Lesson) HasPassage(id string) bool {
	return slices.ContainsFunc(l.Passages, func(p Passage) bool { return p.ID == id })
}

// isPassage reports whether an entry of "steps" has an id and nothing else.
func isPassage(n node) bool {
	return n.Kind == yaml.MappingNode && len(n.Content) == 2 && n.Content[0].Value == "id"
}

func (p *parser) passage(n node) Passage {
	item := p.item(n.mapping("id"))
	return Passage{ID: item.ID, before: len(p.lesson.Steps), line: item.line}
}

// sectionOwners returns all that needs a section of prose, with its line in lesson.yaml.
func (l *Lesson) sectionOwners() []Item {
	var owners []Item
	for _, passage := range l.Passages {
		owners = append(owners, Item{ID: passage.ID, line: passage.line})
	}
	return append(owners, l.Items()...)
}
