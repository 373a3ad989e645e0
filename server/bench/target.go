package main

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
)

// target is a server in a process of its own, with its default settings.
type target struct {
	url, adminURL, key, dir string
	process                 *exec.Cmd
}

func start(ctx context.Context, binary, dir string) (*target, error) {
	free, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	admin := free.Addr().String()
	t := &target{adminURL: "http://" + admin, key: rand.Text(), dir: dir}
	t.process = exec.CommandContext(ctx, binary, "--addr", "127.0.0.1:0", "--data-dir", dir, "--metrics-addr", admin)
	t.process.Env = append(os.Environ(), "TEMPANO_INSTRUCTOR_KEY="+t.key)
	printed, err := t.process.StdoutPipe()
	if err := errors.Join(err, free.Close()); err != nil {
		return nil, err
	}
	if err := t.process.Start(); err != nil {
		return nil, err
	}
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		return nil, errors.Join(errors.New("the server did not start"), t.process.Wait())
	}
	t.url = strings.TrimSuffix(regexp.MustCompile(`http://\S+`).FindString(line), "/")
	return t, nil
}

func (t *target) stop() error {
	return errors.Join(t.process.Process.Signal(os.Interrupt), t.process.Wait())
}

func (t *target) admin(ctx context.Context, path string) (string, error) {
	admin := newStudent(&target{url: t.adminURL})
	defer admin.leave()
	return admin.get(ctx, path)
}

// metrics returns the server's Prometheus metrics that have no labels.
func (t *target) metrics(ctx context.Context) (map[string]float64, error) {
	text, err := t.admin(ctx, "/metrics")
	values := map[string]float64{}
	for line := range strings.Lines(text) {
		name, number, _ := strings.Cut(strings.TrimSpace(line), " ")
		values[name], _ = strconv.ParseFloat(number, 64)
	}
	return values, err
}

// peakMB is the most that the server has had resident. Only Linux tells; elsewhere it is 0.
func (t *target) peakMB() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", t.process.Process.Pid))
	_, after, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, _ = fmt.Sscan(after, &kilobytes)
	return kilobytes / 1024
}

// profile records the server's use of the CPU until finish is called. The server ends a
// profile, and sends it, when its client stops writing.
func (t *target) profile(ctx context.Context, file string) (finish func() error, err error) {
	connection, err := new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(t.adminURL, "http://"))
	if err != nil {
		return nil, err
	}
	_, err = io.WriteString(connection, "GET /debug/pprof/profile?seconds=1200 HTTP/1.0\r\n\r\n")
	return func() error {
		defer connection.Close()
		if err := connection.(*net.TCPConn).CloseWrite(); err != nil {
			return err
		}
		response, err := http.ReadResponse(bufio.NewReader(connection), nil)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		profile, err := io.ReadAll(response.Body)
		return errors.Join(err, os.WriteFile(file, profile, 0o600))
	}, err
}
