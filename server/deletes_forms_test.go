package server_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestABlankFormOfRowsOrLayoutHasNoCode(t *testing.T) {
	student := inEnglish(t)
	student.PostJSON("/lab/ops", `{"op":"add_column","name":"order_id","type":"int"}`).Want(http.StatusOK)
	for _, kind := range []string{"update", "set_properties", "set_sort_order", "generate_orders"} {
		if form := student.HTMX().Get("/lab/form?op=" + kind); form.Find(".op-form .code.pending").Length() != 1 {
			t.Errorf("%s: a blank form shows %q", kind, form.Text(".op-form"))
		}
	}
}

func TestAnUpdateCallsNoBoxRequired(t *testing.T) {
	student := inEnglish(t)
	student.HTMX().Get("/lab/form?op=append").Want(http.StatusOK, "· required")
	student.HTMX().Get("/lab/form?op=update").Want(http.StatusOK).Lacks("· required")
}

func TestRefusalsOfLayoutOpsNameTheirCause(t *testing.T) {
	student := inEnglish(t)
	for op, want := range map[string]string{
		`{"op":"scan","where":"_pos = 1","with":["_pos"]}`:              "which is a metadata column",
		`{"op":"delete","where":"NOT _row_id = 1"}`:                     "which is a metadata column",
		`{"op":"scan","where":"_row = 1"}`:                              "There is no column named",
		`{"op":"compact","options":{"target-file-size-bytes":"6.000"}}`: "1, 2, 3, …",
	} {
		student.PostJSON("/lab/ops", op).Want(http.StatusUnprocessableEntity, want)
	}
}

func TestAGoalNamesItsTableAmongThree(t *testing.T) {
	const count = "/lessons/row-deletes/exercises/count"
	student := inEnglish(t)
	student.Post(count+"/ops", "op", "scan", "table", "kiosko.orders_cow")
	if goals := student.Get(count).Text(".goals"); !strings.Contains(goals, "kiosko.orders_mor") {
		t.Errorf("after a read of another table, the goals are %q", goals)
	}
}

func TestTheStreamsTwoDeleteFilesHaveOneFingerprint(t *testing.T) {
	student := inEnglish(t)
	student.RunSteps("change-streams", "stream", "later", "again")
	if files := student.State("/lessons/change-streams").LiveDeletes(); len(files) != 2 || files[0].SHA256 != files[1].SHA256 {
		t.Errorf("the delete files are %v", files)
	}
}
