package handlers

import (
	"tempano/sandbox/sql"
	"tempano/server/internal/web"
	"tempano/views/evidence"
	"tempano/views/i18n"
)

// ScriptView is what a script answered, for a page. failure may be nil.
func ScriptView(text string, results []sql.Result, failure *sql.Failure) *evidence.Script {
	script := &evidence.Script{Text: text}
	for _, result := range results {
		answer := evidence.Answer{Statement: result.Text, Rows: result.Rows}
		for _, column := range result.Columns {
			answer.Columns = append(answer.Columns, evidence.AnswerColumn{Name: column.Name, Type: column.Type})
		}
		for _, read := range result.Reads {
			answer.Reads = append(answer.Reads, evidence.Read{Table: read.Table, Opened: len(read.Scan.Opened), Skipped: len(read.Scan.Skipped), Unneeded: read.Scan.Unneeded})
		}
		script.Answers = append(script.Answers, answer)
	}
	if failure != nil {
		script.Failure = &evidence.Failure{Line: failure.Line, Column: failure.Column, Refusal: failure.Refusal}
	}
	return script
}

// SQLJSON is what a script answered, for a program. A failure adds ErrorJSON's keys and its place.
type SQLJSON struct {
	*web.ErrorJSON
	Line      int          `json:"line,omitempty"`
	Column    int          `json:"column,omitempty"`
	Results   []sql.Result `json:"results"`
	Namespace string       `json:"namespace"`
}

// NewSQLJSON has its own list of the results, in which no list of columns is null.
func NewSQLJSON(t *i18n.Translator, ran sql.Outcome) SQLJSON {
	reply := SQLJSON{Results: make([]sql.Result, len(ran.Results)), Namespace: ran.Namespace}
	for i, result := range ran.Results {
		reply.Results[i] = sql.Result{Columns: append([]sql.Column{}, result.Columns...), Rows: result.Rows}
	}
	if failure := ran.Failure; failure != nil {
		reply.ErrorJSON, reply.Line, reply.Column = new(web.RefusalJSON(t, failure.Refusal)), failure.Line, failure.Column
	}
	return reply
}
