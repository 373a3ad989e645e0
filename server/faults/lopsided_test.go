//go:build linux

package faults_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"tempano/server/testkit"
	"tempano/server/testkit/lopsided"
)

// starved is how long a bystander may take over work that needs a tenth of a
// second. It is no measure of speed: it allows for a very loaded machine.
const starved = 40 * time.Second

func TestLopsidedRequestsStopNobody(t *testing.T) {
	t.Parallel()
	if raced() { // the race detector needs several times the memory and the time
		sendAtOnce(t, memoryCap, []lopsided.Case{lopsided.Random(1, 16<<10), lopsided.Random(2, 16<<10)})
		return
	}
	mix := testkit.Sample(lopsided.Known(), 6)
	for i := range uint64(*cases) {
		mix = append(mix, lopsided.Random(*seed+i, 256<<10))
	}
	sendAtOnce(t, memoryCap, mix)
}

func TestTheLargestRequestsFitInMemory(t *testing.T) {
	t.Parallel()
	if raced() {
		t.Skip("the race detector takes several times the memory, so the peak would mean nothing")
	}
	mix := testkit.Sample(lopsided.Largest(), 11)
	for i := range uint64(*large) {
		mix = append(mix, lopsided.Random(*seed+i, 12<<20))
	}
	sendAtOnce(t, largeBlocksCap, mix)
}

// sendAtOnce gives each case to a student of a server whose memory is capped.
// Meanwhile bystanders, in a class and not, run a lesson's steps and an import.
func sendAtOnce(t *testing.T, mapped uint64, mix []lopsided.Case) {
	p := spawnCapped(t, mapped, "--op-timeout=10m") // a loaded machine must not cut the cases short
	var senders []func()
	for i, c := range mix {
		s := newStudent(t, p.App)
		if i%2 == 1 {
			s = newMember(t, p.App)
		}
		senders = append(senders, func() { s.sendCase(p.URL, c) })
	}
	done := make(chan struct{})
	go func() {
		together(senders...)
		close(done)
	}()
	var slowest time.Duration
	for round, finished := 0, false; !finished && !t.Failed(); round++ {
		start, bystander := time.Now(), newStudent(t, p.App)
		if round%2 == 1 {
			bystander = newMember(t, p.App)
		}
		bystander.RunSteps("add-column", steps...)
		bystander.PostBody("/lab/import", "text/csv", lopsided.OrdinarySheet()).Want(http.StatusOK)
		slowest = max(slowest, time.Since(start))
		select {
		case <-done:
			finished = true
		case <-time.After(time.Second):
		}
	}
	<-done
	t.Logf("the slowest bystander took %v", slowest)
	if slowest > starved {
		t.Error("a bystander was starved")
	}
	const quota = 32 << 20
	for _, folder := range p.Warehouses() {
		if bytes := diskUsed(t, folder); bytes > quota+quota/8 {
			t.Errorf("a warehouse takes %d bytes", bytes)
		}
	}
}

// sendCase keeps no reply, since some are hundreds of megabytes.
func (s student) sendCase(url string, c lopsided.Case) {
	for _, r := range c.Requests {
		status, err := s.sendAndDiscard(url, r)
		if err != nil || (status != http.StatusOK && status != refused) {
			s.t.Errorf("%s: %s: status %d, %v", c.Name, r.Path, status, err)
			return
		}
	}
}

func (s student) sendAndDiscard(url string, r lopsided.Request) (status int, err error) {
	method := http.MethodPost
	if r.Body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(s.t.Context(), method, url+r.Path, strings.NewReader(r.Body))
	if err != nil {
		return 0, err
	}
	request.Close = true
	request.Header.Set("Content-Type", r.ContentType)
	request.Header.Set("X-Tempano-Session", s.token)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	defer reply.Body.Close()
	_, err = io.Copy(io.Discard, reply.Body)
	return reply.StatusCode, err
}
