package web

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/labstack/echo/v4"

	"tempano/sandbox"
)

// JSON sends a value to a script.
func (r *Request) JSON(status int, value any) error { return r.JSONWithRows(status, value) }

// JSONWithRows is JSON for a value that holds a table's rows. A small log can
// spell out to hundreds of megabytes, so they are written a cell at a time. tables
// point into the value, in the order in which it writes them, and are emptied.
func (r *Request) JSONWithRows(status int, value any, tables ...*[][]sandbox.Value) error {
	return r.Stream(status, echo.MIMEApplicationJSON, func(w io.Writer) error { return writeJSON(w, value, tables) })
}

func writeJSON(w io.Writer, value any, tables []*[][]sandbox.Value) error {
	// Each table gives its place to a text that no student can have written.
	mark := rand.Text()
	rows := make([][][]sandbox.Value, len(tables))
	for i, table := range tables {
		rows[i], *table = *table, [][]sandbox.Value{{mark}}
	}
	rest, err := json.Marshal(value)
	for _, table := range tables {
		*table = nil
	}
	if err != nil {
		return err
	}
	out := valueWriter{bufio.NewWriter(w)}
	for _, table := range rows {
		before, after, found := bytes.Cut(rest, []byte(`[["`+mark+`"]]`))
		if !found {
			return errors.New("a table is not part of the reply")
		}
		out.raw(string(before))
		if err := out.list(len(table), func(i int) error { return out.value(table[i]) }); err != nil {
			return err
		}
		rest = after
	}
	out.raw(string(rest))
	out.raw("\n")
	return out.Flush()
}

// valueWriter writes what json.Marshal would. A failed write fails all later ones.
type valueWriter struct{ *bufio.Writer }

func (w valueWriter) raw(text string) { _, _ = w.WriteString(text) }

func (w valueWriter) value(value sandbox.Value) error {
	switch value := value.(type) {
	case []sandbox.Value:
		return w.list(len(value), func(i int) error { return w.value(value[i]) })
	case map[string]sandbox.Value:
		keys := slices.Sorted(maps.Keys(value))
		return w.enclose("{", "}", len(keys), func(i int) error {
			err := w.value(keys[i])
			w.raw(":")
			return errors.Join(err, w.value(value[keys[i]]))
		})
	}
	text, err := json.Marshal(value)
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}

func (w valueWriter) list(length int, item func(int) error) error {
	return w.enclose("[", "]", length, item)
}

func (w valueWriter) enclose(opening, closing string, length int, item func(int) error) error {
	w.raw(opening)
	for i := range length {
		if i > 0 {
			w.raw(",")
		}
		if err := item(i); err != nil {
			return err
		}
	}
	w.raw(closing)
	return nil
}
