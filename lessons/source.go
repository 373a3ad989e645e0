package lessons

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"tempano/sandbox"
)

const opsFile = "lesson.yaml"

var languageFile = regexp.MustCompile(`^([a-z]{2}(?:-[A-Za-z]{2,4})?)\.md$`)

// source is all that a lesson is built from, so that it can be built again once
// its files have been edited.
type source struct {
	ID        string            `json:"id"`
	Files     map[string]string `json:"files"`
	Images    map[string][]byte `json:"images,omitempty"`
	Inherited []sandbox.Entry   `json:"inherited,omitempty"`
}

// Freeze returns the lesson in a form that Thaw reads.
func (l *Lesson) Freeze() ([]byte, error) { return json.Marshal(l.source) }

// Thaw rebuilds a frozen lesson.
func Thaw(frozen []byte) (*Lesson, error) {
	var s source
	if err := sandbox.DecodeJSON(frozen, &s); err != nil {
		return nil, err
	}
	lesson, problems := s.build(func(node) []sandbox.Entry { return s.Inherited })
	if problems != nil {
		return nil, problems
	}
	return lesson, nil
}

func (s source) build(inherit func(continues node) []sandbox.Entry) (*Lesson, Problems) {
	var problems Problems
	in := func(file string) reporter { return reporter{path.Join(s.ID, file), &problems} }
	if _, found := s.Files[opsFile]; !found {
		in("").report(0, "the folder has no "+opsFile, "add one, or move the folder out of the lessons")
		return nil, problems
	}
	l := &Lesson{ID: s.ID, source: s, texts: map[string]*Text{}, images: map[string]Image{}}
	p := &parser{lesson: l, inherit: inherit, ids: map[string]bool{}, read: map[string]bool{opsFile: true}}
	if root, ok := parseYAML(s.Files[opsFile], in(opsFile)); ok {
		p.parse(root)
	}
	if err := p.close(); err != nil {
		in(opsFile).report(0, "cannot remove a temporary warehouse: "+err.Error(), "check the temporary folder")
	}
	if problems != nil {
		return nil, problems // the prose is read against the ids, which may be wrong
	}

	l.Revision = l.source.revision(p.read)
	l.readProse(p.read, &problems)
	if problems != nil {
		return nil, problems
	}
	return l, nil
}

// readProse reads every file that the ops did not.
func (l *Lesson) readProse(read map[string]bool, problems *Problems) {
	in := func(file string, list *Problems) reporter { return reporter{path.Join(l.ID, file), list} }
	images, used := slices.Sorted(maps.Keys(l.source.Images)), map[string]bool{}
	for _, name := range images {
		l.images[name] = readImage(name, l.source.Images[name], in(name, problems))
	}
	for _, name := range slices.Sorted(maps.Keys(l.source.Files)) {
		content, r := l.source.Files[name], in(name, problems)
		if match := languageFile.FindStringSubmatch(name); match != nil {
			l.texts[match[1]] = l.parseText(match[1], content, r)
			figureChecker{images: l.images, used: used, source: []byte(content), fatal: r, flaw: in(name, &l.flaws), warning: in(name, &l.warnings)}.check()
		} else if !read[name] {
			r.report(1, "nothing uses this file", "remove it; prose goes in a file named for its language, such as es.md, a CSV file needs a `rows_from:`, "+
				"and an image is one of "+strings.Join(imageExtensions, ", "))
		}
	}
	for _, name := range images {
		if !used[name] {
			in(name, problems).report(0, "the prose does not show this image", fmt.Sprintf("write `![what it shows](%s)`, or remove the file", url.PathEscape(name)))
		}
	}
	if len(l.texts) == 0 {
		in("", problems).report(0, "the lesson has no prose", "add es.md or en.md")
	}
}

func (s source) revision(files map[string]bool) string {
	// The ops were parsed from JSON, so they can be written as JSON.
	inherited, _ := json.Marshal(s.Inherited)
	parts := []string{s.ID, string(inherited)}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		parts = append(parts, fmt.Sprintf("%q %q", name, s.Files[name]))
	}
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return hex.EncodeToString(sum[:12])
}
