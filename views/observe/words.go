package observe

import (
	"path"
	"slices"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// AdviceLessons has the id of the lesson that explains each kind of advice.
var AdviceLessons = map[sandbox.AdviceKind]string{
	sandbox.SmallFiles:   "small-files",
	sandbox.ManyDeletes:  "row-deletes",
	sandbox.OldSnapshots: "maintenance",
	sandbox.Orphans:      "maintenance",
}

// CommitWords says in a word or two each thing that a commit did.
func CommitWords(t *i18n.Translator, commit sandbox.Commit) (words []string) {
	for _, change := range commit.Changes {
		words = append(words, t.Text("commit."+string(change)))
	}
	return append(words, commit.Operations...)
}

// fewOfEach keeps the first gaps of each reason.
func fewOfEach(gaps sandbox.Gaps, most int) sandbox.Gaps {
	counts := map[sandbox.GapReason]int{}
	return slices.DeleteFunc(slices.Clone(gaps), func(gap sandbox.Gap) bool {
		counts[gap.Reason]++
		return counts[gap.Reason] > most
	})
}

func baseName(file string) string { return sandbox.Clip(path.Base(file), 120) }
