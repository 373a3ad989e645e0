package learn

import (
	"tempano/sandbox"
	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

type codeHandlers struct {
	course *learning.Course
	limits sandbox.Limits
}

// codePage is one Python editor, and the path of the lab or item that it belongs to.
type codePage struct {
	learning.CodeEditor
	base string
}

func (p codePage) path() string { return paths.Code(p.base) }

// codeRoutes are the pages where students write Python, and the routes that it calls.
func codeRoutes(rt handlers.Router, h codeHandlers, workspace workspaceHandlers) {
	const lesson = "/lessons/:lesson"
	step := h.item(paths.Step, (*learning.Study).StepCode)
	for base, find := range map[string]func(*web.Request) (codePage, error){
		paths.Lab:                   h.lab,
		lesson + "/steps/:item":     step,
		lesson + "/mistakes/:item":  h.item(paths.Mistake, (*learning.Study).StepCode),
		lesson + "/exercises/:item": h.item(paths.Exercise, (*learning.Study).ExerciseCode),
	} {
		path := paths.Code(base)
		if base != paths.Lab { // whose editor is a tab of its own page
			rt.Get(path, handlers.With(find, showCode))
		}
		rt.Post(path, handlers.With(find, postCode))
		rt.Get(path+"/earlier", handlers.With(find, showEarlierCode))
		rt.Get(path+"/worker.js", handlers.With(find, serveWorker))
		rt.Upload(path+"/call", h.limits.LogBytes, handlers.With(find, answerCall))
		rt.Post(path+"/result", handlers.With(find, h.showRun))
		rt.Post(path+"/undo", handlers.With(find, undoRun))
		rt.Post(path+"/redo", handlers.With(find, redoRun))
		rt.Post(path+"/restart", handlers.With(find, h.restartCode))
	}
	rt.Get(paths.Embed+paths.Code(paths.Lab), handlers.With(h.lab, embedCode))
	workspaceRoutes(rt, paths.Code(lesson+"/steps/:item"), func(r *web.Request) (learning.Workspace, error) {
		p, err := step(r)
		return p.Workspace, err
	}, workspace)
}

func (h codeHandlers) lab(r *web.Request) (codePage, error) {
	return codePage{h.course.LabCode(student(r)), paths.Lab}, nil
}

// item finds the editors of one kind of item.
func (h codeHandlers) item(
	path func(lesson, id string) string, open func(*learning.Study, string) (learning.CodeEditor, error),
) func(*web.Request) (codePage, error) {
	return func(r *web.Request) (codePage, error) {
		study, err := h.course.Study(r.Context(), student(r), r.Param("lesson"))
		if err != nil {
			return codePage{}, err
		}
		editor, err := open(study, r.Param("item"))
		return codePage{editor, path(study.Lesson.ID, r.Param("item"))}, err
	}
}
