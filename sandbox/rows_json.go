package sandbox

import (
	"bytes"
	"encoding/json"
	"errors"
)

func decodeField(data []byte, target any) error {
	if rows, ok := target.(*[]Row); ok {
		return decodeRows(data, rows)
	}
	return DecodeJSON(data, target)
}

// decodeRows is DecodeJSON for an op's rows, from JSON that is known to be well
// formed. Equal names and values share their memory, which would otherwise
// be a third of a large write's.
func decodeRows(data []byte, rows *[]Row) error {
	const worthSharing = 64 << 10
	if len(data) < worthSharing {
		return DecodeJSON(data, rows)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('[') {
		return errors.New("the rows are not a list")
	}
	names, values := shared[string]{}, shared[Value]{}
	var read Row
	for *rows = []Row{}; decoder.More(); clear(read) {
		if err := decoder.Decode(&read); err != nil {
			return err
		}
		var row Row
		if read != nil {
			row = make(Row, len(read))
		}
		for name, value := range read {
			switch value.(type) {
			case string, json.Number:
				value = values.of(value)
			}
			row[names.of(name)] = value
		}
		*rows = append(*rows, row)
	}
	return nil
}

// shared remembers the first few thousand values that it sees.
type shared[T comparable] map[T]T

func (s shared[T]) of(value T) T {
	const most = 4096
	if first, seen := s[value]; seen {
		return first
	}
	if len(s) < most {
		s[value] = value
	}
	return value
}
