package classroom

import (
	"net/http"

	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

// staffHandlers serve a class's staff or, where a route names no class, the server's.
type staffHandlers struct {
	class      classHandlers
	team       *classroom.Team
	instructor *identity.Instructor
}

func (h staffHandlers) showStaff(r *web.Request, a access) error {
	return h.renderStaff(r, a, classview.Team{}, nil)
}

func (h staffHandlers) renderStaff(r *web.Request, a access, view classview.Team, failure error) error {
	status, problem, err := handlers.FormProblem(r, failure)
	if err != nil {
		return err
	}
	people, err := h.team.Of(r.Context(), a.class.Code)
	if err != nil {
		return err
	}
	classes, err := h.class.classes.All(r.Context(), a.who)
	if err != nil {
		return err
	}
	for _, person := range people {
		shown := classview.Person{ID: person.ID, Name: person.Name, Role: string(person.Role), Removable: domain.MayAppoint(a.who, person.Role, a.class.Code)}
		for _, class := range classes {
			if domain.May(person, domain.See, class.Code) {
				shown.Classes = append(shown.Classes, class.Name)
			}
		}
		view.People = append(view.People, shown)
	}
	for _, role := range classroom.RolesToInvite(a.who, a.class.Code) {
		view.Roles = append(view.Roles, string(role))
	}
	view.Class, view.Once, view.Problem = h.class.classViewFor(r, a), identity.NewToken(), problem
	view.SignInLink = r.AbsoluteURL(paths.Instructor)
	return r.Render(status, classview.StaffPage(view))
}

func (h staffHandlers) invite(r *web.Request, a access) error {
	request := r.Key()
	person, err := h.team.Invite(r.Context(), a.who, a.class.Code, r.Value("name"), domain.Role(r.Value("role")), request)
	if err != nil {
		return h.renderStaff(r, a, classview.Team{Name: r.Value("name")}, err)
	}
	return h.showKey(r, a, person, request, false)
}

func (h staffHandlers) replaceKey(r *web.Request, a access) error {
	person, err := h.team.Appointee(r.Context(), a.who, a.class.Code, r.Param("staff"))
	if err != nil {
		return err
	}
	return h.showKey(r, a, person, r.Key(), true)
}

// showKey issues a person's key, and shows it for the only time.
func (h staffHandlers) showKey(r *web.Request, a access, person domain.Staff, request string, replace bool) error {
	key, err := h.instructor.IssueKey(r.Context(), person.ID, request, replace)
	if err != nil {
		return h.renderStaff(r, a, classview.Team{}, err)
	}
	if byScript(r) {
		return r.JSON(http.StatusOK, map[string]string{"key": key, "id": person.ID})
	}
	return h.renderStaff(r, a, classview.Team{Key: key, KeyOf: person.Name}, nil)
}

func (h staffHandlers) revoke(r *web.Request, a access) error {
	person, err := h.team.Appointee(r.Context(), a.who, a.class.Code, r.Param("staff"))
	if err != nil {
		return err
	}
	if err := h.team.Revoke(r.Context(), person, a.class.Code); err != nil {
		return err
	}
	return r.SeeOther(paths.Staff(a.class.Code))
}

// byScript reports whether a key should be answered as JSON. Only the site's own
// forms have the field "once".
func byScript(r *web.Request) bool { return r.WantsJSON() || !r.Form().Has("once") }
