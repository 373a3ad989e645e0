package sandbox

import (
	"encoding/json"
	"maps"
	"slices"
)

func appendJSON(out []byte, value any) ([]byte, error) {
	text, err := json.Marshal(value)
	return append(out, text...), err
}

// appendRows writes the same bytes as json.Marshal, on which the digests of logs depend. It
// sorts and quotes the columns only when they change, where that would do so for every row.
func appendRows(out []byte, rows []Row) (_ []byte, err error) {
	var names, quoted []string
	out = append(out, '[')
	for n, row := range rows {
		if n > 0 {
			out = append(out, ',')
		}
		if row == nil {
			out = append(out, "null"...)
			continue
		}
		if len(row) != len(names) || slices.ContainsFunc(names, func(name string) bool { _, has := row[name]; return !has }) {
			names, quoted = slices.Sorted(maps.Keys(row)), nil
			for _, name := range names {
				text, _ := json.Marshal(name) // any string can be written
				quoted = append(quoted, string(text)+":")
			}
		}
		out = append(out, '{')
		for i, name := range names {
			if i > 0 {
				out = append(out, ',')
			}
			if out, err = appendJSON(append(out, quoted[i]...), row[name]); err != nil {
				return nil, err
			}
		}
		out = append(out, '}')
	}
	return append(out, ']'), nil
}
