package sandbox

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"
)

func listOfJSON(count int, item string) string {
	return "[" + strings.Repeat(item+",", count-1) + item + "]"
}

func objectOfJSON(members int) string {
	names := make([]string, members)
	for i := range names {
		names[i] = fmt.Sprintf(`"c%d":7`, i)
	}
	return "{" + strings.Join(names, ",") + "}"
}

func liveHeap() int64 {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return int64(memory.HeapAlloc)
}

// The estimate follows Go's maps, so a new release of Go may fail it.
func TestWeighIsNearWhatDecodingTakes(t *testing.T) {
	for _, item := range []string{`7`, `{}`, `[[]]`, `{"":0}`, `"a, {b}: [\"c\\"`, objectOfJSON(9), objectOfJSON(57), objectOfJSON(100)} {
		text := []byte(listOfJSON(300_000/len(item), item))
		before := liveHeap()
		var decoded any
		if err := DecodeJSON(text, &decoded); err != nil {
			t.Fatal(err)
		}
		took, weight := liveHeap()-before, Weigh(text)
		runtime.KeepAlive(decoded)
		if weight < took*3/4 || weight > took*2 {
			t.Errorf("%.20s weighs %d, and takes %d", item, weight, took)
		}
	}
}

func TestManyRowsDecodeAsFewDo(t *testing.T) {
	for _, row := range []string{`{"a":1,"b":"1","c":[1,{"d":null}]},{},null,{"a":1.0},{"b":true}`, `{"a":1},7`, `[]`} {
		text := []byte(listOfJSON(30_000, row))
		var got, want []Row
		err, wantErr := decodeRows(text, &got), DecodeJSON(text, &want)
		if (err == nil) != (wantErr == nil) || (err == nil && !reflect.DeepEqual(got, want)) {
			t.Errorf("%s: %v, want %v", row, err, wantErr)
		}
	}
}

func TestTheWeightLimitAllowsFlatRows(t *testing.T) {
	limits := DefaultLimits()
	limits.Rows, limits.LogBytes = limits.Rows/100, limits.LogBytes/100
	for _, columns := range []int{1, 9, 11, 100} {
		row := objectOfJSON(columns)
		rows := min(int(limits.LogRows()), int(limits.LogBytes)/(len(row)+1))
		if refusal := limits.CheckWeight(Weigh(listOfJSON(rows, row))); refusal != nil {
			t.Errorf("%d rows of %d columns: %v", rows, columns, refusal)
		}
	}
}
