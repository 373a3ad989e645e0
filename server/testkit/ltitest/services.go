package ltitest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The paths of the platform's services.
const (
	LineItemPath = "/lineitems/1/lineitem"
	ScoresPath   = LineItemPath + "/scores"
	MembersPath  = "/members"
)

// Score is a score that the platform has taken.
type Score struct {
	UserID, ActivityProgress, GradingProgress string
	ScoreGiven, ScoreMaximum                  float64
	Timestamp                                 time.Time
	Submission                                struct{ SubmittedAt time.Time }
}

type gradebook struct {
	lineItem Claims
	members  []Claims
	scores   []Score
	// tokenSeries begins every access token that is still good.
	tokenSeries int
}

// LineItem is the URL of the platform's one line item. It has a query, as Moodle's do.
func (p *Platform) LineItem() string { return p.URL + LineItemPath + "?type_id=" + Deployment }

// SetLineItem replaces what the platform says of its line item.
func (p *Platform) SetLineItem(item Claims) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lineItem = item
}

// SetMembers replaces the roster, which comes two members a page, and returns the claim that offers it.
func (p *Platform) SetMembers(members ...Claims) Claims {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.members = members
	return Claims{NRPS + "claim/namesroleservice": Claims{"context_memberships_url": p.URL + MembersPath}}
}

// EndTokens makes the access tokens that were given until now useless.
func (p *Platform) EndTokens() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tokenSeries++
}

// Scores lists the scores that were taken, in order.
func (p *Platform) Scores() []Score {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.scores)
}

// Marks is Scores as text, such as "ana 2.5/10, beto 10/10".
func (p *Platform) Marks() string {
	var marks []string
	for _, s := range p.Scores() {
		marks = append(marks, fmt.Sprintf("%s %g/%g", s.UserID, s.ScoreGiven, s.ScoreMaximum))
	}
	return strings.Join(marks, ", ")
}

func (p *Platform) serveToken(w http.ResponseWriter, r *http.Request) {
	claims := p.FromTool(r.PostFormValue("client_assertion"), p.TokenOrigin+"/token")
	if claims["sub"] != ClientID || r.PostFormValue("grant_type") != "client_credentials" ||
		r.PostFormValue("client_assertion_type") != "urn:ietf:params:oauth:client-assertion-type:jwt-bearer" {
		http.Error(w, `{"error": "invalid_request"}`, http.StatusBadRequest)
		return
	}
	reply(w, Claims{"access_token": fmt.Sprint(p.tokenSeries, r.PostFormValue("scope")), "token_type": "Bearer", "expires_in": 3600})
}

func (p *Platform) gradebookRoutes(mux *http.ServeMux) {
	handle := func(pattern, scope string, serve http.HandlerFunc) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "Bearer "+fmt.Sprint(p.tokenSeries, scope) {
				http.Error(w, "", http.StatusUnauthorized)
				return
			}
			serve(w, r)
		})
	}
	handle("GET "+LineItemPath, AGS+"scope/lineitem.readonly", func(w http.ResponseWriter, _ *http.Request) { reply(w, p.lineItem) })
	handle("POST "+ScoresPath, AGS+"scope/score", p.takeScore)
	handle("GET "+MembersPath, NRPS+"scope/contextmembership.readonly", p.listMembers)
}

// TakeScore is the handler of ScoresPath, for an override that lets a score through.
func (p *Platform) TakeScore(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.takeScore(w, r)
}

// takeScore compares whole seconds, as Moodle does.
func (p *Platform) takeScore(w http.ResponseWriter, r *http.Request) {
	var score Score
	switch {
	case json.NewDecoder(r.Body).Decode(&score) != nil, r.FormValue("type_id") != Deployment,
		r.Header.Get("Content-Type") != "application/vnd.ims.lis.v1.score+json", score.GradingProgress != "FullyGraded":
		http.Error(w, "Incorrect score received", http.StatusBadRequest)
	case slices.ContainsFunc(p.scores, func(s Score) bool { return s.UserID == score.UserID && s.Timestamp.Unix() >= score.Timestamp.Unix() }):
		http.Error(w, "There is a later score", http.StatusConflict)
	default:
		p.scores = append(p.scores, score)
	}
}

func (p *Platform) listMembers(w http.ResponseWriter, r *http.Request) {
	from, _ := strconv.Atoi(r.FormValue("from")) // the first page has none
	end := min(from+2, len(p.members))
	if end < len(p.members) {
		w.Header().Set("Link", fmt.Sprintf(`<%s>; rel="first", <%[1]s?from=%d>; rel="next"`, p.URL+MembersPath, end))
	}
	reply(w, Claims{"members": append([]Claims{}, p.members[from:end]...)})
}
