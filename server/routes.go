package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/static"
	"tempano/views"
)

// router registers handlers that take a visit.
type router struct {
	*echo.Echo
	server *Server
}

type handler func(*visit) error

func (r router) get(path string, h handler) {
	r.Match([]string{http.MethodGet, http.MethodHead}, path, r.server.visiting(0, h))
}

func (r router) post(path string, h handler) { r.upload(path, r.server.config.BodyBytes, h) }

// upload is post with another bound on the body.
func (r router) upload(path string, bodyBytes int64, h handler) {
	r.POST(path, r.server.visiting(bodyBytes, h))
}

func (s *Server) routes() router {
	r := router{echo.New(), s}
	r.HTTPErrorHandler = s.handleError
	r.Use(s.observe, recoverPanics, s.protect)

	r.Match([]string{http.MethodGet, http.MethodHead}, "/static/*", serveStatic)
	r.Match([]string{http.MethodGet, http.MethodHead}, "/healthz", alive)
	r.Match([]string{http.MethodGet, http.MethodHead}, "/readyz", s.ready)
	r.get("/metrics", asInstructor(showMetrics))
	r.get("/", showHome)
	r.embedRoutes()
	r.get("/me", showMe)
	r.post("/me/code", makeResumeCode)
	r.post("/me/leave", leaveClass)
	r.post("/me/sign-out", signOutStudent)
	r.post("/me/end-sessions", endOtherSessions)
	r.post("/me/delete", deleteMe)
	r.get("/resume", showResume)
	r.post("/resume", resume)
	r.classRoutes()

	const lesson = "/lessons/:lesson"
	r.get(lesson, showLesson)
	r.post(lesson+"/steps/:item", runStep)
	r.post(lesson+"/predictions/:item", answerPrediction)
	r.post(lesson+"/undo", undoStep)
	r.post(lesson+"/reset", resetSteps)
	r.post(lesson+"/update", updateLesson)
	r.placeRoutes(lesson, lessonPlace)

	const mistake = lesson + "/mistakes/:item"
	r.post(mistake, makeMistake)
	r.post(mistake+"/undo", undoMistake)
	r.placeRoutes(mistake, mistakePlace)

	const exercise = lesson + "/exercises/:item"
	r.post(exercise+"/solution", revealSolution)
	r.post(exercise+"/answer", writeAnswer)
	r.placeRoutes(exercise, exercisePlace)
	r.benchRoutes(exercise, exerciseBench)
	r.post(exercise+"/reset", with(exerciseBench, resetExercise))

	r.get("/lab", showLab)
	r.get("/lab/compare", compareInLab)
	r.get("/lab/timeline", showTimeline)
	r.get("/lab/saved", showSavedLabs)
	r.post("/lab/saved/:id", openSavedLab)
	r.post("/lab/saved/:id/delete", deleteSavedLab)
	r.get("/lab/saved/:id/log.json", downloadSavedLab)
	r.post("/lab/reset", resetLab)
	r.post("/lab/start", startLab)
	r.upload("/lab/import", s.config.UploadBytes, importRows)
	r.upload("/lab/load", s.config.Limits.LogBytes, uploadLog)
	r.placeRoutes("/lab", labPlace)
	r.benchRoutes("/lab", labBench)
	r.get("/s/:code", with(sharedLog, showShared))
	r.post("/s/:code", with(sharedLog, openShared))
	return r
}

// placeRoutes are the ways to look at any workspace.
func (r router) placeRoutes(path string, find func(*visit) (place, error)) {
	for name, h := range map[string]func(*visit, place) error{
		"rows": showRows, "changes": showChanges, "file": showFile, "tree": showTree,
		"state.json": downloadState, "log.json": downloadLog, "diagram.mmd": downloadDiagram,
		"script.py": downloadScript, "notebook.ipynb": downloadNotebook, "warehouse.zip": downloadWarehouse,
	} {
		r.get(path+"/"+name, with(find, h))
	}
	r.post(path+"/share", with(find, share))
	r.post(path+"/open-in-lab", with(find, openInLab))
	r.post(views.CarryPath+path+"/open-in-lab", carrying(with(find, carryToLab)))
}

// benchRoutes are the ways to change a workspace through forms.
func (r router) benchRoutes(path string, find func(*visit) (bench, error)) {
	r.get(path+"/form", with(find, showForm))
	r.post(path+"/preview", with(find, previewOp))
	r.post(path+"/ops", with(find, runOp))
	r.post(path+"/undo", with(find, undoOp))
	r.post(path+"/redo", with(find, redoOp))
}

// with finds what a route names before its handler runs.
func with[T any](find func(*visit) (T, error), h func(*visit, T) error) handler {
	return func(v *visit) error {
		found, err := find(v)
		if err != nil {
			return err
		}
		return h(v, found)
	}
}

func serveStatic(c echo.Context) error {
	if !static.Has(c.Request().URL.Path) {
		return errNotFound
	}
	static.Handler().ServeHTTP(c.Response(), c.Request())
	return nil
}
