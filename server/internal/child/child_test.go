package child

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"
)

var kept [][]byte

func recurse(depth int) int { return recurse(depth+1) + 1 } //nolint:staticcheck // it is meant never to end

var testJob = Job[string, string]{Name: "test", Work: func(_ context.Context, what string, watch Watch) (string, error) {
	watch.Reading("first")
	watch.Reading("línea\n2")
	switch what {
	case "leak":
		for {
			kept = append(kept, []byte(strings.Repeat("x", 1<<20)))
		}
	case "allocate":
		kept = append(kept, make([]byte, 8<<30))
		time.Sleep(time.Hour)
	case "wait":
		time.Sleep(time.Hour)
	case "panic":
		go panic("in another goroutine")
		time.Sleep(time.Hour)
	case "recurse":
		return strings.Repeat("x", recurse(0)), nil
	case "talk":
		return strings.Repeat("x", 2<<20), nil
	case "fail":
		return "", errors.New("it failed")
	case "litter":
		file, err := os.CreateTemp("", "")
		return file.Name(), err
	}
	return "key=" + os.Getenv("TEMPANO_INSTRUCTOR_KEY"), nil
}}

func init() { testJob.ServeIfChild() }

var testLimits = Limits{Memory: 64 << 20, Time: time.Minute, ReplyBytes: 1 << 20}

func TestAChildRepliesWithoutTheServersVariables(t *testing.T) {
	t.Setenv("TEMPANO_INSTRUCTOR_KEY", "secret")
	if out, err := testJob.Run(t.Context(), testLimits, ""); out != "key=" || err != nil {
		t.Errorf("got %q, %v", out, err)
	}
	if _, err := testJob.Run(t.Context(), testLimits, "fail"); err == nil || err.Error() != "it failed" {
		t.Errorf("got %v", err)
	}
}

func TestAChildsTemporaryFilesAreDeleted(t *testing.T) {
	limits := testLimits
	limits.TempDir = t.TempDir()
	name, err := testJob.Run(t.Context(), limits, "litter")
	if left, _ := os.ReadDir(limits.TempDir); err != nil || !strings.HasPrefix(name, limits.TempDir) || len(left) > 0 {
		t.Errorf("wrote %q, left %v, %v", name, left, err)
	}
}

func TestAChildThatDiesSaysWhyAndWhere(t *testing.T) {
	for what, want := range map[string]Cause{
		"leak": OutOfMemory, "allocate": OutOfMemory, "wait": OutOfTime, "panic": Crashed, "recurse": Crashed, "talk": TooMuchOutput,
	} {
		limits := testLimits
		if want == OutOfTime {
			limits.Time = 300 * time.Millisecond
		}
		_, err := testJob.Run(t.Context(), limits, what)
		died, ok := errors.AsType[*Died](err)
		if !ok || died.Cause != want || ((want == OutOfMemory || want == Crashed) && died.Reading != "línea\n2") {
			t.Errorf("%s: got %v, want a child that %s", what, err, want)
		}
	}
}
