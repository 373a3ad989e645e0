package learn

import (
	"cmp"
	"net/http"

	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

// showPython opens the lab at its Python tab, or sends that tab to a page that lacks it.
func (h labHandlers) showPython(r *web.Request) error {
	lab := h.open(r)
	if r.HTMX() {
		editor, err := lab.python(r)
		if err != nil {
			return err
		}
		return r.Fragments(http.StatusOK, learn.Lab{Python: editor}.PythonRegion())
	}
	page, err := lab.pageAt(r, askedDraft(r), cmp.Or(r.Query(learn.WayKey), learn.PythonWay))
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, page)
}

// python reads the editor of the Python tab.
func (p labPage) python(r *web.Request) (*learn.CodeEditor, error) {
	log, err := p.Log(r.Context())
	if err != nil {
		return nil, err
	}
	editor, err := codePage{CodeEditor: p.handlers.course.LabCode(student(r)), base: paths.Lab}.withCode(r, learning.CodePage{Log: log})
	editor.OnWorkbench, editor.NotRun = true, r.HasQuery("saved")
	return &editor, err
}

// showRun answers the end of a run in the Python tab.
func (h labHandlers) showRun(r *web.Request) error {
	report, err := readReport(r)
	if err != nil {
		return err
	}
	lab := h.open(r)
	again, err := makeWay(r, lab.Lab, report)
	if err != nil {
		return err
	}
	page, err := lab.Page(r.Context(), nil, learning.LabQuery{Run: r.Value("run")})
	if err != nil {
		return err
	}
	view := lab.view(r, page, draft{})
	view.Run = &learn.CodeEditor{Log: page.Entries(), Result: view.Result, Report: &report, RunAgain: again, OnWorkbench: true}
	return r.Fragments(http.StatusOK, append(view.Regions(), ui.Announcement(view.Run.Announcement(r.T)))...)
}

// makeWay removes a new lab's sample table if it is what stopped a run, as it stops a
// guide's first script. It reports whether the script should run again.
func makeWay(r *web.Request, lab learning.Lab, report learn.RunReport) (bool, error) {
	if !report.FoundNameTaken() {
		return false, nil
	}
	return lab.RemoveSample(r.Context())
}
