package foreign_test

import (
	"bytes"
	"flag"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
)

var (
	seed    = flag.Uint64("seed", 1, "the seed of the damage, and the first of the random tables")
	damages = flag.Int("damages", testkit.Size(2, 15), "how many times each kind of file is damaged")
)

// damaged changes a few bytes, often near an end, where a file describes itself.
func damaged(random *rand.Rand, content []byte) []byte {
	content = slices.Clone(content)
	at := random.IntN(len(content))
	if random.IntN(3) == 0 {
		at = len(content) - 1 - random.IntN(min(len(content), 300))
	}
	switch random.IntN(6) {
	case 0:
		return content[:at]
	case 1:
		copy(content[at:], "\xfe\xff\xff\xff\x07") // a huge length, in Avro and in Thrift
	case 2:
		content[at] ^= 1 << random.IntN(8)
	default:
		content[at] += byte(1 + random.IntN(255))
	}
	return content
}

func TestDamageToAnyKindOfFileNeverEndsTheServer(t *testing.T) {
	app, random := apptest.Start(t), rand.New(rand.NewPCG(*seed, 0))
	warehouse, lab := labWith(t, app, everyKindOfFile...)
	student, named := inEnglish(app.Student()), 0
	answers := func(reply apptest.Reply) apptest.Reply {
		t.Helper()
		if reply.Status >= http.StatusInternalServerError || reply.Status == 0 {
			reply.Want(http.StatusOK)
		}
		return reply
	}
	targets := []string{"kiosko_catalog.db", "the zip"}
	for _, kind := range sandbox.FileKinds() {
		targets = append(targets, fileOf(lab, kind))
	}
	for _, name := range targets {
		for range *damages {
			changed, packed := maps.Clone(warehouse), ""
			if content, isFile := warehouse[name]; isFile {
				changed[name] = damaged(random, content)
				packed = changed.zip(t)
			} else {
				packed = string(damaged(random, []byte(warehouse.zip(t))))
			}
			if answers(student.Upload("/lab/upload", packed)).Status != http.StatusSeeOther {
				continue
			}
			if strings.Contains(answers(student.Get("/lab/upload")).Text("[data-unread]"), name) {
				named++
			}
			answers(student.Get("/lab/upload/file?path=" + url.QueryEscape(name)))
			if strings.HasSuffix(name, ".parquet") {
				answers(student.Upload("/lab/import", string(changed[name]), "preview", "true"))
			}
		}
	}
	if named == 0 {
		t.Error("no damaged file was named")
	}
	student.Upload("/lab/upload", warehouse.zip(t)).Want(http.StatusSeeOther)
	wantWhole(t, student.State("/lab/upload"), lab.Rows)
}

func TestAFileThatIsTooLargeOrTooNestedIsNamed(t *testing.T) {
	app := apptest.Start(t)
	warehouse, lab := labWith(t, app, createOrders, firstRows, moreRows)
	student, data := inEnglish(app.Student()), fileOf(lab, sandbox.DataFile)
	// Thrift's reader makes a list as long as its header says, before it reads any of it.
	footer := []byte("\x15\x02\x19\xfc\xff\xff\xff\x2f")
	endless := slices.Concat([]byte("PAR1"), footer, []byte{byte(len(footer)), 0, 0, 0}, []byte("PAR1"))
	for _, c := range []struct {
		name    string
		content []byte
		reasons []sandbox.GapReason
		hasRows bool
	}{
		{lab.Pointer, gzipped(t, bytes.Repeat([]byte(" "), 40<<20)), []sandbox.GapReason{sandbox.GapTooLarge}, false},
		{lab.Pointer, []byte(`{"schemas":` + strings.Repeat("[", 5000)), []sandbox.GapReason{sandbox.GapTooNested}, false},
		{data, make([]byte, 40<<20), []sandbox.GapReason{sandbox.GapTooLarge}, true},
		{data, endless, []sandbox.GapReason{sandbox.GapTooLarge, sandbox.GapDamaged}, true},
	} {
		changed := maps.Clone(warehouse)
		changed[c.name] = c.content
		student.Upload("/lab/upload", changed.zip(t)).Want(http.StatusSeeOther)
		state := student.State("/lab/upload")
		if len(state.Unread) != 1 || state.Unread[0].Name != c.name || !slices.Contains(c.reasons, state.Unread[0].Reason) || (len(state.Rows) > 0) != c.hasRows {
			t.Errorf("want %v for %s, got %v and %d rows", c.reasons, c.name, state.Unread, len(state.Rows))
		}
		t.Log(state.Unread)
	}
}
