package server_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/ltitest"
)

func TestRegisteringByHand(t *testing.T) {
	c := startCourse(t)
	with := func(name, value string) []string {
		fields := append(c.Fields(), "sites", "")
		fields[slices.Index(fields, name)+1] = value
		return fields
	}
	for _, bad := range [][2]string{
		{"issuer", "moodle"}, {"client_id", " "}, {"deployment_id", ""}, {"auth_url", "http://lms.example/auth"}, {"token_url", "http://127.0.0.1.example/"},
		{"jwks_url", "https://user@lms.example/keys"}, {"jwks_url", "file:///keys"}, {"sites", "https://*.example"}, {"sites", "https://a.example;sandbox"},
	} {
		c.owner.Post("/instructor/platforms", with(bad[0], bad[1])...).Want(http.StatusUnprocessableEntity, "El campo "+bad[0], `value="`+strings.TrimSpace(bad[1])+`"`)
	}
	second := claims{ltitest.LTI + "deployment_id": "8"}
	c.owner.With("Accept", "application/json").Post("/instructor/platforms", with("deployment_id", " 8 ")...).Want(http.StatusOK, `"id":1`, "/lti/login")
	c.open(learner("ana"))
	c.open(learner("ana"), second)
	c.owner.Post("/instructor/platforms/1", c.Fields()...).Want(http.StatusSeeOther)
	wantRefusal(t, c.Launch(c.app.Student(), learner("ana").With(second)), "deployment")

	c.owner.Post("/instructor/platforms", with("client_id", "another")...).Want(http.StatusSeeOther)
	c.owner.Post("/instructor/platforms/2", c.Fields()...).Want(http.StatusConflict)
	wantRefusal(t, c.app.Student().Post("/lti/login", "iss", c.URL, "login_hint", "1"), "incomplete", "client_id")

	teacher := c.open(instructor())
	c.owner.Post("/instructor/platforms/1/delete").Want(http.StatusSeeOther)
	teacher.Get("/instructor").Want(http.StatusUnauthorized)
	c.owner.Post("/instructor/platforms", c.Fields()...).Want(http.StatusSeeOther)
	solveExercises(c.open(learner("ana")), authorExercise)
	c.sync(0)
	c.wantMarks("after registering again", "ana 2.5/10")
}

func TestAPlatformRegistersItselfOnceWithTheOwnersLink(t *testing.T) {
	c := startCourse(t)
	c.owner.Post("/instructor/platforms/1/delete").Want(http.StatusSeeOther)
	issuer := c.URL
	var described claims
	answer := func(path string, reply func(*http.Request) claims) {
		c.Override(path, func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "Bearer once" {
				http.Error(w, "no token", http.StatusUnauthorized)
				return
			}
			_ = json.NewEncoder(w).Encode(reply(r))
		})
	}
	answer("/configuration", func(*http.Request) claims {
		return claims{
			"issuer": issuer, "authorization_endpoint": c.URL + "/auth", "token_endpoint": c.TokenOrigin + "/token",
			"jwks_uri": c.URL + "/keys", "registration_endpoint": c.URL + "/registrations",
		}
	})
	// As in Canvas, the answer names no deployment.
	answer("/registrations", func(r *http.Request) claims {
		_ = json.NewDecoder(r.Body).Decode(&described)
		return claims{"client_id": ltitest.ClientID}
	})
	link := func() string {
		return strings.TrimPrefix(c.owner.Get("/instructor/platforms").Text("#register-url"), c.app.URL)
	}
	paste := func(link, token string) apptest.Reply {
		admin := c.app.Student().With("Referer", "https://school.example/")
		return admin.Get(link + "&registration_token=" + token + "&openid_configuration=" + url.QueryEscape(c.URL+"/configuration"))
	}

	expired := link()
	c.app.Wait(8 * 24 * time.Hour)
	wantRefusal(t, paste(expired, "once"), "invitation")
	wantRefusal(t, paste("/lti/register?invitation=", "once"), "invitation")
	wantSame(t, "requests with no invitation", c.Requests("GET /configuration"), 0)
	good := link()
	wantRefusal(t, paste(good, "wrong"), "not_registered", "401")
	issuer = c.TokenOrigin
	wantRefusal(t, paste(good, "once"), "not_registered", issuer)
	issuer = c.URL
	done := paste(good, "once").Want(http.StatusOK, "quedó registrada")
	if policy := done.Header.Get("Content-Security-Policy"); !strings.HasSuffix(policy, "frame-ancestors "+c.URL+" "+c.TokenOrigin+" https://school.example") {
		t.Errorf("the platform cannot show the page: %s", policy)
	}
	wantRefusal(t, paste(good, "once"), "invitation")

	wantSame(t, "the tool's addresses", []any{described["initiate_login_uri"], described["redirect_uris"], described["jwks_uri"], described["token_endpoint_auth_method"]},
		[]any{c.app.URL + "/lti/login", []any{c.app.URL + "/lti/launch"}, c.app.URL + "/lti/jwks", "private_key_jwt"})
	solveExercises(c.open(learner("ana")), authorExercise)
	c.sync(0)
	c.wantMarks("", "ana 2.5/10")
	wantRefusal(t, c.Launch(c.app.Student(), learner("ana").With(claims{ltitest.LTI + "deployment_id": "8"})), "deployment")
	c.owner.Get("/instructor/platforms").Want(http.StatusOK, `value="https://school.example"`)
}
