package classroom

import (
	"errors"
	"testing"
	"time"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/server/domain"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
)

func TestJoiningAsksWhenItMayBeSomeoneElse(t *testing.T) {
	db, err := store.Open(t.Context(), t.TempDir(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	course := learning.NewCourse(db, nil, sandbox.DefaultLimits())
	module, _ := lessons.Load(lessons.Builtin())
	if err := course.SetLessons(t.Context(), module); err != nil {
		t.Fatal(err)
	}
	classes := NewClasses(db, course, identity.NewSessions(db, nil), 2)
	class, err := classes.Create(t.Context(), domain.Staff{Role: domain.Owner}, domain.Class{Name: "  Datos   I ", Lessons: []string{"add-column"}}, "once")
	if err != nil || class.Name != "Datos I" {
		t.Fatal(class, err)
	}
	for _, join := range []struct {
		who   identity.Session
		typed string
		sure  bool
		want  error
	}{
		{identity.Session{Student: "1"}, "Inés", false, nil},
		{identity.Session{Student: "1", Name: "Inés"}, "Otro", false, ErrNewName},
		{identity.Session{Student: "2"}, " ", true, domain.ErrNameMissing},
		{identity.Session{Student: "2"}, "INES", false, ErrNamesake},
		{identity.Session{Student: "2"}, "INES", true, nil},
		{identity.Session{Student: "3"}, "Otro", false, domain.ErrClassFull},
	} {
		if _, err := classes.Join(t.Context(), join.who, class, join.typed, "", join.sure); !errors.Is(err, join.want) {
			t.Errorf("%+v: %v", join, err)
		}
	}
	members, err := classes.Roster(t.Context(), class)
	if err != nil || len(members) != 2 || !members[0].Namesake || !members[1].Namesake {
		t.Errorf("the roster is %v, %v", members, err)
	}
}
