package classroom

import (
	"context"
	"slices"
	"strconv"

	"tempano/lessons"
	"tempano/server/domain"
	"tempano/views/i18n"
	"tempano/views/learn"
	"tempano/views/ui"
)

// Board is how a class is doing in one lesson.
type Board struct {
	Class Class
	// Lesson is nil when none of the class's lessons is served any more.
	Lesson *lessons.Lesson
	domain.Board
}

// ObstacleText says what stops a student.
func ObstacleText(t *i18n.Translator, o domain.Obstacle) i18n.Message {
	switch {
	case o.Refusal != nil:
		return t.Message("board.refused", "what", t.Explain(o.Refusal).What)
	case o.Refused:
		return t.Message("board.refused_unknown")
	}
	return t.Message("board.unmet", "goal", learn.GoalText(t, o.Goal))
}

// Questions returns the lesson's items that have a prediction.
func Questions(lesson *lessons.Lesson) []lessons.Item {
	return slices.DeleteFunc(lesson.Items(), func(item lessons.Item) bool { return item.Prediction == nil })
}

// boardColumn is a step or an exercise. Mistakes are optional, and have none.
type boardColumn struct {
	item, label, title string
}

func (b Board) columns(ctx context.Context) (columns []boardColumn) {
	text := b.text(ctx)
	add := func(item, label string) {
		columns = append(columns, boardColumn{item, label, text.Sections[item].Title.Plain()})
	}
	for i, step := range b.Lesson.Steps {
		add(step.ID, ui.T(ctx, "board.step", "number", i+1))
	}
	for i, exercise := range b.Lesson.Exercises {
		add(exercise.ID, ui.T(ctx, "board.exercise", "number", i+1))
	}
	return columns
}

func (b Board) text(ctx context.Context) *lessons.Text {
	return b.Lesson.Text(ui.EnvOf(ctx).T.Language())
}

func (b Board) progress() []lessons.Progress {
	all := make([]lessons.Progress, len(b.Rows))
	for i, row := range b.Rows {
		all[i] = row.Progress
	}
	return all
}

func (b Board) count(holds func(domain.BoardRow) bool) (n int) {
	for _, row := range b.Rows {
		if holds(row) {
			n++
		}
	}
	return n
}

func (b Board) having(item string, kind lessons.FactKind) int {
	return b.count(func(row domain.BoardRow) bool { return row.Progress.Has(item, kind) })
}

func (b Board) finished(row domain.BoardRow) bool {
	done, total := b.Lesson.Tally(row.Progress)
	return done == total
}

// The signs of the grid, which say what its colours say.
const (
	doneSign     = "✓"
	stuckSign    = "✗"
	revealedSign = "◉"
)

// boardCell returns the class and the signs of a student's cell.
func boardCell(r domain.BoardRow, item string) (class, signs string) {
	if _, stuck := r.Obstacles[item]; stuck {
		class, signs = "stuck", stuckSign
	} else if r.Progress.Has(item, lessons.Done) {
		class, signs = "done", doneSign
	}
	if !r.Progress.Has(item, lessons.Revealed) {
		return class, signs
	}
	if class != "stuck" {
		class = "revealed"
	}
	return class, signs + revealedSign
}

func rowID(r domain.BoardRow, part string) string { return part + "-" + strconv.Itoa(r.ID) }

// firstAnswers counts the students who first chose each of a prediction's options.
func firstAnswers(item lessons.Item, class []lessons.Progress) (byOption map[string]int, total int) {
	byOption = map[string]int{}
	for _, progress := range class {
		if option := progress.Get(item.ID, lessons.FirstAnswer); item.Prediction.Has(option) {
			byOption[option]++
			total++
		}
	}
	return byOption, total
}
