package classroom

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tempano/lessons"
	"tempano/server/domain"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/i18n"
)

// formulaStart finds where a spreadsheet could begin a formula: at the start of
// a cell, or after the separator of another locale, where it would cut the cell.
var formulaStart = regexp.MustCompile(`(^|[,;])([ "]*[=+\-@＝＋－＠])`)

// csvColumn is one column of progress.csv. Its cell is a function of the row.
type csvColumn struct {
	name string
	cell func(domain.BoardRow) string
}

func (h classHandlers) downloadProgress(r *web.Request, class domain.Class) error {
	table, err := h.progressTable(r, class)
	if err != nil {
		return err
	}
	return downloadCSV(r, "progress.csv", table)
}

// bySemicolons reports whether a file is for a locale whose decimal mark is a comma.
func bySemicolons(r *web.Request) bool { return r.Query("separator") == "semicolon" }

func downloadCSV(r *web.Request, name string, table [][]string) error {
	// Without the byte order mark, Excel reads accents in the system's code page.
	file := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	if bySemicolons(r) {
		writer.Comma = ';'
	}
	if err := writer.WriteAll(table); err != nil {
		return err
	}
	return r.Download(name, "text/csv; charset=utf-8", file.Bytes())
}

func (h classHandlers) progressTable(r *web.Request, class domain.Class) ([][]string, error) {
	members, err := h.classes.Roster(r.Context(), class)
	if err != nil {
		return nil, err
	}
	table := [][]string{{"name", "member", "joined_at"}}
	for _, m := range members {
		table = append(table, []string{asText(m.Name), strconv.Itoa(m.ID), m.JoinedAt.UTC().Format(time.RFC3339)})
	}
	for _, lesson := range h.classes.Lessons(class) {
		rows, err := h.classes.Rows(r.Context(), class, members, lesson)
		if err != nil {
			return nil, err
		}
		for _, column := range csvColumns(r.T, lesson) {
			table[0] = append(table[0], lesson.ID+"."+column.name)
			for i, row := range rows {
				table[i+1] = append(table[i+1], asText(column.cell(row)))
			}
		}
	}
	// These came later, so they go last and move no other column.
	for _, lesson := range h.classes.Lessons(class) {
		times, err := h.classes.DoneTimes(r.Context(), class, lesson)
		if err != nil {
			return nil, err
		}
		table[0] = append(table[0], lesson.ID+".done_at")
		for _, item := range lesson.Items() {
			table[0] = append(table[0], lesson.ID+"."+item.ID+".done_at")
		}
		for i, m := range members {
			table[i+1] = append(table[i+1], doneTimeCells(lesson, times[m.ID])...)
		}
	}
	return table, nil
}

// doneTimeCells says when a lesson was finished, and then when each item was.
func doneTimeCells(lesson *lessons.Lesson, times map[string]time.Time) []string {
	cells := []string{""}
	var last time.Time
	finished := true
	for _, item := range lesson.Items() {
		at, done := times[item.ID]
		cell := ""
		if done {
			cell = at.UTC().Format(time.RFC3339)
		}
		cells = append(cells, cell)
		if optional := lessons.Index(lesson.Mistakes, item.ID) >= 0; optional {
			continue
		}
		finished = finished && done
		if at.After(last) {
			last = at
		}
	}
	if finished && !last.IsZero() {
		cells[0] = last.UTC().Format(time.RFC3339)
	}
	return cells
}

func csvColumns(t *i18n.Translator, lesson *lessons.Lesson) []csvColumn {
	_, total := lesson.Tally(nil)
	columns := []csvColumn{
		{"done", func(row domain.BoardRow) string { done, _ := lesson.Tally(row.Progress); return strconv.Itoa(done) }},
		{"total", func(domain.BoardRow) string { return strconv.Itoa(total) }},
	}
	add := func(item string, kind lessons.FactKind, wanted bool) {
		if wanted {
			columns = append(columns, csvColumn{item + "." + string(kind), func(row domain.BoardRow) string { return row.Progress.Get(item, kind) }})
		}
	}
	for _, item := range lesson.Items() {
		add(item.ID, lessons.Done, true)
		add(item.ID, lessons.FirstAnswer, item.Prediction != nil)
		i := lessons.Index(lesson.Exercises, item.ID)
		if i < 0 {
			continue
		}
		columns = append(columns, csvColumn{item.ID + ".stuck", func(row domain.BoardRow) string {
			if obstacle, stuck := row.Obstacles[item.ID]; stuck {
				return classview.ObstacleText(t, obstacle).String()
			}
			return ""
		}})
		add(item.ID, lessons.Revealed, true)
		add(item.ID, lessons.BestScore, lesson.Exercises[i].Scored)
		add(item.ID, lessons.Written, lesson.Text(t.Language()).Sections[item.ID].Write != "")
	}
	return columns
}

// asText puts a cell on one line, and an apostrophe before what could be a formula.
func asText(cell string) string {
	return formulaStart.ReplaceAllString(strings.Join(strings.Fields(cell), " "), "$1'$2")
}
