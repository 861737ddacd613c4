package view

import (
	"time"

	"arbitro/internal/msg"
	"arbitro/internal/timetable"
)

// Timetable returns the plan of the day, if the organiser has given one.
func (r *Presenter) Timetable() []timetable.Line {
	lines, _ := timetable.Read(r.event.Settings().Values["timetable"]) // the event has checked it
	return lines
}

// SuggestedTimetable plans the event's rounds from nine in the morning, for the organiser to correct.
// A round that would end after eight in the evening begins another day.
func (r *Presenter) SuggestedTimetable() []timetable.Line {
	const (
		opening, noon, evening = 9 * 60, 12 * 60, 20 * 60
		checkIn, pause, lunch  = 30, 15, 60
	)
	length := int(r.event.Settings().RoundLength / time.Minute)
	var lines []timetable.Line
	now, day, fed := opening, 1, false
	add := func(what string, minutes int) {
		line := timetable.Line{Time: timetable.Clock(now), What: what}
		if day > 1 {
			line.Day = r.say.Text(msg.Key("timetable.day").Int("Day", day))
		}
		lines, now = append(lines, line), now+minutes
	}
	add(r.say.Key("timetable.check_in"), checkIn)
	for round := 1; round <= r.event.PlannedRounds() && len(lines) < timetable.MostLines-2; round++ {
		if round > 1 && now+length > evening {
			now, day, fed = opening, day+1, false
		}
		if now >= noon-checkIn && !fed {
			add(r.say.Key("timetable.lunch"), lunch)
			fed = true
		}
		title := r.say.Text(msg.Key("timetable.round").Int("Round", round))
		if round > r.event.PlannedMainRounds() {
			title = r.stageTitle(round)
		}
		add(title, length+pause)
	}
	add(r.say.Key("timetable.prizes"), 0)
	return lines
}
