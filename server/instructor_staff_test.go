package server_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

// invite returns a new person's key, and the path of their routes.
func invite(by *apptest.Client, place, role string) (key, path string) {
	var made struct{ Key, ID string }
	by.Post(place+"/staff", "name", "Luis", "role", role).Want(http.StatusOK).Decode(&made)
	return made.Key, place + "/staff/" + made.ID
}

// staffRoutes says who may use each route, beside the owner: the class's Teacher,
// its Assistant, a teacher of anOther class, and that class's assistant (X).
var staffRoutes = map[string]string{
	"GET /metrics":                         "",
	"GET /instructor":                      "TAOX",
	"POST /instructor/classes":             "TO",
	"GET /instructor/staff":                "",
	"POST /instructor/staff":               "",
	"POST /instructor/staff/:staff/key":    "",
	"POST /instructor/staff/:staff/revoke": "",

	"GET /instructor/platforms": "", "POST /instructor/platforms": "", "POST /instructor/platforms/key": "",
	"POST /instructor/platforms/:platform": "", "POST /instructor/platforms/:platform/delete": "",
	"POST CLASS/resend": "TA", "POST CLASS/roster/reread": "T",

	"GET CLASS": "TA", "GET CLASS/live": "TA", "GET CLASS/predictions": "TA", "GET CLASS/invitation": "TA", "GET CLASS/qr.png": "TA",
	"GET CLASS/progress.csv": "TA", "GET CLASS/grades.csv": "TA", "GET CLASS/roster": "TA", "GET CLASS/assignments": "TA",
	"GET CLASS/settings": "T", "POST CLASS/settings": "T", "POST CLASS/close": "T", "POST CLASS/reopen": "T",
	"GET CLASS/delete": "T", "POST CLASS/delete": "T", "POST CLASS/roster": "T", "POST CLASS/roster/clear": "T", "POST CLASS/assignments": "T",
	"GET CLASS/staff": "T", "POST CLASS/staff": "T", "POST CLASS/staff/:staff/key": "T", "POST CLASS/staff/:staff/revoke": "T",

	"GET MEMBER": "TA", "POST MEMBER/open-in-lab": "TA", "POST MEMBER/resume-code": "TA", "POST MEMBER/end-sessions": "TA",
	"GET MEMBER/remove": "T", "POST MEMBER/remove": "T", "POST MEMBER/student-id": "T", "POST MEMBER/keep-apart": "T",
	"GET MEMBER/merge": "T", "POST MEMBER/merge": "T",

	"GET ASSIGNMENT": "TA", "GET ASSIGNMENT/review": "TA", "GET ASSIGNMENT/members/:member": "TA",
	"POST ASSIGNMENT/members/:member/review": "TA", "POST ASSIGNMENT/members/:member/override": "TA",
	"POST ASSIGNMENT": "T", "POST ASSIGNMENT/excuse": "T", "GET ASSIGNMENT/delete": "T", "POST ASSIGNMENT/delete": "T",
	"POST ASSIGNMENT/members/:member/extension": "T",
}

func TestEveryStaffRouteAgainstEveryRole(t *testing.T) {
	h := startHomework(t, "open")
	h.join("Ana")
	other := newClass(h.app)
	people := map[string]*apptest.Client{"owner": h.script}
	for letter, invitation := range map[string][2]string{"T": {h.path, "teacher"}, "A": {h.path, "assistant"}, "O": {other.path, "teacher"}, "X": {other.path, "assistant"}} {
		key, _ := invite(h.script, invitation[0], invitation[1])
		people[letter] = bearer(h.app, key)
	}
	_, spare := invite(h.script, h.path, "assistant")
	short := strings.NewReplacer("/instructor/classes/:code/members/:member", "MEMBER", "/instructor/classes/:code/assignments/:assignment", "ASSIGNMENT", "/instructor/classes/:code", "CLASS")
	named := strings.NewReplacer(":code", h.code, ":member", "1", ":assignment", filepath.Base(h.assignment), ":staff", filepath.Base(spare))

	routes := slices.DeleteFunc(server.Routes(h.app.Server), func(route string) bool {
		return route != "GET /metrics" && !strings.Contains(route, " /instructor") || strings.Contains(route, "/sign-")
	})
	wantSame(t, "the number of routes", len(routes), len(staffRoutes))
	// What deletes something comes last, and the class last of all.
	rank := func(route string) int {
		return slices.IndexFunc([]string{"/revoke", "/remove", ":assignment/delete", ":code/delete"}, func(end string) bool {
			return strings.HasPrefix(route, "POST") && strings.HasSuffix(route, end)
		})
	}
	slices.SortFunc(routes, func(a, b string) int { return rank(a) - rank(b) })
	for _, route := range routes {
		allowed, listed := staffRoutes[short.Replace(route)]
		if !listed {
			t.Errorf("staffRoutes does not say who may use %s", route)
		}
		method, path, _ := strings.Cut(named.Replace(route), " ")
		send := func(client *apptest.Client) apptest.Reply {
			if method == http.MethodGet {
				return client.Get(path)
			}
			return client.Post(path)
		}
		send(h.app.Student()).Want(http.StatusUnauthorized).Lacks("Ana", className)
		for _, person := range []string{"X", "O", "A", "T", "owner"} {
			reply := send(people[person])
			if person != "owner" && !strings.Contains(allowed, person) {
				reply.Want(http.StatusForbidden).Lacks("Ana", className)
			} else if reply.Status == http.StatusForbidden || reply.Status == http.StatusUnauthorized || reply.Status >= http.StatusInternalServerError {
				t.Errorf("%s gave %s a %d", route, person, reply.Status)
			}
		}
	}
}

func TestATeacherReachesNothingOfAnotherClassThroughTheirOwn(t *testing.T) {
	h := startHomework(t, "open")
	h.join("Ana")
	_, assistant := invite(h.script, h.path, "assistant")
	key, _ := invite(h.script, "/instructor", "teacher")
	teacher := bearer(h.app, key)
	own := teacher.Post("/instructor/classes", "name", "La mía").Want(http.StatusSeeOther).Header.Get("Location")
	teacher.Get("/instructor").Want(http.StatusOK, "La mía").Lacks(className, "/instructor/staff")
	h.instructor.Get("/instructor").Want(http.StatusOK, "La mía", className)

	teacher.Get(own + "/members/1").Want(http.StatusNotFound)
	teacher.Get(strings.Replace(h.assignment, h.path, own, 1)).Want(http.StatusNotFound)
	teacher.Post(strings.Replace(assistant, h.path, own, 1) + "/key").Want(http.StatusNotFound)

	teacher.Post(own+"/staff", "name", "Otro", "role", "teacher").Want(http.StatusForbidden)
	teacher.Post(own+"/staff", "name", "Otro", "role", "owner").Want(http.StatusUnprocessableEntity)
	_, colleague := invite(h.script, own, "teacher")
	teacher.Post(colleague + "/key").Want(http.StatusForbidden)
	teacher.Post(colleague + "/revoke").Want(http.StatusForbidden)
	invite(teacher, own, "assistant")
}

func TestAKeyIsStoredAsAHashAndEndsAtOnce(t *testing.T) {
	h := startHomework(t, "open")
	key, path := invite(h.script, h.path, "assistant")
	files, _ := filepath.Glob(filepath.Join(h.app.Config.DataDir, "tempano.db*"))
	for _, file := range files {
		if stored, err := os.ReadFile(file); err != nil || bytes.Contains(stored, []byte(key)) {
			t.Errorf("%s holds the key, or cannot be read: %v", file, err)
		}
	}
	signIn := func(key string) *apptest.Client {
		browser := h.app.Student()
		browser.Post("/instructor/sign-in", "key", key).Want(http.StatusSeeOther)
		browser.Get(h.path).Want(http.StatusOK).Lacks("/settings", "/close")
		return browser
	}
	browser := signIn(key)
	var replaced struct{ Key string }
	h.script.Post(path + "/key").Want(http.StatusOK).Decode(&replaced)
	browser.Get(h.path).Want(http.StatusUnauthorized)
	bearer(h.app, key).Get(h.path).Want(http.StatusUnauthorized)

	browser = signIn(replaced.Key)
	h.script.Post(path + "/revoke").Want(http.StatusSeeOther)
	browser.Get(h.path).Want(http.StatusUnauthorized)
	bearer(h.app, replaced.Key).Get(h.path).Want(http.StatusUnauthorized)
}

func TestResendingAnInvitationDoesNotUndoItsRevoking(t *testing.T) {
	h := startHomework(t, "open")
	once := h.script.With("Idempotency-Key", "1")
	key, path := invite(once, h.path, "assistant")
	h.script.Post(path + "/revoke").Want(http.StatusSeeOther)
	once.Post(h.path+"/staff", "name", "Luis", "role", "assistant").Want(http.StatusConflict, "key_gone")
	bearer(h.app, key).Get(h.path).Want(http.StatusUnauthorized)
}
