package ltitest

import (
	"fmt"
	"html"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"tempano/server/testkit/apptest"
)

// The beginnings of the names of claims and roles.
const (
	LTI  = "https://purl.imsglobal.org/spec/lti/claim/"
	DL   = "https://purl.imsglobal.org/spec/lti-dl/claim/"
	AGS  = "https://purl.imsglobal.org/spec/lti-ags/"
	NRPS = "https://purl.imsglobal.org/spec/lti-nrps/"
	Role = "http://purl.imsglobal.org/vocab/lis/v2/membership"
)

// Claims are some of a launch's claims. One that is nil is left out.
type Claims map[string]any

// With returns the claims with others added, or in their place.
func (c Claims) With(others ...Claims) Claims {
	all := maps.Clone(c)
	for _, more := range others {
		maps.Copy(all, more)
	}
	return all
}

// Person is someone with roles in the course, such as "#Learner".
func Person(subject, name string, roles ...string) Claims {
	for i := range roles {
		roles[i] = Role + roles[i]
	}
	return Claims{"sub": subject, "name": name, LTI + "roles": roles}
}

// Custom gives a launch alternating names and values of custom parameters.
func Custom(pairs ...string) Claims {
	custom := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		custom[pairs[i]] = pairs[i+1]
	}
	return Claims{LTI + "custom": custom}
}

// Graded gives a launch a line item at a URL.
func Graded(lineItem string) Claims {
	return Claims{AGS + "claim/endpoint": Claims{"lineitem": lineItem, "scope": []string{AGS + "scope/score", AGS + "scope/lineitem.readonly"}}}
}

// Picking makes a launch ask for links.
func (p *Platform) Picking(multiple bool) Claims {
	return Claims{LTI + "message_type": "LtiDeepLinkingRequest", LTI + "resource_link": nil, DL + "deep_linking_settings": Claims{
		"deep_link_return_url": p.URL + "/picked", "accept_types": []string{"ltiResourceLink"}, "accept_multiple": multiple, "data": "opaque",
	}}
}

func (p *Platform) complete(nonce string, claims Claims) Claims {
	all := Claims{
		"iss": p.URL, "aud": ClientID, "nonce": nonce, "iat": p.now().Unix(), "exp": p.now().Add(time.Minute).Unix(),
		LTI + "message_type": "LtiResourceLinkRequest", LTI + "version": "1.3.0", LTI + "deployment_id": Deployment,
		LTI + "context": Claims{"id": "course-1", "title": "Datos 101"}, LTI + "resource_link": Claims{"id": "link-1", "title": "Tarea 1"},
	}.With(claims)
	maps.DeleteFunc(all, func(_ string, value any) bool { return value == nil })
	return all
}

// Token returns an id token that a key has signed, by the key's own algorithm.
func (p *Platform) Token(key jose.JSONWebKey, nonce string, claims Claims) (token string) {
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.SignatureAlgorithm(key.Algorithm), Key: key}, nil)
	if err == nil {
		token, err = jwt.Signed(signer).Claims(map[string]any(p.complete(nonce, claims))).Serialize()
	}
	if err != nil {
		p.t.Error(err)
	}
	return token
}

// Login begins a launch in a tab, and returns what the tool asks of the platform.
func (p *Platform) Login(tab *apptest.Client) url.Values {
	p.t.Helper()
	reply := crossSite(tab).Post("/lti/login", "iss", p.URL, "client_id", ClientID, "login_hint", "hint", "lti_message_hint", "a b&c").Want(http.StatusFound)
	asked, err := url.Parse(reply.Header.Get("Location"))
	if err != nil {
		p.t.Fatal(err)
	}
	return asked.Query()
}

// Answer posts an id token as the platform's page does, and follows the tool's redirects.
func Answer(tab *apptest.Client, state, token string) apptest.Reply {
	reply := crossSite(tab).Post("/lti/launch", "state", state, "id_token", token)
	for reply.Status == http.StatusSeeOther {
		reply = tab.Get(reply.Header.Get("Location"))
	}
	return reply
}

func crossSite(tab *apptest.Client) *apptest.Client { return tab.With("Sec-Fetch-Site", "cross-site") }

// Launch makes a whole launch in a tab, and returns the page that it ends on.
func (p *Platform) Launch(tab *apptest.Client, claims Claims) apptest.Reply {
	p.t.Helper()
	asked := p.Login(tab)
	p.mu.Lock()
	key := p.key
	p.mu.Unlock()
	return Answer(tab, asked.Get("state"), p.Token(key, asked.Get("nonce"), claims))
}

// browser is what a real browser needs of the platform.
type browser struct{ launches []Claims }

// CoursePage returns the URL of a page that makes a launch in a frame. With "&sandbox=true",
// that frame is sandboxed.
func (p *Platform) CoursePage(claims Claims) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.launches = append(p.launches, claims)
	return p.URL + "/course?launch=" + strconv.Itoa(len(p.launches)-1)
}

func (p *Platform) browserRoutes(mux *http.ServeMux) {
	mux.HandleFunc("GET /course", func(w http.ResponseWriter, r *http.Request) {
		sandbox := ""
		if r.FormValue("sandbox") != "" {
			sandbox = `sandbox="allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox"`
		}
		fmt.Fprintf(w, `<!DOCTYPE html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin:0">`+
			`<iframe id="tool" name="tool" %s style="display:block;width:100%%;height:100vh;border:0"></iframe>%s`,
			sandbox, posting(p.app.URL+"/lti/login", "tool", "iss", p.URL, "login_hint", r.FormValue("launch")))
	})
	mux.HandleFunc("GET /auth", func(w http.ResponseWriter, r *http.Request) {
		launch, _ := strconv.Atoi(r.FormValue("login_hint")) // CoursePage wrote it
		token := p.Token(p.key, r.FormValue("nonce"), p.launches[launch])
		fmt.Fprint(w, `<!DOCTYPE html><link rel="icon" href="data:,">`, posting(r.FormValue("redirect_uri"), "_self", "state", r.FormValue("state"), "id_token", token))
	})
	mux.HandleFunc("POST /picked", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `<!DOCTYPE html><p id="picked">%s`, html.EscapeString(fmt.Sprint(p.FromTool(r.FormValue("JWT"), p.URL)[DL+"content_items"])))
	})
}

// posting is a form that sends itself.
func posting(action, target string, fields ...string) string {
	form := fmt.Sprintf(`<form method="post" action="%s" target="%s">`, html.EscapeString(action), html.EscapeString(target))
	for i := 0; i < len(fields); i += 2 {
		form += fmt.Sprintf(`<input type="hidden" name="%s" value="%s">`, fields[i], html.EscapeString(fields[i+1]))
	}
	return form + `</form><script>document.forms[0].submit()</script>`
}
