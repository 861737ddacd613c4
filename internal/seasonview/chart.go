package seasonview

import (
	"math"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/season"
)

// Chart is a rating from game to game, for any painter. Its plot is a square of side 1, whose origin is
// at the top left.
type Chart struct {
	Title  string
	Line   []Spot // the first rating, and then one for each game
	Marks  []Spot // those of Line at which an event ended
	Levels []Level
}

// Spot is a point of the plot.
type Spot struct{ X, Y float64 }

// Level is a line across the plot at a round figure.
type Level struct {
	Y     float64
	Label string
}

func (p *Presenter) chart(meetings []season.Meeting) *Chart {
	ratings := []float64{p.ranking.Settings().FirstRating()}
	for _, m := range meetings {
		ratings = append(ratings, m.Rating)
	}
	step := roundStep(slices.Max(ratings) - slices.Min(ratings))
	low := math.Floor(slices.Min(ratings)/step) * step
	high := max(math.Ceil(slices.Max(ratings)/step)*step, low+step)
	y := func(rating float64) float64 { return (high - rating) / (high - low) }

	title := msg.Key("season.chart").Count(len(meetings)).Str("From", p.rating(ratings[0])).Str("To", p.rating(ratings[len(meetings)]))
	c := &Chart{Title: p.say.Text(title)}
	for level := low; level <= high; level += step {
		c.Levels = append(c.Levels, Level{y(level), p.rating(level)})
	}
	for i, rating := range ratings {
		c.Line = append(c.Line, Spot{float64(i) / float64(len(meetings)), y(rating)})
		if i == len(meetings) || i > 0 && meetings[i].Event != meetings[i-1].Event {
			c.Marks = append(c.Marks, c.Line[i])
		}
	}
	return c
}

// roundStep returns the least of 10, 20, 50, 100… of which three cover a span.
func roundStep(span float64) float64 {
	for power := 10.0; ; power *= 10 {
		for _, digit := range []float64{1, 2, 5} {
			if 3*digit*power >= span {
				return digit * power
			}
		}
	}
}
