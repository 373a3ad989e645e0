package cli_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tempano/server/cli"
)

// stopAtInstructor ends the server once it has got as far as the instructor's line.
type stopAtInstructor struct {
	strings.Builder
	stop func()
}

func (s *stopAtInstructor) Write(text []byte) (int, error) {
	if strings.Contains(string(text), "/instructor") {
		s.stop()
	}
	return s.Builder.Write(text)
}

func TestServeSaysWhereTheKeyIsAndNeverWhatItIs(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "instructor.key")
	for key, want := range map[string]string{"": "with the key in " + file, "twenty-characters-ok": "with the key in TEMPANO_INSTRUCTOR_KEY", "abc-123": "short enough to be guessed"} {
		variables := map[string]string{"TEMPANO_ADDR": "127.0.0.1:0", "TEMPANO_DATA_DIR": folder, "TEMPANO_INSTRUCTOR_KEY": key}
		ctx, stop := context.WithCancel(t.Context())
		out := &stopAtInstructor{stop: stop}
		code := cli.Run(ctx, cli.Console{Out: out, Err: out, Getenv: func(name string) string { return variables[name] }}, nil)
		if refused := code != 0; refused != (key == "abc-123") {
			t.Errorf("with the key %q, exit %d", key, code)
		}
		if key == "" {
			stored, _ := os.ReadFile(file)
			key = strings.TrimSpace(string(stored))
		}
		if !strings.Contains(out.String(), want) || strings.Contains(out.String(), key) {
			t.Errorf("want %q, and not the key %q, in:\n%s", want, key, out)
		}
	}
}
