package lessons

import (
	"slices"

	"tempano/sandbox/python"
)

// DataFile finds a CSV that the code of the setup, a step or a solution reads.
func (l *Lesson) DataFile(name string) (python.DataFile, bool) {
	snippets := []python.Snippet{{Entries: l.Setup}}
	for _, step := range slices.Concat(l.Steps, l.Mistakes) {
		snippets = append(snippets, l.Snippet(step))
	}
	for _, exercise := range l.Exercises {
		snippets = append(snippets, python.Snippet{History: exercise.Start, Entries: exercise.Solution})
	}
	for _, snippet := range snippets {
		for _, file := range snippet.DataFiles() {
			if file.Lesson == l.ID && file.Name == name {
				return file, true
			}
		}
	}
	return python.DataFile{}, false
}
