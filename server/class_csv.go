package server

import (
	"bytes"
	"encoding/csv"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"tempano/lessons"
	"tempano/server/internal/store"
	"tempano/views"
)

// formulaStart finds where a spreadsheet could begin a formula: at the start of
// a cell, or after the separator of another locale, where it would cut the cell.
var formulaStart = regexp.MustCompile(`(^|[,;])([ "]*[=+\-@＝＋－＠])`)

// csvColumn is one column of progress.csv. Its cell is a function of the row.
type csvColumn struct {
	name string
	cell func(views.BoardRow) string
}

func downloadProgress(v *visit, class store.Class) error {
	table, err := v.progressTable(class)
	if err != nil {
		return err
	}
	// Without the byte order mark, Excel reads accents in the system's code page.
	file := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(file)
	if writer.UseCRLF = true; v.QueryParam("separator") == "semicolon" {
		writer.Comma = ';'
	}
	if err := writer.WriteAll(table); err != nil {
		return err
	}
	v.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="progress.csv"`)
	return v.Blob(http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
}

func (v *visit) progressTable(class store.Class) ([][]string, error) {
	members, err := v.roster(class)
	if err != nil {
		return nil, err
	}
	table := [][]string{{"name", "member", "joined_at"}}
	for _, m := range members {
		table = append(table, []string{asText(m.Name), strconv.Itoa(m.ID), m.JoinedAt.UTC().Format(time.RFC3339)})
	}
	for _, lesson := range v.lessonsAmong(class.Lessons) {
		rows, err := v.boardRows(class, members, lesson)
		if err != nil {
			return nil, err
		}
		for _, column := range v.csvColumns(lesson) {
			table[0] = append(table[0], lesson.ID+"."+column.name)
			for i, row := range rows {
				table[i+1] = append(table[i+1], asText(column.cell(row)))
			}
		}
	}
	return table, nil
}

func (v *visit) csvColumns(lesson *lessons.Lesson) []csvColumn {
	_, total := lesson.Tally(nil)
	columns := []csvColumn{
		{"done", func(row views.BoardRow) string { done, _ := lesson.Tally(row.Progress); return strconv.Itoa(done) }},
		{"total", func(views.BoardRow) string { return strconv.Itoa(total) }},
	}
	add := func(item string, kind lessons.MarkKind, wanted bool) {
		if wanted {
			columns = append(columns, csvColumn{item + "." + string(kind), func(row views.BoardRow) string { return row.Progress.Get(item, kind) }})
		}
	}
	for _, item := range lesson.Items() {
		add(item.ID, lessons.Done, true)
		add(item.ID, lessons.FirstAnswer, item.Prediction != nil)
		i := lessons.Index(lesson.Exercises, item.ID)
		if i < 0 {
			continue
		}
		columns = append(columns, csvColumn{item.ID + ".stuck", func(row views.BoardRow) string {
			if obstacle, stuck := row.Obstacles[item.ID]; stuck {
				return obstacle.Text(v.t)
			}
			return ""
		}})
		add(item.ID, lessons.Revealed, true)
		add(item.ID, lessons.BestScore, lesson.Exercises[i].Scored)
		add(item.ID, lessons.Written, lesson.Text(v.t.Language()).Sections[item.ID].Write != "")
	}
	return columns
}

// asText puts a cell on one line, and an apostrophe before what could be a formula.
func asText(cell string) string {
	return formulaStart.ReplaceAllString(strings.Join(strings.Fields(cell), " "), "$1'$2")
}
