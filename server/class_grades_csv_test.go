package server_test

import (
	"net/http"
	"testing"
)

func TestTheDefaultGradesFileHasTheRosterAndNobodyElse(t *testing.T) {
	h := startHomework(t, "open")
	solveExercises(h.join("Ana Rojas"), authorExercise)
	h.join("Visita")
	h.instructor.Upload(h.path+"/roster", "id,apellidos,nombres\nA001,Rojas,Ana\nA002,Paz,Beto\n20250011.0,Soto,Carla\nA004,Vera,Dani\nA005,Ruiz,Eva\n").Want(http.StatusSeeOther)
	solveExercises(h.enrol("Betito", "A0O2"), cityExercise)
	h.enrol("Carla", "20.250.011")
	h.enrol("Dani", "A004")
	h.enrol("Eva", "a004")

	wantSame(t, "the default", h.gradeLines("")[1:],
		[]string{"A001,Ana Rojas,2.5,2.5", "20250011,Carla,0,0", "A002,Paz Beto,,", "A004,Vera Dani,,", "A005,Ruiz Eva,,"})
	wantSame(t, "everybody", h.gradeLines("?for=all")[1:], []string{
		",Visita,0,0", "A001,Ana Rojas,2.5,2.5", "A0O2,Betito,7.5,7.5", "20250011,Carla,0,0", "A004,Dani,0,0", "A004,Eva,0,0", "A002,Paz Beto,,", "A005,Ruiz Eva,,",
	})

	page := h.instructor.Get(h.path + "/assignments")
	wantSame(t, "why each is left out", foldedTexts(page.Find("#unmatched .chip")),
		[]string{"no está en tu lista", "identificador repetido", "identificador repetido", "sin identificador"})
	wantSame(t, "who they may be", foldedTexts(page.Find("[data-likely]")), []string{"Es Paz Beto (A002)", "Es Ruiz Eva (A005)"})
	for i, id := range []string{"A002", "A005"} {
		h.instructor.Submit(page.Find("[data-likely]").Eq(i), "student_id", id).Want(http.StatusSeeOther)
	}
	wantSame(t, "once matched", h.gradeLines("")[1:],
		[]string{"A001,Ana Rojas,2.5,2.5", "A002,Betito,7.5,7.5", "20250011,Carla,0,0", "A004,Dani,0,0", "A005,Eva,0,0"})
}

func TestGradesGoBackToCanvas(t *testing.T) {
	h := startHomework(t, "open")
	h.instructor.Upload(h.path+"/roster", "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n    Points Possible,,,,,5.00\n"+
		"\"Paz, Beto\",42,008,bpaz,S1,\n\"Rojas, Ana\",41,007,arojas,S1,4.00\n\"Student, Test\",99,,4c96f8,S1,\n").Want(http.StatusSeeOther)
	solveExercises(h.enrol("Anita", "007"), authorExercise)
	wantSame(t, "the file", h.gradeLines("?for=canvas"), []string{
		"\uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Tarea", "Points Possible,,,,,10", `"Rojas, Ana",,007,007,,2.5`, `"Paz, Beto",,008,008,,`,
	})
	h.script.Get(h.path+"/grades.csv?for=blackboard").Want(http.StatusBadRequest, "unknown_grades_file")
}

func TestAClassmateWhoTypesAGivenIDKeepsOnlyThemselvesOut(t *testing.T) {
	h := startHomework(t, "open")
	solveExercises(h.join("Ana"), authorExercise)
	h.script.Post(h.path+"/members/1/student-id", "student_id", "007").Want(http.StatusSeeOther)
	h.instructor.Upload(h.path+"/roster", "id,name\n007,Ana Rojas").Want(http.StatusSeeOther)
	h.enrol("Beto", "007").Post("/join/"+h.code, "name", "Alberto").Want(http.StatusSeeOther)
	wantSame(t, "beside a classmate", h.gradeLines("")[1:], []string{"007,Ana,2.5,2.5"})
	wantSame(t, "who is left out", h.instructor.Get(h.path+"/assignments").Find("#unmatched li").Length(), 1)

	h.enrol("Ana R", "007")
	wantSame(t, "beside what may be her other browser", h.gradeLines("")[1:], []string{"007,Ana Rojas,,"})
	h.script.Post(h.path + "/members/1/keep-apart").Want(http.StatusSeeOther)
	wantSame(t, "once the teacher says that it is not", h.gradeLines("")[1:], []string{"007,Ana,2.5,2.5"})
}

func TestATypedIDDoesNotTakeThePlaceOfAStudentMatchedByName(t *testing.T) {
	h := startHomework(t, "open")
	solveExercises(h.join("Ana Rojas"), authorExercise)
	h.instructor.Upload(h.path+"/roster", "id,name\nA001,Ana Rojas").Want(http.StatusSeeOther)
	wantSame(t, "the grid", foldedTexts(h.instructor.Get(h.path).Find("#grid tbody th")), []string{"Ana Rojas A001"})

	solveExercises(h.enrol("Anita", "A001"), cityExercise)
	wantSame(t, "until the teacher decides", h.gradeLines("")[1:], []string{"A001,Ana Rojas,,"})
	h.script.Post(h.path+"/members/1/merge", "with", "2").Want(http.StatusSeeOther)
	wantSame(t, "merged", h.gradeLines("")[1:], []string{"A001,Ana Rojas,10,10"})
}
