package view

// Award is a prize that stands apart from the ranking.
type Award struct {
	Title  string `json:"title"`
	Player string `json:"player"`
}

// Awards lists the prizes.
func (r *Presenter) Awards() []Award {
	awards := []Award{}
	for _, a := range r.event.State().Awards {
		awards = append(awards, Award{Title: a.Title, Player: r.name(a.Player)})
	}
	return awards
}
