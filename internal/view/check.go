package view

import (
	"arbitro/internal/drawing"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/rules"
)

// Check is the verdict on one table's layout.
type Check struct {
	Broken  []string  `json:"broken"` // each rule that it breaks, with the measure
	Fair    bool      `json:"fair"`
	Balance []Balance `json:"balance"`
}

// Balance compares the two sides of a table in one respect.
type Balance struct {
	Name   string        `json:"name"`
	Sides  [2]rules.Side `json:"sides"`
	Values [2]float64    `json:"values"`
	Fair   bool          `json:"fair"`

	Figures string `json:"-"` // "North 840 · South 812"
}

// CheckOf words the review of a layout.
func CheckOf(review rules.Review, say *i18n.Printer) Check {
	check := Check{Broken: []string{}, Fair: review.Fair(), Balance: []Balance{}}
	for _, breach := range review.Breaches {
		check.Broken = append(check.Broken, say.Text(breach.Text))
	}
	for _, m := range review.Balance {
		figure := func(i int) string { return say.Text(m.Sides[i].Name()) + " " + say.Decimal(m.Values[i], 1) }
		check.Balance = append(check.Balance, Balance{say.Text(m.Name), m.Sides, m.Values, m.Fair, Join(figure(0), figure(1))})
	}
	return check
}

// Flaw sums up what is wrong with a layout. It is empty if nothing is.
func Flaw(review rules.Review) msg.Text {
	switch {
	case len(review.Breaches) > 0:
		return msg.Key("tables.broken").Count(len(review.Breaches))
	case !review.Fair():
		return msg.Key("tables.unfair")
	}
	return msg.Text{}
}

// PieceName names one of a plan's pieces by its letter on the drawing: "C · House 2".
func PieceName(plan rules.Plan, piece int, say *i18n.Printer) string {
	p := plan.Pieces[piece]
	name := say.Text(p.Name)
	if p.Objective > 0 {
		name += " " + say.Text(msg.Number(p.Objective))
	}
	return Join(drawing.Tag(piece), name)
}

// Shortages says which pieces the stock lacks to build some layouts, and by how many.
func (r *Presenter) Shortages(layouts []rules.Layout) []string {
	shortages := []string{}
	for _, need := range r.event.Needs(layouts) {
		if need.Short() > 0 {
			shortages = append(shortages, r.say.Text(msg.Key("report.shortage").
				With("Kind", need.Name).Int("Needed", need.Count).Int("Stock", need.Stock).Int("Short", need.Short())))
		}
	}
	return shortages
}
