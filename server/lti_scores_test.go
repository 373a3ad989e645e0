package server_test

import (
	"context"
	"database/sql"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tempano/server/internal/store"
	"tempano/server/testkit/ltitest"
)

func failing(status int, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		http.Error(w, "the platform's own words", status)
	}
}

const postedScore = "POST " + ltitest.ScoresPath

func TestEveryChangeOfAMarkIsSentOnce(t *testing.T) {
	c := startCourse(t)
	c.SetLineItem(claims{"scoreMaximum": 20, "endDateTime": inHours(1)})
	ana := c.open(learner("ana"))
	c.open(learner("idle"))
	assignment, marks := c.assignment(), "ana 5/20"
	mark := assignment + "/members/1"
	solveExercises(ana, authorExercise)
	solved := c.app.Config.Now()
	c.sync(0)
	c.wantMarks("after one exercise", marks)

	c.app.Wait(2 * time.Hour)
	solveExercises(ana, cityExercise)
	c.sync(0)
	c.wantMarks("after late work", marks)
	for _, change := range []struct {
		path   string
		fields []string
		mark   string
	}{
		{assignment, []string{"late_percent", "20"}, "8/20"},
		{mark + "/extension", []string{"due", inHours(5)}, "20/20"},
		{mark + "/review", []string{"task", "libros/city", "score", "50"}, "12.5/20"},
		{mark + "/override", []string{"points", "0", "note", "Copia"}, "0/20"},
		{mark + "/override", nil, "12.5/20"},
	} {
		c.owner.Post(change.path, change.fields...).Want(http.StatusSeeOther)
		c.sync(0)
		c.sync(0)
		marks += ", ana " + change.mark
		c.wantMarks("after a change at "+change.path, marks)
	}
	scores := c.Scores()
	wantSame(t, "the progress", []string{scores[0].ActivityProgress, scores[1].ActivityProgress}, []string{"Submitted", "Completed"})
	if at := scores[0].Submission.SubmittedAt; at.Sub(solved).Abs() > time.Minute {
		t.Errorf("work solved at %v was sent as of %v", solved, at)
	}
	wantSame(t, "requests for scores", c.Requests(postedScore), len(scores))
}

func TestTheServerSendsMarksByItself(t *testing.T) {
	c := startCourse(t)
	solveExercises(c.open(learner("ana")), authorExercise)
	c.app.Restart()
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	c.Override(ltitest.ScoresPath, func(w http.ResponseWriter, r *http.Request) {
		c.TakeScore(w, r)
		stop()
	})
	c.app.Server.Maintain(ctx)
	c.wantMarks("after a restart", "ana 2.5/10")
}

func TestSendingOutlastsAnOutageAndARestart(t *testing.T) {
	c := startCourse(t)
	ana := c.open(learner("ana"))
	gradebook := c.class() + "/assignments"
	solveExercises(ana, authorExercise)
	for path, text := range map[string]string{ltitest.ScoresPath: "La plataforma tuvo un error", "/token": "no le da acceso"} {
		c.EndTokens()
		c.Override(path, failing(map[string]int{"/token": http.StatusUnauthorized, ltitest.ScoresPath: http.StatusInternalServerError}[path]))
		for range 12 {
			c.sync(30 * time.Second)
		}
		c.owner.Get(gradebook).Want(http.StatusOK, "1 nota aún no llega", text, "the platform's own words")
		c.Override(path, nil)
	}
	c.Override(ltitest.ScoresPath, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	solveExercises(ana, cityExercise)
	for range 12 {
		c.sync(30 * time.Second)
	}
	c.owner.Get(gradebook).Want(http.StatusOK, "no responde")

	c.app.Restart()
	c.Override(ltitest.ScoresPath, nil)
	c.sync(30 * time.Second)
	c.wantMarks("after the outage", "ana 10/10")
	c.owner.Get(gradebook).Want(http.StatusOK, "No hay notas pendientes")

	c.EndTokens()
	c.owner.Post(c.class()+"/resend", "all", "true").Want(http.StatusSeeOther)
	c.sync(0)
	c.wantMarks("when all are sent again", "ana 10/10, ana 10/10")
}

func TestRetryAfterHoldsForTheWholePlatform(t *testing.T) {
	for _, form := range []string{"seconds", "a date"} {
		t.Run(form, func(t *testing.T) {
			c := startCourse(t)
			header := map[string]string{"seconds": "600", "a date": time.Now().Add(10 * time.Minute).UTC().Format(http.TimeFormat)}[form]
			for _, who := range []string{"ana", "beto"} {
				solveExercises(c.open(learner(who)), authorExercise)
			}
			c.Override(ltitest.ScoresPath, failing(http.StatusTooManyRequests, "Retry-After", header))
			c.sync(0)
			c.Override(ltitest.ScoresPath, nil)
			c.owner.Get(c.class()+"/assignments").Want(http.StatusOK, "pidió esperar", "Próximo intento")

			c.app.Restart()
			c.owner.Post(c.class() + "/resend").Want(http.StatusSeeOther)
			c.open(instructor())
			c.sync(5 * time.Minute)
			wantSame(t, "requests for scores and line items", []int{c.Requests(postedScore), c.Requests("GET " + ltitest.LineItemPath)}, []int{1, 1})
			c.sync(6 * time.Minute)
			wantSame(t, "scores after the pause", len(c.Scores()), 2)
		})
	}
}

func TestAMarkThatChangesOnItsWayIsNotLost(t *testing.T) {
	c := startCourse(t)
	ana := c.open(learner("ana"))
	solveExercises(ana, authorExercise)
	var once sync.Once
	c.Override(ltitest.ScoresPath, func(w http.ResponseWriter, r *http.Request) {
		once.Do(func() {
			solveExercises(ana, cityExercise)
			c.sync(0)
		})
		c.TakeScore(w, r)
	})
	c.sync(0)
	c.wantMarks("while the first is on its way", "ana 2.5/10")
	c.sync(0)
	c.wantMarks("afterwards", "ana 2.5/10, ana 10/10")
}

func TestAScoreWhoseAnswerWasLostIsSentAgain(t *testing.T) {
	c := startCourse(t)
	solveExercises(c.open(learner("ana")), authorExercise)
	c.Override(ltitest.ScoresPath, func(_ http.ResponseWriter, r *http.Request) {
		c.TakeScore(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	})
	c.sync(0)
	c.Override(ltitest.ScoresPath, nil)
	c.sync(5 * time.Second)
	c.owner.Get(c.class()+"/assignments").Want(http.StatusOK, "No hay notas pendientes")
}

func TestARestoredScoreDoesNotReplaceANewerOne(t *testing.T) {
	c := startCourse(t)
	ana := c.open(learner("ana"))
	solveExercises(ana, authorExercise)
	c.Override(ltitest.ScoresPath, failing(http.StatusBadGateway))
	c.sync(0)
	backup := backUp(t, c.app)
	c.Override(ltitest.ScoresPath, nil)
	solveExercises(ana, cityExercise)
	c.sync(time.Hour)

	restoreWith(t, c.app, []string{discardNewer, backup}, 0)
	c.sync(time.Hour)
	c.wantMarks("after the restore", "ana 10/10")
	c.owner.Get(c.class()+"/assignments").Want(http.StatusOK, "lo rechazó", "409")
	c.owner.Post(c.class() + "/resend").Want(http.StatusSeeOther)
	c.sync(0)
	c.wantMarks("when the teacher insists", "ana 10/10, ana 2.5/10")
}

func TestAScoreThatAlwaysFailsHoldsUpNoOther(t *testing.T) {
	c := startCourse(t)
	c.Override("/broken/scores", failing(http.StatusInternalServerError))
	c.Override("/moved/scores", failing(http.StatusFound, "Location", c.URL+"/keys"))
	for i, path := range []string{"/broken", "/moved", "/gone"} {
		link := claims{ltitest.LTI + "resource_link": claims{"id": strconv.Itoa(i), "title": "Tarea 1"}}
		c.open(learner("ana"), link, ltitest.Graded(c.URL+path))
	}
	solveExercises(c.open(learner("ana")), authorExercise)
	for range 4 {
		c.sync(0)
	}
	c.wantMarks("", "ana 2.5/10")
	c.owner.Get(c.class()+"/assignments").Want(http.StatusOK, "3 notas aún no llegan", "302 Found", "404 Not Found", "Tarea 1 (4)")

	c.owner.Post("/instructor/platforms/1/delete").Want(http.StatusSeeOther)
	c.owner.Get(c.class()+"/assignments").Want(http.StatusOK, "ya no está registrada")
}

func TestALinkThatFailsForAWholeClassHoldsUpNoOther(t *testing.T) {
	c := startCourse(t)
	c.Override("/broken/scores", failing(http.StatusInternalServerError))
	c.markClass(6, inCourse("broken"), ltitest.Graded(c.URL+"/broken"))
	c.sync(0)
	solveExercises(c.open(learner("ana")), authorExercise)
	c.sync(0)
	c.wantMarks("", "ana 2.5/10")
}

// markClass fills the server's first class with students who have a mark.
func (c *course) markClass(size int, link ...claims) {
	for i := range size {
		c.inFrame("", learner("s"+strconv.Itoa(i)).With(link...))
	}
	assignment := c.assignment()
	for i := range size {
		c.owner.Post(assignment+"/members/"+strconv.Itoa(i+1)+"/override", "points", "4", "note", "Oral").Want(http.StatusSeeOther)
	}
}

func TestASlowPlatformIsSentMoreScoresAtOnce(t *testing.T) {
	const size = 9
	c := startCourse(t)
	c.markClass(size)
	var begun atomic.Int32
	together := make(chan struct{})
	c.Override(ltitest.ScoresPath, func(w http.ResponseWriter, r *http.Request) {
		switch begun.Add(1) {
		case 1:
			c.app.Wait(10 * time.Second)
			c.TakeScore(w, r)
			return
		case size:
			close(together)
		}
		select {
		case <-together:
			c.TakeScore(w, r)
		case <-time.After(20 * time.Second):
		}
	})
	c.sync(0)
	wantSame(t, "scores in one turn", len(c.Scores()), size)
}

func TestAWebPageIsNoReceiptForAScore(t *testing.T) {
	c := startCourse(t)
	solveExercises(c.open(learner("ana")), authorExercise)
	c.Override(ltitest.ScoresPath, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("\n<!DOCTYPE html><h1>Back soon")) })
	c.sync(0)
	c.owner.Get(c.class()+"/assignments").Want(http.StatusOK, "1 nota aún no llega", "200 OK HTML")
	c.Override(ltitest.ScoresPath, nil)
	c.sync(5 * time.Second)
	c.wantMarks("", "ana 2.5/10")
}

func TestAFullDiskRepeatsNoScoreAndForgetsNoRetryAfter(t *testing.T) {
	for status, more := range map[int]int{http.StatusOK: 0, http.StatusTooManyRequests: 1} {
		t.Run(http.StatusText(status), func(t *testing.T) {
			c := startCourse(t)
			solveExercises(c.open(learner("ana")), authorExercise)
			db, err := sql.Open("sqlite", filepath.Join(c.app.Config.DataDir, store.FileName)+"?_pragma=busy_timeout(5000)")
			if err != nil {
				t.Fatal(err)
			}
			defer db.Close()
			exec := func(query string) {
				if _, err := db.ExecContext(t.Context(), query); err != nil {
					t.Fatal(err)
				}
			}
			// SQLite reports a table with no id left as it does a full disk.
			exec(`CREATE TABLE brim (id INTEGER PRIMARY KEY AUTOINCREMENT); INSERT INTO brim VALUES (9223372036854775807);
				CREATE TRIGGER full_scores BEFORE UPDATE ON platform_scores BEGIN INSERT INTO brim VALUES (NULL); END;
				CREATE TRIGGER full_platforms BEFORE UPDATE ON platforms BEGIN INSERT INTO brim VALUES (NULL); END`)
			asked := make(chan struct{}, 9)
			c.Override(ltitest.ScoresPath, func(w http.ResponseWriter, r *http.Request) {
				failing(status, "Retry-After", "600")(w, r)
				asked <- struct{}{}
			})
			var first sync.WaitGroup
			first.Go(func() { c.app.Server.SyncPlatforms(t.Context()) })
			<-asked
			for range 5 {
				c.sync(40 * time.Second)
			}
			exec(`DROP TRIGGER full_scores; DROP TRIGGER full_platforms`)
			first.Wait()
			c.app.Restart()
			c.sync(time.Minute)
			wantSame(t, "requests within ten minutes", c.Requests(postedScore), 1)
			c.sync(11 * time.Minute)
			wantSame(t, "requests in all", c.Requests(postedScore), 1+more)
		})
	}
}

func TestOnlyAPlatformsOwnAddressesAreContacted(t *testing.T) {
	c := startCourse(t)
	var contacts atomic.Int32
	foreign := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { contacts.Add(1) }))
	defer foreign.Close()
	away := failing(http.StatusTemporaryRedirect, "Location", foreign.URL)
	roster := claims{ltitest.NRPS + "claim/namesroleservice": claims{"context_memberships_url": foreign.URL}}
	solveExercises(c.open(learner("ana"), ltitest.Graded(foreign.URL+"/item"), roster), authorExercise)
	c.sync(0)
	for _, page := range []string{"/assignments", "/roster"} {
		c.owner.Get(c.class()+page).Want(http.StatusOK, "no está registrada", foreign.URL)
	}

	c.Override(ltitest.ScoresPath, away)
	c.Override(ltitest.LineItemPath, away)
	c.Override(ltitest.MembersPath, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Link", "<"+foreign.URL+">; rel=next")
		_, _ = w.Write([]byte(`{"members": []}`))
	})
	c.open(instructor(), c.SetMembers())
	c.sync(0)
	c.owner.Get(c.class()+"/roster").Want(http.StatusOK, foreign.URL)
	wantSame(t, "scores that were redirected", c.Requests(postedScore), 1)

	picking := instructor().With(c.Picking(true))
	picking[ltitest.DL+"deep_linking_settings"].(claims)["deep_link_return_url"] = foreign.URL
	wantRefusal(t, c.Launch(c.app.Student(), picking), "unknown_site", foreign.URL)
	c.Override("/keys", away)
	c.app.Restart()
	wantRefusal(t, c.Launch(c.app.Student(), learner("ana")), "keys")
	wantSame(t, "contacts", contacts.Load(), 0)
}
