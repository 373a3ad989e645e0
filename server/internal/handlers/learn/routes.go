// Package learn handles the lessons, the lab, the editors and their embeds.
package learn

import (
	"net/http"
	"time"

	"tempano/sandbox"
	"tempano/server/internal/handlers"
	"tempano/server/internal/handlers/observe"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

// Services are what the handlers work with.
type Services struct {
	Course      *learning.Course
	Sessions    *identity.Sessions
	Instructor  *identity.Instructor
	Limits      sandbox.Limits
	UploadBytes int64
	Uploads     observe.Uploads
	Now         func() time.Time
}

// Register adds the package's routes.
func Register(rt handlers.Router, s Services) {
	lab := labHandlers{s.Course, s.Limits, s.UploadBytes, s.Uploads}
	lesson := lessonHandlers{s.Course, s.Limits}
	handOff := handOffHandlers{s.Sessions, s.Instructor, lab}
	workspace := workspaceHandlers{lab, handOff, s.Now}

	lessonRoutes(rt.Reserving(handlers.ForLessons), lesson, workspace)
	rt.Match(handlers.ReadMethods, paths.LessonImages+"/:lesson/:revision/:name", serveImage(s.Course))
	labRoutes(rt, lab, workspace)
	codeRoutes(rt, codeHandlers{s.Course, s.Limits}, workspace)
	guideRoutes(rt.Reserving(handlers.ForLessons), guideHandlers{s.Course, s.Limits}, workspace)
	embedRoutes(rt, embedHandlers{s.Course, lesson, lab}, handOff)
}

// student is whose work a request acts on. A frame that only loads does not
// rebuild a deleted warehouse until its reader asks.
func student(r *web.Request) learning.Student {
	return learning.Student{
		ID: r.Session.Student, Arrived: r.Arrived, InClass: r.Session.InClass(), Pace: r.Admission.Pace,
		NoRebuild: web.IsEmbed(r.HTTP()) && r.HTTP().Method != http.MethodPost && !r.HasQuery("wake"),
	}
}

func lessonRoutes(rt handlers.Router, h lessonHandlers, workspace workspaceHandlers) {
	const lesson = "/lessons/:lesson"
	rt.Get(lesson, handlers.With(h.study, h.showLesson))
	rt.Get(lesson+"/data", handlers.With(h.study, downloadLessonData))
	rt.Get(lesson+"/end", handlers.With(h.study, h.showEnd))
	rt.Get(lesson+"/steps/:item", handlers.With(h.study, h.showItem))
	rt.Post(lesson+"/steps/:item", handlers.With(h.study, h.runStep))
	rt.Get(lesson+"/steps/:item/output", handlers.With(h.study, showOutput))
	rt.Post(lesson+"/predictions/:item", handlers.With(h.study, h.answerPrediction))
	rt.Post(lesson+"/undo", handlers.With(h.study, h.undoStep))
	rt.Post(lesson+"/reset", handlers.With(h.study, h.resetSteps))
	rt.Post(lesson+"/update", handlers.With(h.study, h.updateLesson))
	workspaceRoutes(rt, lesson, h.lessonWorkspace, workspace)

	const mistake = lesson + "/mistakes/:item"
	rt.Get(mistake, handlers.With(h.study, h.showItem))
	rt.Post(mistake, handlers.With(h.study, h.makeMistake))
	rt.Get(mistake+"/output", handlers.With(h.study, showOutput))
	rt.Post(mistake+"/undo", handlers.With(h.study, h.undoMistake))
	workspaceRoutes(rt, mistake, h.mistakeWorkspace, workspace)

	const exercise = lesson + "/exercises/:item"
	rt.Get(exercise, handlers.With(h.study, h.showItem))
	rt.Get(exercise+"/table", handlers.With(h.exercisePage, showForm))
	rt.Post(exercise+"/solution", handlers.With(h.study, h.revealSolution))
	rt.Post(exercise+"/answer", handlers.With(h.study, h.writeAnswer))
	rt.Post(exercise+"/reset", handlers.With(h.exercisePage, resetExercise))
	workspaceRoutes(rt, exercise, workspaceOf(h.exercisePage), workspace)
	editorRoutes(rt, exercise, h.exercisePage)
	lessonSQLRoutes(rt, h)
}

func labRoutes(rt handlers.Router, h labHandlers, workspace workspaceHandlers) {
	rt.Get(paths.Lab, h.showLab)
	rt.Get(paths.Lab+"/compare", h.compareInLab)
	rt.Get(paths.Lab+"/table", h.chooseTable)
	rt.Get(paths.Lab+"/timeline", h.showTimeline)
	rt.Get(paths.Code(paths.Lab), h.showPython)
	rt.Post(paths.Lab+"/result", h.showRun)
	rt.Post(paths.Lab+"/reset", h.resetLab)
	rt.Post(paths.Lab+"/experiments/:id", h.runExperiment)
	rt.Reserving(rt.Entrance.ForSavedLab).Post(paths.Lab+"/start", h.startLab)
	rt.Reserving(observe.OrForeignFile(handlers.ForSheet)).Upload(paths.Lab+"/import", h.uploadBytes, h.importRows)
	rt.Reserving(handlers.ForLogFile).Upload(paths.Lab+"/load", h.limits.LogBytes, h.uploadLog)
	workspaceRoutes(rt, paths.Lab, workspaceOf(h.editorPage), workspace)
	editorRoutes(rt, paths.Lab, h.editorPage)
	sqlRoutes(rt, paths.Lab, func(r *web.Request) (sqlHost, error) { return h.open(r), nil })

	saved, shared := rt.Reserving(rt.Entrance.ForSavedLab), rt.Reserving(rt.Entrance.ForSharedLog)
	rt.Get(paths.SavedLabs, h.showSavedLabs)
	saved.Post(paths.SavedLabs+"/:id", h.openSavedLab)
	rt.Post(paths.SavedLabs+"/:id/delete", h.deleteSavedLab)
	saved.Get(paths.SavedLabs+"/:id/log.json", h.downloadSavedLab)
	shared.Get("/s/:code", handlers.With(h.sharedLog, showShared))
	shared.Post("/s/:code", handlers.With(h.sharedLog, h.openShared))
}

// workspaceRoutes are the ways to look at any workspace.
func workspaceRoutes(rt handlers.Router, path string, find func(*web.Request) (learning.Workspace, error), h workspaceHandlers) {
	for name, show := range map[string]func(*web.Request, learning.Workspace) error{
		"rows": showRows, "changes": showChanges, "file": showFile, "tree": showTree, "picture": showPicture,
		"proof": showProof, "diagram": showDiagram,
		"state.json": downloadState, "log.json": downloadLog, "diagram.mmd": downloadDiagram,
		"script.py": downloadScript, "script.sql": downloadSQL, "notebook.ipynb": downloadNotebook, "warehouse.zip": h.downloadWarehouse,
	} {
		rt.Get(path+"/"+name, handlers.With(find, show))
	}
	rt.Post(path+"/share", handlers.With(find, share))
	rt = rt.Reserving(handlers.ForAnyWork) // the lab that is replaced is saved first
	rt.Post(path+"/open-in-lab", handlers.With(find, h.lab.openInLab))
	rt.Post(paths.HandOff+path+"/open-in-lab", h.handOff.asFrame(handlers.With(find, h.handOff.toLab)))
}

// editorRoutes are the ways to change a workspace through forms.
func editorRoutes(rt handlers.Router, path string, find func(*web.Request) (editorPage, error)) {
	rt.Get(path+"/form", handlers.With(find, showForm))
	rt.Post(path+"/preview", handlers.With(find, previewOp))
	rt.Post(path+"/ops", handlers.With(find, runOp))
	rt.Post(path+"/undo", handlers.With(find, undoOp))
	rt.Post(path+"/redo", handlers.With(find, redoOp))
}

func embedRoutes(rt handlers.Router, h embedHandlers, handOff handOffHandlers) {
	rt.Get(paths.Embed, h.showEmbedder)
	rt.Get(paths.Embed+paths.Lab, h.embedLab)
	rt.Reserving(handlers.ForLessons).Get(paths.Embed+"/:lesson", h.embedLesson)
	rt.Reserving(handlers.ForLessons).Get(paths.Embed+"/:lesson/:item", h.embedLesson)
	launchedRoutes(rt.Reserving(handlers.ForLessons), h)
	rt.Post(paths.HandOff, handOff.asFrame(handOffToPage))
	rt.Get(paths.Arrival, handOff.arrive)
	rt.Post(paths.Arrival, handOff.arrive)
}
