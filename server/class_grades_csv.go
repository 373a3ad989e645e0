package server

import (
	"regexp"
	"strings"

	"tempano/lessons/grading"
	"tempano/server/internal/classroom"
	"tempano/server/internal/store"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
)

// plainID matches the ids that can safely stand between a formula's quotes. They
// include all that a spreadsheet would take for a number or a date.
var plainID = regexp.MustCompile(`^[\w][\w ./:%+-]*$`)

// downloadGrades writes grades.csv. "for=moodle" leaves out the students whom a
// gradebook cannot tell apart, and "for=excel" keeps ids such as 007 as text.
func (h gradebookHandlers) downloadGrades(r *web.Request, class store.Class) error {
	assignments, err := h.gradebook.Assignments(r.Context(), class)
	if err != nil {
		return err
	}
	attendance, err := h.class.classes.Attendance(r.Context(), class)
	if err != nil {
		return err
	}
	members := attendance.WithoutIDFirst()
	if r.Query("for") == "moodle" {
		members = attendance.Identified()
	}
	rows, err := h.gradebook.Grades(r.Context(), members, assignments...)
	if err != nil {
		return err
	}
	header := []string{"student_id", "name"}
	for _, a := range assignments {
		header = append(header, asText(a.Title))
	}
	table := [][]string{append(header, "total")}
	for _, row := range rows {
		table = append(table, gradeCells(r, row))
	}
	return downloadCSV(r, "grades.csv", table)
}

func gradeCells(r *web.Request, row classroom.GradeRow) []string {
	number := func(points float64) string {
		if bySemicolons(r) {
			return strings.Replace(classview.Points(points), ".", ",", 1)
		}
		return classview.Points(points)
	}
	cells := []string{asText(row.StudentID), asText(row.Name)}
	if r.Query("for") == "excel" && plainID.MatchString(row.StudentID) {
		cells[0] = `="` + row.StudentID + `"`
	}
	for _, standing := range row.Standings {
		cells = append(cells, number(standing.Mark))
	}
	return append(cells, number(grading.Total(row.Standings)))
}
