package server_test

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"

	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/ltitest"
)

// wantRefusal checks that a launch ended on a page that gives a reason, in both languages.
func wantRefusal(t *testing.T, reply apptest.Reply, reason string, texts ...string) {
	t.Helper()
	wantSame(t, "the reason", reply.Text("[data-code]"), "lti_"+reason)
	status := http.StatusForbidden
	if reason == "incomplete" {
		status = http.StatusBadRequest
	}
	reply.Want(status, append(texts, `lang="en"`)...)
}

func TestABadLaunchIsRefusedAndChangesNothing(t *testing.T) {
	c := startCourse(t)
	tab, good := c.app.Student(), c.link.With(learner("ana"))
	for _, bad := range []struct {
		claims
		reason, text string
	}{
		{claims{"iss": "https://<b>other</b>"}, "issuer", "https://<b>other</b>"},
		{claims{"aud": "someone"}, "audience", "someone"},
		{claims{"aud": []string{ltitest.ClientID, "someone"}}, "audience", "someone"},
		{claims{"azp": "someone"}, "audience", "someone"},
		{claims{ltitest.LTI + "deployment_id": "8"}, "deployment", "ID de despliegue 8"},
		{claims{ltitest.LTI + "deployment_id": nil}, "incomplete", "deployment_id"},
		{claims{"nonce": "another"}, "nonce", ""},
		{claims{"nonce": nil}, "nonce", ""},
		{claims{"exp": time.Now().Add(-2 * time.Minute).Unix()}, "expired", "reloj"},
		{claims{"iat": time.Now().Add(time.Hour).Unix()}, "expired", "reloj"},
		{claims{"exp": nil}, "incomplete", "exp"},
		{claims{"sub": nil}, "incomplete", "sub"},
		{claims{ltitest.LTI + "context": nil}, "incomplete", "context"},
		{claims{ltitest.LTI + "resource_link": []string{}}, "incomplete", "resource_link"},
		{claims{ltitest.LTI + "version": "1.1"}, "unsupported", "1.1"},
		{claims{ltitest.LTI + "message_type": "LtiStartProctoring"}, "unsupported", "LtiStartProctoring"},
		{ltitest.Custom("lesson", "../otra"), "unknown_lesson", "../otra"},
		{ltitest.Custom("lesson", "$Unknown.variable"), "no_lesson", ""},
		{c.Picking(true), "student_picks", ""},
	} {
		wantRefusal(t, c.Launch(tab, good.With(bad.claims)).Lacks("<b>other"), bad.reason, bad.text)
	}

	asked := c.Login(tab)
	state, nonce := asked.Get("state"), asked.Get("nonce")
	token := c.Token(ltitest.Keys(0), nonce, good)
	forged := ltitest.Keys(1)
	forged.KeyID = ltitest.Keys(0).KeyID
	unsigned := base64.RawURLEncoding.EncodeToString([]byte(`{"alg":"none"}`)) + "." + strings.Split(token, ".")[1] + "."
	wantRefusal(t, ltitest.Answer(tab, state, c.Token(forged, nonce, good)), "signature", c.URL+"/keys")
	wantRefusal(t, ltitest.Answer(tab, state, c.Token(jose.JSONWebKey{Key: make([]byte, 32), Algorithm: "HS256"}, nonce, good)), "algorithm", "HS256")
	wantRefusal(t, ltitest.Answer(tab, state, unsigned), "algorithm", "none")
	wantRefusal(t, ltitest.Answer(tab, state, "garbage"), "incomplete", "id_token")
	wantRefusal(t, ltitest.Answer(tab, "made up", token), "state")
	wantRefusal(t, ltitest.Answer(tab, c.Login(tab).Get("state"), token), "nonce")
	wantRefusal(t, tab.Post("/lti/launch", "state", state, "error", "login_required"), "declined", "login_required")
	wantRefusal(t, tab.Post("/lti/login", "iss", "https://unknown.example", "login_hint", "1"), "unknown_platform", "https://unknown.example")
	wantRefusal(t, tab.Post("/lti/login", "iss", c.URL, "client_id", "x", "login_hint", "1"), "unknown_platform", "client_id=x")

	elsewhere := c.app.Student()
	stolen := ltitest.Answer(elsewhere, state, token)
	wantRefusal(t, stolen, "other_browser")
	elsewhere.Get(stolen.Find(`#new-tab[target="_blank"]`).AttrOr("href", "/none")).Want(http.StatusFound)
	c.owner.Get("/instructor").Want(http.StatusOK, "Aún no hay clases")

	ltitest.Answer(tab, state, token).Want(http.StatusOK, "Avance de Ana")
	wantRefusal(t, ltitest.Answer(tab, state, token), "replayed")
	c.app.Restart()
	wantRefusal(t, ltitest.Answer(tab, state, token), "state")

	asked = c.Login(tab)
	c.app.Wait(11 * time.Minute)
	wantRefusal(t, ltitest.Answer(tab, asked.Get("state"), c.Token(ltitest.Keys(0), asked.Get("nonce"), good)), "state")
}

func TestLaunchesDifferInWaysThatDoNotMatter(t *testing.T) {
	c := startCourse(t)
	c.open(learner("ana"), claims{
		"aud": []string{"someone", ltitest.ClientID}, "azp": ltitest.ClientID, "name": nil, "given_name": "Ana", "family_name": "Paz",
		ltitest.LTI + "deployment_id": 7, ltitest.LTI + "context": claims{"id": 12, "label": "D1"}, ltitest.LTI + "lis": []string{},
		ltitest.LTI + "custom": claims{"lesson": "libros", "due": nil, "count": 3}, ltitest.LTI + "resource_link": claims{"id": 5, "title": nil},
	}).Get("/").Want(http.StatusOK, "Ana Paz", "D1", "Nota: 0 / 10")
}

func TestAPlatformMayRotateItsKeys(t *testing.T) {
	c := startCourse(t)
	c.open(learner("ana"))
	c.open(learner("beto"))
	wantSame(t, "fetches of the keys", c.Requests("GET /keys"), 1)

	c.UseKey(ltitest.Keys(1))
	tab := c.open(learner("ana"))
	asked := c.Login(tab)
	wantRefusal(t, ltitest.Answer(tab, asked.Get("state"), c.Token(ltitest.Keys(0), asked.Get("nonce"), learner("ana"))), "signature")

	c.Override("/keys", failing(http.StatusServiceUnavailable))
	c.open(learner("ana"))
	c.app.Wait(11 * time.Minute)
	wantRefusal(t, c.Launch(tab, learner("ana")), "keys", "503")
}

func TestAFullClassTakesNoMoreLaunches(t *testing.T) {
	c := startCourse(t, func(config *server.Config) { config.ClassSize = 1 })
	c.open(learner("ana"))
	c.Launch(c.app.Student(), c.link.With(learner("beto"))).Want(http.StatusConflict, "está llena")
	c.open(learner("ana"))
	c.open(instructor())
}
