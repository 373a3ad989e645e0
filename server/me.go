package server

import (
	"context"
	"net/http"

	"tempano/views"
)

func showMe(v *visit) error {
	return v.render(http.StatusOK, views.MePage(views.Me{Life: v.config.ProgressLife, Deleted: v.QueryParams().Has("deleted")}))
}

func deleteMe(v *visit) error {
	if err := v.deleteStudent(v.student); err != nil {
		return err
	}
	v.setCookie(sessionCookie, newToken())
	return v.seeOther(views.WithQuery(views.MePath, "deleted", true))
}

func (v *visit) deleteStudent(student string) error {
	ctx := context.WithoutCancel(v.ctx())
	if err := v.store.DeleteStudent(ctx, student); err != nil {
		return err
	}
	return v.workspaces.Forget(ctx, student)
}
