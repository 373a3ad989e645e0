package lessons

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// ModuleTitle is the title of a group of lessons, by language. It is empty for
// lessons that name no module.
type ModuleTitle map[string]string

// Title returns the title in that language or, failing that, in the first that
// it has of Spanish, English and the rest. It is plain text.
func (t ModuleTitle) Title(language string) string {
	for _, candidate := range slices.Concat([]string{language, "es", "en"}, slices.Sorted(maps.Keys(t))) {
		if title := t[candidate]; title != "" {
			return title
		}
	}
	return ""
}

// Group is the lessons that name one module, by number.
type Group struct {
	ModuleTitle
	Lessons Module
}

// Groups splits the lessons by the module that they name, in the order of each
// module's first lesson. Lessons that name none make a group with no title.
// Titles that agree in some language name the same module.
func (m Module) Groups() []Group {
	var groups []Group
	for _, lesson := range m {
		i := slices.IndexFunc(groups, func(g Group) bool { return g.sameModule(lesson.Module) })
		if i < 0 {
			i = len(groups)
			groups = append(groups, Group{ModuleTitle: ModuleTitle{}})
		}
		maps.Copy(groups[i].ModuleTitle, lesson.Module)
		groups[i].Lessons = append(groups[i].Lessons, lesson)
	}
	return groups
}

func (t ModuleTitle) sameModule(other ModuleTitle) bool {
	for _, title := range other {
		if slices.Contains(slices.Collect(maps.Values(t)), title) {
			return true
		}
	}
	return len(t) == 0 && len(other) == 0
}

// WaysIn returns the lessons that a newcomer is offered: those that say "start_here",
// or else the first.
func (m Module) WaysIn() Module {
	if marked := slices.DeleteFunc(slices.Clone(m), func(l *Lesson) bool { return !l.StartHere }); len(marked) > 0 {
		return marked
	}
	return m[:min(len(m), 1)]
}

// parseModuleTitle reads one title for every language, or a title by language.
func parseModuleTitle(n node) ModuleTitle {
	if !n.present() {
		return nil
	}
	read := func(n node) string {
		title := strings.TrimSpace(n.text())
		if title == "" && n.Kind == yaml.ScalarNode {
			n.fail("the module has no title", "write one, or remove `module:`")
		}
		return title
	}
	if n.Kind == yaml.ScalarNode {
		return ModuleTitle{"": read(n)}
	}
	titles := ModuleTitle{}
	for _, pair := range n.pairs() {
		language := pair[0].Value
		if !languageFile.MatchString(language + ".md") {
			pair[0].fail(fmt.Sprintf("%q is not a language", language), "write it like `module: {es: Semana 1, en: Week 1}`")
		}
		titles[language] = read(pair[1])
	}
	return titles
}
