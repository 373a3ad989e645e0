package observed

import (
	"bytes"
	"context"
	"io/fs"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// ReadParquet reads a Parquet file that is in no table, as optional columns of the
// playground's types, with up to that many rows. The error is a sandbox.Gap.
func ReadParquet(ctx context.Context, name string, content []byte, rows int) (sandbox.ParquetContents, error) {
	file, err := inspect.NewForeignReader(oneFile(content), inspect.NewCache(), &inspect.Foreign{}).Parquet(ctx, name, rows)
	if err != nil {
		return file, err
	}
	for i, column := range file.Columns {
		if !inspect.CanRead(column.Field) {
			return file, sandbox.Gap{Reason: sandbox.GapType, Name: column.Name, Detail: string(column.Type)}
		}
		file.Columns[i].Field = writable(column.Field)
	}
	return file, nil
}

// writable gives a field the nearest type that the playground can write. A value that does
// not fit it, such as a time with nanoseconds, is refused later.
func writable(field sandbox.Field) sandbox.Field {
	field.Required = false
	switch name := string(field.Type); {
	case field.Fields != nil:
		children := slices.Clone(field.Children())
		for i, child := range children {
			children[i] = writable(child)
		}
		return field.Nest(field.Type.Family(), children)
	case sandbox.Type(name).IsFixed():
		field.Type = sandbox.Binary
	case name == "unknown":
		field.Type = sandbox.String
	default:
		field.Type = sandbox.Type(strings.TrimSuffix(name, "_ns"))
	}
	return field
}

// oneFile has the same bytes under every name.
type oneFile []byte

func (f oneFile) Open(string) (fs.File, error) { return memoryFile{Reader: bytes.NewReader(f)}, nil }
