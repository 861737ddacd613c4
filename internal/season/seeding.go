package season

import (
	"arbitro/internal/formula"
)

// RatingFor returns the whole rating by which a player of an event is seeded, if the season knows them.
func (r *Ranking) RatingFor(name string) (rating int, known bool) {
	row := r.Known(name)
	if row == nil || !r.settings.IsRated() {
		return 0, false
	}
	return max(int(formula.Round(row.Rating)), 1), true
}
