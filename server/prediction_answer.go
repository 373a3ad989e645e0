package server

import (
	"tempano/lessons"
	"tempano/views"
)

func answerPrediction(v *visit) error {
	lesson, item, err := findItem(v, (*lessons.Lesson).Items)
	if err != nil {
		return err
	}
	option := v.FormValue("option")
	if !item.Prediction.Has(option) {
		return errBadRequest
	}
	err = v.mark(lesson,
		lessons.Mark{Item: item.ID, Kind: lessons.Answer, Value: option},
		lessons.Mark{Item: item.ID, Kind: lessons.FirstAnswer, Value: option})
	if err != nil {
		return err
	}
	return v.updated(itemPage(lesson, item.ID), func() ([]views.Region, error) {
		view := v.lessonView(lesson)
		verdict := v.t.Text(views.PredictionVerdict(option == item.Prediction.Answer))
		reply := view.Text.Sections[item.ID].Options[option].Reply.Plain()
		return []views.Region{view.PredictionRegion(item), views.Announcement(verdict + " " + reply)}, nil
	})
}
