package desk

import (
	"context"

	"arbitro/internal/msg"
)

// Ratings is whatever can rate players by name, such as a season.
type Ratings interface {
	RatingFor(name string) (rating int, known bool)
}

// TakeRatings gives each player the rating that is known for them. The others keep what they have.
func (d *Desk) TakeRatings(ctx context.Context, from Ratings) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		var unknown []string
		rated := 0
		for _, p := range e.before.Players() {
			rating, known := from.RatingFor(p.Name)
			switch {
			case p.StandIn:
			case !known:
				unknown = append(unknown, p.Name)
			default:
				rated++
				p.Rating = rating
				if err := e.EditPlayer(p.ID, p.Profile); err != nil {
					return err
				}
			}
		}
		e.Text = msg.Key("log.ratings_taken").Count(rated)
		if len(unknown) > 0 {
			e.Warnings = append(e.Warnings, msg.Key("change.no_rating").With("Names", msg.Few(unknown, msg.Raw)))
		}
		if rated > 0 && !e.Settings().GoesByRating() {
			e.Warnings = append(e.Warnings, msg.Key("change.ratings_unused"))
		}
		return nil
	})
}
