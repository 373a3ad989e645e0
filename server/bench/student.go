package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
)

const lesson = "/lessons/add-column"

var steps = []string{"create", "load", "evolve"}

// student is a browser: its own cookies and connection, and gzip accepted.
type student struct {
	server *target
	client *http.Client
}

func newStudent(server *target) *student {
	jar, _ := cookiejar.New(nil) // fails only on bad options
	return &student{server, &http.Client{Jar: jar, Transport: &http.Transport{}}}
}

// leave closes the connection, as a browser does when its tab is left alone.
func (s *student) leave() { s.client.CloseIdleConnections() }

func (s *student) get(ctx context.Context, path string, headers ...string) (string, error) {
	return s.send(ctx, http.MethodGet, path, "", headers...)
}

// press posts a form as htmx does, and gets the fragments.
func (s *student) press(ctx context.Context, path, form string) (string, error) {
	return s.send(ctx, http.MethodPost, path, form, "HX-Request", "true", "Content-Type", "application/x-www-form-urlencoded")
}

func (s *student) runStep(ctx context.Context, step string) (string, error) {
	return s.pressForVerdict(ctx, lesson+"/steps/"+step)
}

// pressForVerdict checks that the reply holds a result.
func (s *student) pressForVerdict(ctx context.Context, path string) (string, error) {
	page, err := s.press(ctx, path, "")
	if err == nil && !strings.Contains(page, "data-verdict") {
		err = fmt.Errorf("the reply to %s has no verdict", path)
	}
	return page, err
}

func (s *student) send(ctx context.Context, method, path, body string, headers ...string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.server.url+path, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := s.client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	var reply strings.Builder
	if _, err = io.Copy(&reply, response.Body); err == nil && response.StatusCode >= http.StatusMultipleChoices {
		err = statusError{method + " " + path, response.StatusCode}
	}
	return reply.String(), err
}

type statusError struct {
	request string
	status  int
}

func (e statusError) Error() string { return fmt.Sprintf("%s: status %d", e.request, e.status) }
