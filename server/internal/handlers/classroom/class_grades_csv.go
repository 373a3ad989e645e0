package classroom

import (
	"cmp"
	"net/http"
	"regexp"
	"strings"

	"tempano/lessons/grading"
	"tempano/server/domain"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
)

var errUnknownGradesFile = web.Problem{Status: http.StatusBadRequest, Code: "unknown_grades_file"}

// gradesFile is a form of grades.csv: who is in it, and how they are written.
type gradesFile struct {
	people func(domain.Attendance) ([]domain.Member, []domain.Expected)
	table  func(grades) [][]string
}

// gradesFiles has each form by the value of "for".
var gradesFiles = map[string]gradesFile{
	"":       {domain.Attendance.Importable, grades.plain},
	"moodle": {domain.Attendance.Importable, grades.plain},
	"canvas": {domain.Attendance.Importable, grades.forCanvas},
	"all":    {domain.Attendance.Everybody, grades.plain},
	"excel":  {domain.Attendance.Everybody, grades.forExcel},
}

// grades is what any form of grades.csv is written from.
type grades struct {
	assignments []grading.Assignment
	// rows have no standings for those who have no marks.
	rows         []domain.GradeRow
	roster       []domain.Expected
	decimalComma bool
}

func (h gradebookHandlers) downloadGrades(r *web.Request, class domain.Class) error {
	file, known := gradesFiles[r.Query("for")]
	if !known {
		return errUnknownGradesFile
	}
	assignments, err := h.gradebook.Assignments(r.Context(), class)
	if err != nil {
		return err
	}
	attendance, err := h.class.classes.Attendance(r.Context(), class)
	if err != nil {
		return err
	}
	members, unmarked := file.people(attendance)
	rows, err := h.gradebook.Grades(r.Context(), members, assignments...)
	if err != nil {
		return err
	}
	for _, entry := range unmarked {
		var row domain.GradeRow
		row.StudentID, row.Name = entry.StudentID, entry.Name
		rows = append(rows, row)
	}
	return downloadCSV(r, "grades.csv", file.table(grades{assignments, rows, attendance.Expected, bySemicolons(r)}))
}

func (g grades) plain() [][]string {
	table := [][]string{append(g.withTitles("student_id", "name"), "total")}
	for _, row := range g.rows {
		total := ""
		if row.Student != "" {
			total = g.number(grading.Total(row.Standings))
		}
		table = append(table, append(g.withMarks(row, asText(row.StudentID), asText(row.Name)), total))
	}
	return table
}

// plainID matches the ids that can safely stand between a formula's quotes. They
// include all that a spreadsheet would take for a number or a date.
var plainID = regexp.MustCompile(`^[\w][\w ./:%+-]*$`)

// forExcel keeps ids such as 007 as text.
func (g grades) forExcel() [][]string {
	table := g.plain()
	for i, row := range g.rows {
		if plainID.MatchString(row.StudentID) {
			table[i+1][0] = `="` + row.StudentID + `"`
		}
	}
	return table
}

// forCanvas has no total, which Canvas would take for one more assignment. Canvas looks
// for a student by SIS id, by login and then by name, so the id goes under both and the
// name is the roster's. The name that a student typed could be a classmate's.
func (g grades) forCanvas() [][]string {
	points := []string{"Points Possible", "", "", "", ""}
	for _, a := range g.assignments {
		points = append(points, g.number(a.Points))
	}
	names := map[string]string{}
	for _, entry := range g.roster {
		names[entry.StudentID] = entry.Name
	}
	table := [][]string{g.withTitles("Student", "ID", "SIS User ID", "SIS Login ID", "Section"), points}
	for _, row := range g.rows {
		id := asText(row.StudentID)
		table = append(table, g.withMarks(row, cmp.Or(asText(names[row.StudentID]), id), "", id, id, ""))
	}
	return table
}

func (g grades) withTitles(cells ...string) []string {
	for _, a := range g.assignments {
		cells = append(cells, asText(a.Title))
	}
	return cells
}

// withMarks leaves blank the marks that nobody has earned, since a 0 would be a mark.
func (g grades) withMarks(row domain.GradeRow, cells ...string) []string {
	marks := make([]string, len(g.assignments))
	for i, standing := range row.Standings {
		marks[i] = g.number(standing.Mark)
	}
	return append(cells, marks...)
}

func (g grades) number(points float64) string {
	if g.decimalComma {
		return strings.Replace(classview.Points(points), ".", ",", 1)
	}
	return classview.Points(points)
}
