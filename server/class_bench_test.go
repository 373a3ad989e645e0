package server_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"tempano/lessons"
	"tempano/server/domain"
	"tempano/server/internal/store"
)

// BenchmarkLiveView polls a class of 300 who have been through every lesson,
// and are each stuck on its exercises.
func BenchmarkLiveView(b *testing.B) {
	c := startClass(b)
	db, err := store.Open(b.Context(), c.app.Config.DataDir, time.Now)
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	for i := range 300 {
		student := fmt.Sprintf("%032x", i)
		if err := db.Join(b.Context(), student, c.code, fmt.Sprint("Estudiante ", i), "", 300); err != nil {
			b.Fatal(err)
		}
		for _, lesson := range c.app.Config.Lessons {
			if err := db.SaveFacts(b.Context(), student, domain.Facts{Lesson: lesson.ID, At: time.Now(), Facts: marksThrough(lesson)}); err != nil {
				b.Fatal(err)
			}
		}
	}
	poll := c.board().Find("#live-poll [hx-get]").AttrOr("hx-get", "")
	for name, pause := range map[string]time.Duration{"first viewer": 3 * time.Second, "other viewers": 0} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if pause > 0 {
					c.app.Wait(pause)
				}
				c.instructor.HTMX().Get(poll).Want(http.StatusNoContent)
			}
		})
	}
}

func marksThrough(lesson *lessons.Lesson) []lessons.Fact {
	facts := []lessons.Fact{{Kind: lessons.Pinned, Value: lesson.Revision}}
	for _, item := range lesson.Items() {
		if lessons.Index(lesson.Exercises, item.ID) >= 0 {
			facts = append(facts, lessons.Fact{Item: item.ID, Kind: lessons.Stuck, Value: "goal 0"})
		} else {
			facts = append(facts, lessons.Fact{Item: item.ID, Kind: lessons.Done, Value: lessons.Yes})
		}
		if item.Prediction != nil {
			facts = append(facts,
				lessons.Fact{Item: item.ID, Kind: lessons.Answer, Value: item.Prediction.Answer},
				lessons.Fact{Item: item.ID, Kind: lessons.FirstAnswer, Value: item.Prediction.Answer})
		}
	}
	return facts
}
