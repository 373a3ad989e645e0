package lti

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"tempano/server/domain"
	"tempano/server/internal/identity"
)

const (
	invitationName = "invitation"
	// InvitationLife is long enough to reach a platform's administrator by email.
	InvitationLife = 7 * 24 * time.Hour

	toolConfiguration = "https://purl.imsglobal.org/spec/lti-tool-configuration"
)

// Invitation returns the code with which one platform may register itself.
func (t *Tool) Invitation(ctx context.Context) (string, error) {
	t.registering.Lock()
	defer t.registering.Unlock()
	code, err := t.store.ToolSecret(ctx, invitationName)
	if err == nil && code == nil {
		code = []byte(identity.NewToken())
		err = t.store.SetToolSecret(ctx, invitationName, code, InvitationLife)
	}
	return string(code), err
}

// Application is what a platform brings to the tool's registration link.
type Application struct {
	Invitation       string
	ConfigurationURL string
	Token            string
	// Site is the page that shows the link in a frame, or "".
	Site string
}

// RegisterInvited carries out LTI's dynamic registration, and spends the invitation. Without
// a current one, it contacts nobody.
func (t *Tool) RegisterInvited(ctx context.Context, a Application, own Addresses) (p domain.Platform, err error) {
	if err := t.checkInvitation(ctx, a.Invitation); err != nil {
		return p, err
	}
	if a.ConfigurationURL == "" {
		return p, refuse(Incomplete, "openid_configuration")
	}
	if p, err = t.apply(ctx, a, own); err != nil {
		return p, refuse(NotRegistered, err.Error())
	}
	if site := domain.SecureOrigin(a.Site); site != "" && !p.Owns(site) {
		p.Sites = []string{site}
	}
	t.registering.Lock()
	defer t.registering.Unlock()
	// Another platform may have spent it meanwhile.
	if err := t.checkInvitation(ctx, a.Invitation); err != nil {
		return p, err
	}
	if p, err = t.register(ctx, p); err != nil {
		return p, err
	}
	return p, t.store.SetToolSecret(ctx, invitationName, nil, 0)
}

func (t *Tool) checkInvitation(ctx context.Context, given string) error {
	code, err := t.store.ToolSecret(ctx, invitationName)
	if err == nil && (code == nil || subtle.ConstantTimeCompare(code, []byte(given)) == 0) {
		return refuse(BadInvitation, "")
	}
	return err
}

// apply reads a platform's configuration, and tells it the tool's.
func (t *Tool) apply(ctx context.Context, a Application, own Addresses) (p domain.Platform, err error) {
	var offered struct {
		Issuer       string `json:"issuer"`
		Auth         string `json:"authorization_endpoint"`
		Token        string `json:"token_endpoint"`
		Keys         string `json:"jwks_uri"`
		Registration string `json:"registration_endpoint"`
	}
	asked := domain.Platform{Issuer: a.ConfigurationURL}
	if _, err := t.call(ctx, asked, request{method: http.MethodGet, url: a.ConfigurationURL, accept: jsonType, bearer: a.Token}, &offered); err != nil {
		return p, err
	}
	// Otherwise one platform could claim another's issuer, and launch as any of its people.
	if !asked.Owns(offered.Issuer) {
		return p, errors.New("the issuer " + offered.Issuer + " is not at " + domain.SecureOrigin(a.ConfigurationURL))
	}
	p = domain.Platform{Issuer: offered.Issuer, AuthURL: offered.Auth, TokenURL: offered.Token, JWKSURL: offered.Keys}
	if err := p.CheckURLs(); err != nil {
		return p, err
	}
	body, err := description(own)
	if err != nil {
		return p, err
	}
	var granted struct {
		ClientID scalar `json:"client_id"`
		Tool     struct {
			Deployment scalar `json:"deployment_id"`
		} `json:"https://purl.imsglobal.org/spec/lti-tool-configuration"`
	}
	r := request{method: http.MethodPost, url: offered.Registration, accept: jsonType, contentType: jsonType, bearer: a.Token, body: body}
	if _, err := t.call(ctx, p, r, &granted); err != nil {
		return p, err
	}
	p.ClientID, p.Deployments = string(granted.ClientID), strings.Fields(string(granted.Tool.Deployment))
	return p, p.Check()
}

// description asks for people's names and for no email address. Canvas needs its own names
// for the places where a teacher picks lessons, and Moodle ignores them.
func description(own Addresses) ([]byte, error) {
	launch, err := url.Parse(own.Launch)
	if err != nil {
		return nil, err
	}
	const name = "Témpano"
	return json.Marshal(map[string]any{
		"application_type": "web", "response_types": []string{"id_token"}, "grant_types": []string{"implicit", "client_credentials"},
		"client_name": name, "initiate_login_uri": own.Login, "redirect_uris": []string{own.Launch}, "jwks_uri": own.Keys,
		"token_endpoint_auth_method": "private_key_jwt", "scope": strings.Join([]string{scoreScope, readLineItemScope, rosterScope}, " "),
		toolConfiguration: map[string]any{
			"domain": launch.Host, "target_link_uri": own.Launch, "custom_parameters": DueParameters(),
			"claims": []string{"iss", "sub", "name", "given_name", "family_name"},
			"messages": []map[string]any{{
				"type": deepLinkRequest, "target_link_uri": own.Launch, "label": name,
				"placements": []string{"ContentArea", "https://canvas.instructure.com/lti/assignment_selection"},
			}},
		},
	})
}
