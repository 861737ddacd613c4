package view

import (
	"arbitro/tournament"
)

// Reasons is the answer to "why this game?".
type Reasons struct {
	Reasons []string `json:"reasons"`
}

// Why explains a player's game or bye in a round.
func (r *Presenter) Why(round int, id tournament.PlayerID) (Reasons, error) {
	reasons, err := r.event.Why(round, id)
	return Reasons{r.say.Texts(reasons)}, err
}
