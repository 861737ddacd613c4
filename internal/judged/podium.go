package judged

import (
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// PodiumPlaces is how many places have a step.
const PodiumPlaces = 3

// Step is one place on the podium, and those who share it.
type Step struct {
	Place   int
	Winners []Winner
	Points  int
}

// Podium returns the steps that have somebody on them, from the highest.
func Podium(event *tournament.Event) (steps []Step) {
	for _, row := range Placings(event) {
		if row.Place > PodiumPlaces {
			break
		}
		if len(steps) == 0 || steps[len(steps)-1].Place != row.Place {
			steps = append(steps, Step{Place: row.Place, Points: row.Points})
		}
		step := &steps[len(steps)-1]
		step.Winners = append(step.Winners, row.Winner)
	}
	return steps
}

// PlayerAsWinner names a player as a prize or the podium does.
func PlayerAsWinner(p tournament.Player) Winner {
	return Winner{Name: p.Name, Detail: p.Club, Player: p.ID}
}

// Names lists some winners in a sentence.
func Names(winners []Winner) msg.Text {
	return msg.Few(winners, func(w Winner) msg.Text { return msg.Raw(w.Name) })
}
