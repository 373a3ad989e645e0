package lessons

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
)

// ValidID reports whether a lesson can have this id. The lab's embed is at the
// path that a lesson named "lab" would take.
func ValidID(id string) bool { return identifier.MatchString(id) && id != "lab" }

// Module is a set of lessons, by number.
type Module []*Lesson

// Find returns the lesson with that id, or nil.
func (m Module) Find(id string) *Lesson {
	if i := m.index(id); i >= 0 {
		return m[i]
	}
	return nil
}

// Neighbours returns the lessons before and after one; either may be nil.
func (m Module) Neighbours(id string) (previous, next *Lesson) {
	i := m.index(id)
	if i > 0 {
		previous = m[i-1]
	}
	if i >= 0 && i+1 < len(m) {
		next = m[i+1]
	}
	return previous, next
}

func (m Module) index(id string) int {
	return slices.IndexFunc(m, func(l *Lesson) bool { return l.ID == id })
}

// Load reads a folder that holds one folder for each lesson. It returns the
// lessons that are sound, and the problems of the rest.
func Load(folder fs.FS) (Module, Problems) {
	l := &loader{sources: map[string]source{}, built: map[string]*Lesson{}, building: map[string]bool{}}
	l.readFolder(folder)
	var module Module
	for _, id := range slices.Sorted(maps.Keys(l.sources)) {
		if lesson := l.build(id); lesson != nil {
			module = append(module, lesson)
		}
	}
	if len(module) == 0 && l.problems == nil {
		l.in(".").report(0, "there is no lesson here", "put each lesson in a folder of its own; `tempano new` writes one to start from")
	}
	slices.SortStableFunc(module, func(a, b *Lesson) int { return cmp.Compare(a.Number, b.Number) })
	return module, l.problems
}

type loader struct {
	sources  map[string]source
	built    map[string]*Lesson // nil for a lesson with problems
	building map[string]bool
	problems Problems
}

func (l *loader) in(file string) reporter { return reporter{file, &l.problems} }

// list leaves out what editors, version control and file managers leave about.
func (l *loader) list(folder fs.FS, name string) []fs.DirEntry {
	entries, err := fs.ReadDir(folder, name)
	if err != nil {
		l.in(name).report(0, "cannot read the folder: "+err.Error(), "check its name and permissions")
	}
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		name := strings.ToLower(entry.Name())
		return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
			slices.Contains([]string{"readme.md", "license", "thumbs.db", "desktop.ini"}, name)
	})
}

func (l *loader) readFolder(folder fs.FS) {
	for _, entry := range l.list(folder, ".") {
		id := entry.Name()
		info, err := fs.Stat(folder, id) // follows links
		switch {
		case id == opsFile:
			l.in(id).report(1, "this is one lesson's folder", "give the folder above it")
		case err != nil || !info.IsDir():
			l.in(id).report(1, "this file belongs to no lesson", "move it into a lesson's folder, or remove it")
		case !ValidID(id):
			l.in(id).report(0, fmt.Sprintf("%q cannot be a lesson's id", id), "rename the folder with lower-case letters, digits and hyphens, and not as `lab`")
		default:
			l.sources[id] = l.readLesson(folder, id)
		}
	}
}

func (l *loader) readLesson(folder fs.FS, id string) source {
	s := source{ID: id, Files: map[string]string{}, Images: map[string][]byte{}}
	for _, entry := range l.list(folder, id) {
		name := path.Join(id, entry.Name())
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			l.in(name).report(0, "cannot read this as a file", "remove it: a lesson's folder holds only files")
			continue
		}
		if isImageFile(name) {
			s.Images[norm.NFC.String(entry.Name())] = data
			continue
		}
		text, refusal := sandbox.DecodeText(data)
		if refusal != nil {
			// Version 1 of the lesson format allows this encoding, whose decoder takes any byte.
			text, _ = charmap.Windows1252.NewDecoder().String(string(data))
		}
		s.Files[entry.Name()] = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	}
	return s
}

func (l *loader) build(id string) *Lesson {
	if lesson, done := l.built[id]; done {
		return lesson
	}
	l.building[id] = true
	lesson, problems := l.sources[id].build(l.inherit)
	l.building[id], l.built[id], l.problems = false, lesson, append(l.problems, problems...)
	return lesson
}

func (l *loader) inherit(continues node) []sandbox.Entry {
	id := oneOf(continues, "lesson", slices.Sorted(maps.Keys(l.sources)))
	if _, exists := l.sources[id]; !exists {
		return nil
	}
	if l.building[id] {
		continues.fail("these lessons continue each other in a circle", "remove one `continues:`")
		return nil
	}
	earlier := l.build(id)
	if earlier == nil {
		continues.fail(fmt.Sprintf("the lesson %q has problems", id), "fix them first")
		return nil
	}
	return earlier.End()
}
