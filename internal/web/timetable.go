package web

import "arbitro/internal/timetable"

type timetableView struct {
	frame
	Lines []timetable.Line
}

func (v *visit) timetable() error {
	return showShared(v, "timetable", "", func() (timetableView, error) {
		return timetableView{v.frame("", v.say.Key("setting.timetable")), v.public.Timetable()}, nil
	})
}
