package apptest

import (
	"bytes"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
)

// Client is one browser: it keeps its cookies and follows no redirect.
type Client struct {
	app    *App
	http   *http.Client
	header http.Header
	// fail is told of a request that got no whole reply.
	fail func(...any)
}

// Student returns a browser that the server has not met.
func (a *App) Student() *Client {
	jar, _ := cookiejar.New(nil) // fails only on bad options
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	// Without keep-alives, no request is sent down a connection that a restart closed.
	transport := &http.Transport{DisableKeepAlives: true}
	return &Client{a, &http.Client{Jar: jar, CheckRedirect: stay, Transport: transport}, http.Header{}, a.t.Error}
}

// With returns the same browser, sending one more header.
func (c *Client) With(name, value string) *Client {
	header := c.header.Clone()
	header.Set(name, value)
	return &Client{c.app, c.http, header, c.fail}
}

// Unsure returns the same browser, for a server that may die. A request that
// gets no whole reply then has the status 0, and does not fail the test.
func (c *Client) Unsure() *Client { return &Client{c.app, c.http, c.header, func(...any) {}} }

// HTMX returns the same browser, asking as htmx does.
func (c *Client) HTMX() *Client { return c.With("HX-Request", "true") }

// Get asks for a path.
func (c *Client) Get(path string) Reply {
	c.app.t.Helper()
	return c.send(http.MethodGet, path, "", nil)
}

// Post sends a form of alternating names and values.
func (c *Client) Post(path string, fields ...string) Reply {
	c.app.t.Helper()
	values := url.Values{}
	for pair := range slices.Chunk(fields, 2) {
		values.Add(pair[0], pair[1])
	}
	return c.PostBody(path, "application/x-www-form-urlencoded", values.Encode())
}

// Submit sends a page's form with its hidden fields, and then these.
func (c *Client) Submit(form *goquery.Selection, fields ...string) Reply {
	c.app.t.Helper()
	for _, input := range form.First().Find("input[type=hidden]").EachIter() {
		fields = append(fields, input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	return c.Post(form.AttrOr("action", "/no-such-form"), fields...)
}

// PostJSON sends JSON.
func (c *Client) PostJSON(path, body string) Reply {
	c.app.t.Helper()
	return c.PostBody(path, "application/json", body)
}

// PostBody sends any body.
func (c *Client) PostBody(path, contentType, body string) Reply {
	c.app.t.Helper()
	return c.send(http.MethodPost, path, contentType, strings.NewReader(body))
}

// Upload sends a form with a file in the field "file".
func (c *Client) Upload(path, content string, fields ...string) Reply {
	c.app.t.Helper()
	// Writing to memory cannot fail.
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for pair := range slices.Chunk(fields, 2) {
		_ = form.WriteField(pair[0], pair[1])
	}
	file, _ := form.CreateFormFile("file", "upload")
	_, _ = io.WriteString(file, content)
	_ = form.Close()
	return c.send(http.MethodPost, path, form.FormDataContentType(), &body)
}

// RunSteps runs a lesson's steps, which must succeed.
func (c *Client) RunSteps(lesson string, steps ...string) {
	c.app.t.Helper()
	for _, step := range steps {
		c.HTMX().Post("/lessons/" + lesson + "/steps/" + step).Want(http.StatusOK)
	}
}

// State returns the state.json of a lesson, an experiment or the lab.
func (c *Client) State(place string) (state sandbox.State) {
	c.app.t.Helper()
	c.Get(place + "/state.json").Want(http.StatusOK).Decode(&state)
	return state
}

// Log returns the log.json of a lesson, an experiment or the lab.
func (c *Client) Log(place string) (log logfile.Log) {
	c.app.t.Helper()
	c.Get(place + "/log.json").Want(http.StatusOK).Decode(&log)
	return log
}

// send may be called from any goroutine, so it never stops the test.
func (c *Client) send(method, path, contentType string, body io.Reader) Reply {
	t := c.app.t
	t.Helper()
	reply := Reply{t: t, request: method + " " + path}
	request, err := http.NewRequestWithContext(t.Context(), method, c.app.URL+path, body)
	if err != nil {
		t.Error(err)
		return reply
	}
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	maps.Copy(request.Header, c.header)
	response, err := c.http.Do(request)
	if err != nil {
		c.fail(err)
		return reply
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		c.fail(err)
		return reply
	}
	reply.Status, reply.Header, reply.Body = response.StatusCode, response.Header, string(data)
	// No reply may hold a server path, a missing message or a missing argument.
	return reply.Lacks(c.app.Config.DataDir, "⟦", "<no value>", "&lt;no value&gt;")
}

// Unfold returns a reply with the content of each line that opens in place of its link,
// as a browser has it once they have all been opened.
func (c *Client) Unfold(reply Reply) Reply {
	page := reply.Find("*")
	page.Find("[data-folded]").Each(func(_ int, fold *goquery.Selection) {
		content := c.HTMX().Get(fold.Find("a").AttrOr("hx-get", "")).Want(http.StatusOK)
		html, _ := content.Find("hx-partial").Html() // it was parsed, so it can be written
		fold.SetHtml(html)
	})
	reply.Body, _ = page.Html()
	return reply
}
