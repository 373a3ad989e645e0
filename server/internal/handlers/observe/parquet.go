package observe

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/observed"
	"tempano/sandbox/sheet"
	"tempano/server/internal/child"
	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
)

// A Parquet file begins with parquetMark, which a form that keeps a file has in base64.
const parquetMark, parquetMarkInBase64 = "PAR1", "UEFSM"

// IsParquet is false of a text that only begins as Parquet does.
func IsParquet(file []byte) bool {
	return bytes.HasPrefix(file, []byte(parquetMark)) && bytes.IndexByte(file, 0) >= 0
}

// OrForeignFile returns an estimate for a body that may turn out to hold Parquet or a
// zipped table. Its size then says nothing of its rows, so it takes all the memory that it can.
func OrForeignFile(estimate handlers.Estimate) handlers.Estimate {
	return func(r *web.Request, s handlers.Sizes) (int64, error) {
		if foreign, err := s.BodyHas(parquetMark, parquetMarkInBase64, zipMark); foreign || err != nil {
			return math.MaxInt64, err
		}
		return estimate(r, s)
	}
}

type parquetQuestion struct {
	Name    string
	Content []byte
	Rows    int
}

type parquetAnswer struct {
	Typed []byte // a sheet.Typed as JSON, which the server can weigh before it decodes it
	Gap   *sandbox.Gap
}

var parquetJob = child.Job[parquetQuestion, parquetAnswer]{Name: "parquet", Work: decodeParquet}

func init() { parquetJob.ServeIfChild() }

func decodeParquet(ctx context.Context, q parquetQuestion, _ child.Watch) (a parquetAnswer, _ error) {
	file, err := observed.ReadParquet(ctx, q.Name, q.Content, q.Rows)
	typed := sheet.Typed{Rows: file.Rows}
	for _, column := range file.Columns {
		typed.Columns = append(typed.Columns, sandbox.Column{Name: column.Name, Type: column.Type})
	}
	if err == nil {
		a.Typed, err = json.Marshal(typed)
	}
	if err != nil {
		a.Gap = new(inspect.GapOf(q.Name, err))
	}
	return a, nil
}

// ReadParquet decodes an uploaded Parquet file in a child process. It returns one row more
// than the limit, if there are so many.
func (u Uploads) ReadParquet(r *web.Request, content []byte, limits sandbox.Limits) (*sheet.Typed, error) {
	name := fileName(r, "upload", ".parquet")
	a, err := parquetJob.Run(r.Context(), u.Limits.Child, parquetQuestion{name, content, limits.Rows + 1})
	if died, ok := errors.AsType[*child.Died](err); ok {
		return nil, Explain(r, gapOfDeath(died, u.Limits.Child, name))
	} else if err != nil {
		return nil, err
	}
	if a.Gap != nil {
		return nil, Explain(r, *a.Gap)
	}
	// The rows are held twice: as lists, and then by name.
	if refusal := limits.CheckWeight(2 * sandbox.Weigh(a.Typed)); refusal != nil {
		return nil, refusal
	}
	var typed sheet.Typed
	return &typed, sandbox.DecodeJSON(a.Typed, &typed)
}
