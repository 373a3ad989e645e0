package server

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/server/internal/store"
	"tempano/views"
)

// liveLife is how long one reading of a class serves all who poll for it. It is
// less than the time between polls, so no page is ever taken backwards.
const liveLife = 2 * time.Second

// liveViews shares recent readings. They are made one at a time, so viewers
// cannot take more than one core and one connection from the students.
type liveViews struct {
	mutex  sync.Mutex
	recent map[liveKey]liveReading
}

type liveKey struct {
	views.Watch
	language string
}

type liveReading struct {
	views.Live
	at time.Time
}

func (l *liveViews) get(key liveKey, now func() time.Time, read func() (views.Live, error)) (views.Live, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	at := now()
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

func showClass(v *visit, class store.Class) error {
	watch := v.watch(class)
	if watch.Item = ""; v.lessonsAmong(class.Lessons).Find(watch.Lesson) == nil {
		var err error
		if watch.Lesson, err = v.currentLesson(class); err != nil {
			return err
		}
	}
	live, err := v.readLive(class, watch)
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, views.ClassPage(v.classView(class), live))
}

// currentLesson guesses which lesson the class is on.
func (v *visit) currentLesson(class store.Class) (id string, err error) {
	activity, err := v.store.ClassActivity(v.ctx(), class.Code)
	for _, lesson := range v.lessonsAmong(class.Lessons) {
		if id == "" || activity[lesson.ID].Latest > activity[id].Latest {
			id = lesson.ID
		}
	}
	return id, err
}

func projectPrediction(v *visit, class store.Class) error {
	watch := v.watch(class)
	if watch.Item == "" {
		return errNotFound
	}
	live, err := v.readLive(class, watch)
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, views.PredictionPage(live))
}

// pollClass answers 204 if the page already shows what there is to show.
func pollClass(v *visit) error {
	live, err := v.sharedLive()
	if _, gone := errors.AsType[problem](err); gone {
		v.reloadPage()
	}
	if err != nil {
		return err
	}
	if live.Digest == v.QueryParam("seen") {
		return v.NoContent(http.StatusNoContent)
	}
	return v.render(http.StatusOK, views.LiveUpdate(live))
}

func (v *visit) sharedLive() (views.Live, error) {
	class, err := routeClass(v)
	if err != nil {
		return views.Live{}, err
	}
	watch := v.watch(class)
	return v.live.get(liveKey{watch, v.t.Language()}, v.config.Now, func() (views.Live, error) { return v.readLive(class, watch) })
}

func (v *visit) watch(class store.Class) views.Watch {
	return views.Watch{Class: class.Code, Lesson: v.QueryParam("lesson"), Item: v.QueryParam("item"), Reveal: v.QueryParam("reveal") == "true"}
}

func (v *visit) readLive(class store.Class, watch views.Watch) (views.Live, error) {
	content, err := v.liveContent(class, watch)
	if err != nil {
		return views.Live{}, err
	}
	var html strings.Builder
	err = content.Render(views.WithEnv(v.ctx(), v.env()), &html)
	return views.Live{Watch: watch, HTML: html.String(), Digest: fmt.Sprintf("%.8x", sha256.Sum256([]byte(html.String())))}, err
}

func (v *visit) liveContent(class store.Class, watch views.Watch) (templ.Component, error) {
	lesson := v.lessonsAmong(class.Lessons).Find(watch.Lesson)
	if lesson == nil && (watch.Lesson != "" || watch.Item != "") {
		return nil, errNotFound
	}
	if watch.Item == "" {
		board, err := v.board(class, lesson)
		return views.LiveBoard(board), err
	}
	questions := views.Questions(lesson)
	if lessons.Index(questions, watch.Item) < 0 {
		return nil, errNotFound
	}
	progress, err := v.store.ClassProgress(v.ctx(), class.Code, lesson.ID)
	return views.LivePrediction(watch, lesson, slices.Collect(maps.Values(progress)), class.Size), err
}
