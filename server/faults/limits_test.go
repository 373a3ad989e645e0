//go:build linux

package faults_test

import (
	"fmt"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"tempano/server/testkit/apptest"
)

const (
	scan = `{"op": "scan"}`
	// Beyond memoryCap the system refuses memory, and the server dies.
	memoryCap = 512 << 20
	// largeBlocksCap is the ulimit -d that the manual asks for. Go keeps the gaps between
	// very large blocks mapped, though not resident.
	largeBlocksCap = memoryCap * 3 / 2
	refused        = http.StatusUnprocessableEntity
	tooLarge       = http.StatusRequestEntityTooLarge
)

func scans(n int) []string { return slices.Repeat([]string{scan}, n) }

// logOf writes a log as log.json does.
func logOf(ops ...string) string {
	return `{"version":1,"ops":[` + "\n" + strings.Join(ops, ",\n") + "\n]}\n"
}

func list(n int, item func(int) string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ",")
}

func createWide(columns int, columnType string) string {
	return `{"op":"create_table","table":"a.b","columns":[` +
		list(columns, func(i int) string { return fmt.Sprintf(`{"name":"c%d","type":%q,"required":false}`, i, columnType) }) + `]}`
}

func appendOf(rows int, row string) string {
	return `{"op":"append","rows":[` + list(rows, func(int) string { return row }) + `]}`
}

// padded makes a text that long by growing the x that it has.
func padded(text string, bytes int) string {
	return strings.Replace(text, "x", strings.Repeat("x", bytes-len(text)+1), 1)
}

func raced() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// spawnCapped starts a server that may map that much memory, and checks its resident peak.
// The race detector needs several times the memory, so it gets no cap.
func spawnCapped(t *testing.T, mapped uint64, flags ...string) *process {
	p := spawn(t, t.TempDir(), flags...)
	if raced() {
		return p
	}
	p.limit(unix.RLIMIT_DATA, mapped)
	t.Cleanup(func() {
		resident := p.megabytes("VmHWM")
		t.Logf("peak memory: %d MB resident, %d MB mapped", resident, p.megabytes("VmData"))
		if resident > memoryCap>>20 {
			t.Errorf("the server took more than %d MB", memoryCap>>20)
		}
	})
	return p
}

func TestEachLimitJustUnderAndJustOver(t *testing.T) {
	t.Parallel()
	p := spawnCapped(t, largeBlocksCap, "--op-timeout=10m") // a loaded machine must not trip another limit
	op := func(s student, text string) apptest.Reply { return s.PostJSON("/lab/ops", text) }
	filter := func(s student, where string) apptest.Reply { return op(s, `{"op": "scan", "where": "`+where+`"}`) }
	upload := func(rows string) string { return "store_id,store_name,city\n" + rows }
	for name, limit := range map[string]struct {
		most, status int
		named        string
		try          func(s student, n int) apptest.Reply
	}{
		"columns": {100, refused, "100 columnas", func(s student, n int) apptest.Reply {
			s.PostJSON("/lab/load", logOf()).Want(http.StatusOK)
			return op(s, createWide(n, "int"))
		}},
		"name": {128, refused, "128 caracteres", func(s student, n int) apptest.Reply {
			return op(s, `{"op": "add_column", "type": "int", "name": "`+strings.Repeat("ñ", n)+`"}`)
		}},
		"filter length": {2000, refused, "2000 caracteres", func(s student, n int) apptest.Reply {
			return filter(s, padded("'x' = city", n))
		}},
		"filter depth": {32, refused, "32 niveles", func(s student, n int) apptest.Reply {
			return filter(s, strings.Repeat("(", n)+"city IS NULL"+strings.Repeat(")", n))
		}},
		"rows": {20_000, refused, "20000 filas", func(s student, n int) apptest.Reply {
			return s.PostBody("/lab/import", "text/csv", upload(strings.Repeat("S,K,Lima\n", n-seedRows)))
		}},
		"upload": {4 << 20, tooLarge, "4 MB", func(s student, n int) apptest.Reply {
			return s.PostBody("/lab/import", "text/csv", padded(upload("S,x,Lima\n"), n))
		}},
		"upload in a form": {4 << 20, tooLarge, "4 MB", func(s student, n int) apptest.Reply {
			return s.With("Accept", "application/json").Upload("/lab/import", padded(upload("S,x,Lima\n"), n))
		}},
		"body": {256 << 10, tooLarge, "256 KB", func(s student, n int) apptest.Reply { return op(s, padded(appendStore("x"), n)) }},
		"ops loaded": {300, refused, "300 operaciones", func(s student, n int) apptest.Reply {
			return s.PostJSON("/lab/load", logOf(scans(n)...))
		}},
		"ops run": {300, refused, "300 operaciones", func(s student, n int) apptest.Reply {
			s.PostJSON("/lab/load", logOf(append(scans(n-2), createWide(1, "int"))...)).Want(http.StatusOK)
			return op(s, scan)
		}},
		"rows in a log": {200_000, refused, "200000 filas", func(s student, n int) apptest.Reply {
			return s.PostJSON("/lab/load", logOf(appendOf(n, "{}")))
		}},
		"log": {16 << 20, tooLarge, "16 MB", func(s student, n int) apptest.Reply {
			return s.PostJSON("/lab/load", padded(logOf(createWide(1, "string"), `{"op":"append","rows":[{"c0":"x"}]}`), n))
		}},
	} {
		t.Log(name) // the label of any failure below
		limit.try(newStudent(t, p.App), limit.most).Want(http.StatusOK)
		limit.try(newStudent(t, p.App), limit.most+1).Want(limit.status, limit.named)
	}
}

func TestTheWarehouseLimit(t *testing.T) {
	t.Parallel()
	const limit, docBytes = 32 << 20, 250 << 10
	p := spawnCapped(t, memoryCap, "--op-timeout=10m")
	ana := newStudent(t, p.App)
	// Each metadata file repeats every earlier schema, and so every doc.
	var reply apptest.Reply
	for i := 0; i == 0 || reply.Status == http.StatusOK; i++ {
		reply = ana.PostJSON("/lab/ops", padded(fmt.Sprintf(`{"op": "update_column", "name": "city", "doc": "x%d"}`, i), docBytes))
	}
	reply.Want(refused, "32 MB")
	var total, largest int64
	for _, file := range ana.State("/lab").Files {
		total, largest = total+file.Bytes, max(largest, file.Bytes)
	}
	if total > limit || total+largest+docBytes+4<<10 < limit {
		t.Errorf("refused at %d bytes, with files of up to %d", total, largest)
	}
	ana.HTMX().Post("/lab/undo").Want(http.StatusOK)
	ana.add("A").Want(http.StatusOK)
}

func TestTheLimitsOfTime(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	ana := newStudent(t, app)
	ana.add("A").Want(http.StatusOK)
	for _, idle := range []struct {
		more       time.Duration
		warehouses int
	}{{55 * time.Minute, 1}, {5 * time.Minute, 0}} {
		app.Wait(idle.more)
		if len(app.Warehouses()) != idle.warehouses {
			t.Errorf("%v later there are %d warehouses", idle.more, len(app.Warehouses()))
		}
	}

	app.Config.Limits.OpTime = time.Nanosecond
	app.Restart()
	ana.add("B").Want(refused, "1ns")
	app.Config.Limits.OpTime = time.Hour
	app.Restart()

	const month = 30 * 24 * time.Hour
	app.Wait(month - 2*time.Hour)
	ana.has("A")
	app.Wait(month + time.Minute)
	ana.has()
}

func TestLessMemoryLowersTheLimitsThatAreNotGiven(t *testing.T) {
	t.Parallel()
	ana := newStudent(t, spawn(t, t.TempDir(), "--max-memory=256MB", "--max-upload=2MB", "--op-timeout=10m").App)
	const header = "store_id,store_name,city\n"
	ana.PostBody("/lab/import", "text/csv", header+strings.Repeat("S,K,Lima\n", 5001)).Want(refused, "5000 filas")
	ana.PostJSON("/lab/load", padded(logOf(appendStore("x")), 4<<20+1)).Want(tooLarge, "4 MB")
	ana.PostBody("/lab/import", "text/csv", padded(header+"S,x,Lima\n", 2<<20+1)).Want(tooLarge, "2 MB")
}
