package calc

import (
	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
)

// Control asks who controls a country.
type Control struct {
	Country   board.Country `json:"country"`
	Influence board.Board   `json:"influence"`
}

// ControlAnswer answers Control.
type ControlAnswer struct {
	Workings
	Controller *board.Side `json:"controller"`
	Needs      board.Pair  `json:"needs"` // the influence that each side must add to control it
}

// Answer implements Question.
func (q Control) Answer() (Answer, error) {
	held, stability := q.Influence[q.Country], q.Country.Stability()
	var a ControlAnswer
	a.Verdict = msg.Key("twilight.control.nobody").With("Country", q.Country.Name())
	a.note(standing(q.Country, held), msg.Key("twilight.control.rule").Int("Stability", stability))
	for _, s := range board.Sides() {
		if q.Influence.Controls(s, q.Country) {
			a.Controller = &s
			a.Verdict = msg.Key("twilight.control.held").With("Country", q.Country.Name()).With("Side", s.Name())
			continue
		}
		a.Needs[s] = stability + held[s.Enemy()] - held[s]
		a.note(msg.Key("twilight.control.needs").With("Side", s.Name()).Int("More", a.Needs[s]))
	}
	return a, nil
}
