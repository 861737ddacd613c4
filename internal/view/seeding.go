package view

import (
	"slices"

	"arbitro/tournament"
)

// HasRatings reports whether ratings are worth a column: the draw goes by them, or somebody has one.
func (r *Presenter) HasRatings() bool {
	return r.event.Settings().GoesByRating() || slices.ContainsFunc(r.event.Players(), func(p tournament.Player) bool { return p.Rating != 0 })
}
