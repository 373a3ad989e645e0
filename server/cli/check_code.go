package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/server"
	"tempano/server/internal/cpython"
	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

// scriptTime is what a run gets in a browser.
const scriptTime = 30 * time.Second

// codeChecker runs exercises' scripts as their editors would, on a server that listens nowhere.
type codeChecker struct {
	server *server.Server
	python *cpython.Process
	folder string
}

// checkCode finds the exercises whose starting code meets their goals, or whose
// solution does not. It runs the lessons' Python, with the user's own rights.
func checkCode(ctx context.Context, python string, module lessons.Module, limits sandbox.Limits) (problems lessons.Problems, err error) {
	slog.SetLogLoggerLevel(slog.LevelWarn) // the server would log a line for each call
	var c codeChecker
	if c.folder, err = os.MkdirTemp("", "tempano-check-"); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(c.folder)) }()
	config := server.DefaultConfig()
	config.DataDir, config.Lessons, config.Limits = filepath.Join(c.folder, "data"), module, limits
	if c.server, err = server.New(ctx, config); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, c.server.Close()) }()
	if c.python, err = cpython.Start(ctx, python); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, c.python.Close()) }()

	for _, lesson := range module {
		for _, exercise := range lesson.Exercises {
			fault, err := c.check(ctx, lesson.ID, exercise)
			if err != nil {
				return nil, fmt.Errorf("%s, exercise %s: %w", lesson.ID, exercise.ID, err)
			}
			if fault != "" {
				problems = append(problems, lesson.ExerciseProblem(exercise, fault, "run it in the exercise's editor: only `solution_code:` may meet the goals"))
			}
		}
	}
	return problems, nil
}

// check says what is wrong with an exercise's scripts, if anything.
func (c codeChecker) check(ctx context.Context, lesson string, exercise lessons.Exercise) (string, error) {
	if exercise.Code == "" {
		return "", nil
	}
	solved, _, err := c.run(ctx, lesson, exercise.ID, exercise.Code)
	if err != nil || solved {
		return "the starting code meets the goals already", err
	}
	solved, traceback, err := c.run(ctx, lesson, exercise.ID, exercise.SolutionCode)
	switch {
	case traceback != "":
		return "the solution's code fails:\n" + strings.TrimSpace(traceback), err
	case !solved:
		return "the solution's code does not meet the goals", err
	}
	return "", err
}

// run runs code as a new student.
func (c codeChecker) run(ctx context.Context, lesson, exercise, code string) (solved bool, traceback string, err error) {
	token, editor := identity.NewToken(), paths.Code(paths.Exercise(lesson, exercise))
	post := func(route, contentType, body string) *httptest.ResponseRecorder {
		request, reply := httptest.NewRequestWithContext(ctx, http.MethodPost, editor+route, strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Content-Type", contentType)
		request.Header.Set(web.SessionHeader, token)
		c.server.ServeHTTP(reply, request)
		return reply
	}
	script := cpython.Script{Code: code, Run: identity.NewToken()}
	if script.Folder, err = os.MkdirTemp(c.folder, ""); err != nil {
		return false, "", err
	}
	ending, err := c.python.Run(script, scriptTime, func(body string) (int, string) {
		reply := post("/call", "application/json", body)
		return reply.Code, reply.Body.String()
	})
	if err != nil {
		return false, "", err
	}
	result := post("/result", "application/x-www-form-urlencoded", url.Values{"run": {script.Run}, "report": {"{}"}}.Encode())
	if result.Code != http.StatusOK {
		return false, "", fmt.Errorf("judging the run: status %d", result.Code)
	}
	return slices.Contains(result.Header().Values("X-Tempano-Completed"), path.Join(lesson, exercise)), ending.Traceback, nil
}
