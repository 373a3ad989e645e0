package child

import (
	"bytes"
	"errors"
	"strconv"
)

// boundedOutput fails once it has been given more than it may hold.
type boundedOutput struct {
	content bytes.Buffer
	left    int64
}

func (o *boundedOutput) Write(data []byte) (int, error) {
	if o.left -= int64(len(data)); o.left < 0 {
		return 0, errors.New("the reply is too long")
	}
	return o.content.Write(data)
}

const (
	readingPrefix = "reading "
	longestLine   = 8 << 10
	mostLastWords = 2 << 10
)

// report reads a child's standard error: a line for each file that it begins to read, and
// whatever the runtime prints if it crashes.
type report struct {
	line      []byte
	reading   string
	lastWords []byte
}

func (r *report) Write(data []byte) (int, error) {
	for part := range bytes.Lines(data) {
		r.line = append(r.line, part[:min(len(part), longestLine-len(r.line))]...)
		if !bytes.HasSuffix(part, []byte("\n")) {
			break
		}
		if quoted, found := bytes.CutPrefix(r.line, []byte(readingPrefix)); found {
			r.reading, _ = strconv.Unquote(string(bytes.TrimSpace(quoted))) // a name that was cut is no name
		} else {
			r.lastWords = append(r.lastWords, r.line[:min(len(r.line), mostLastWords-len(r.lastWords))]...)
		}
		r.line = r.line[:0]
	}
	return len(data), nil
}

func (r *report) saysOutOfMemory() bool {
	return bytes.Contains(r.lastWords, []byte("out of memory")) || bytes.Contains(r.lastWords, []byte("cannot allocate memory"))
}
