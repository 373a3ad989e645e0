package classroom

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/ui"
)

// liveLife is how long one reading of a class serves all who poll for it. It is
// less than the time between polls, so no page is ever taken backwards.
const liveLife = 2 * time.Second

// liveViews shares recent readings. They are made one at a time, so viewers
// cannot take more than one core and one connection from the students.
type liveViews struct {
	now    func() time.Time
	mutex  sync.Mutex
	recent map[liveKey]liveReading
}

type liveKey struct {
	classview.Watch
	language string
}

type liveReading struct {
	classview.Live
	at time.Time
}

func (l *liveViews) get(key liveKey, read func() (classview.Live, error)) (classview.Live, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	at := l.now()
	maps.DeleteFunc(l.recent, func(_ liveKey, r liveReading) bool { return at.Sub(r.at) >= liveLife })
	if reading, found := l.recent[key]; found {
		return reading.Live, nil
	}
	live, err := read()
	if err != nil {
		return live, err
	}
	if l.recent == nil {
		l.recent = map[liveKey]liveReading{}
	}
	l.recent[key] = liveReading{live, at}
	return live, nil
}

func (h classHandlers) showClass(r *web.Request, a access) error {
	class := a.class
	watch := watchOf(r, class)
	watch.Item = ""
	if h.classes.Lessons(class).Find(watch.Lesson) == nil {
		var err error
		if watch.Lesson, err = h.classes.CurrentLesson(r.Context(), class); err != nil {
			return err
		}
	}
	live, err := h.readLive(r, class, watch)
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, classview.ClassPage(h.classViewFor(r, a), live))
}

func (h classHandlers) projectPrediction(r *web.Request, class domain.Class) error {
	watch := watchOf(r, class)
	if watch.Item == "" {
		return handlers.ErrNotFound
	}
	live, err := h.readLive(r, class, watch)
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, classview.PredictionPage(live))
}

// pollClass answers 204 if the page already shows what there is to show.
func (h classHandlers) pollClass(r *web.Request, class domain.Class) error {
	live, err := h.sharedLive(r, class)
	if _, gone := handlers.ProblemOf(err); gone {
		r.ReloadPage()
	}
	if err != nil {
		return err
	}
	if live.Digest == r.Query("seen") {
		return r.NoContent()
	}
	return r.Render(http.StatusOK, classview.LiveUpdate(live))
}

func (h classHandlers) sharedLive(r *web.Request, class domain.Class) (classview.Live, error) {
	watch := watchOf(r, class)
	return h.live.get(liveKey{watch, r.T.Language()}, func() (classview.Live, error) { return h.readLive(r, class, watch) })
}

func watchOf(r *web.Request, class domain.Class) classview.Watch {
	return classview.Watch{Class: class.Code, Lesson: r.Query("lesson"), Item: r.Query("item"), Reveal: r.Query("reveal") == "true"}
}

func (h classHandlers) readLive(r *web.Request, class domain.Class, watch classview.Watch) (classview.Live, error) {
	content, err := h.liveContent(r, class, watch)
	if err != nil {
		return classview.Live{}, err
	}
	var html strings.Builder
	err = content.Render(ui.WithEnv(r.Context(), r.Env()), &html)
	return classview.Live{Watch: watch, HTML: html.String(), Digest: fmt.Sprintf("%.8x", sha256.Sum256([]byte(html.String())))}, err
}

func (h classHandlers) liveContent(r *web.Request, class domain.Class, watch classview.Watch) (templ.Component, error) {
	lesson := h.classes.Lessons(class).Find(watch.Lesson)
	if lesson == nil && (watch.Lesson != "" || watch.Item != "") {
		return nil, handlers.ErrNotFound
	}
	if watch.Item == "" {
		board, err := h.boardView(r, class, lesson)
		return classview.LiveBoard(board), err
	}
	questions := classview.Questions(lesson)
	if lessons.Index(questions, watch.Item) < 0 {
		return nil, handlers.ErrNotFound
	}
	progress, err := h.classes.Progress(r.Context(), class, lesson)
	return classview.LivePrediction(watch, lesson, slices.Collect(maps.Values(progress)), class.Size), err
}

// boardView takes a nil lesson for a class none of whose lessons is served.
func (h classHandlers) boardView(r *web.Request, class domain.Class, lesson *lessons.Lesson) (classview.Board, error) {
	view := classview.Board{Class: h.classView(r, class), Lesson: lesson}
	if lesson == nil {
		return view, nil
	}
	var err error
	view.Board, err = h.classes.Board(r.Context(), class, lesson)
	return view, err
}
