package server

import (
	"net/http"

	"tempano/views"
)

func showHome(v *visit) error {
	progress, err := v.allProgress()
	if err != nil {
		return err
	}
	classes, err := v.myClasses()
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, views.HomePage(views.Home{Module: *v.module.Load(), Progress: progress, Classes: classes}))
}
