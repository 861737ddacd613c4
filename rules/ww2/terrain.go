package ww2

import (
	"math/rand/v2"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
)

func (g *game) Lay(order rules.Order, rng *rand.Rand) (rules.Layout, error) {
	m, err := g.mission(order.Scenario)
	if err != nil {
		return rules.Layout{}, err
	}
	if wrong := m.checkDeployment(order.Deployment); !wrong.IsZero() {
		return rules.Layout{}, msg.Invalid(wrong)
	}
	if order.Turned && m.Placing.Kind == field.Bridge {
		return m.layTurned(order, rng)
	}
	return m.ground.Lay(order, rng)
}

// layTurned lays a river that runs from one army to the other. Such a table is one made for the
// other deployment, so it takes some tries to find one that is fair for this one too.
func (m *mission) layTurned(order rules.Order, rng *rand.Rand) (layout rules.Layout, err error) {
	const tries = 400
	crossed := order
	crossed.Deployment = rules.Vertical
	if order.Deployment == rules.Vertical {
		crossed.Deployment = rules.Horizontal
	}
	for range tries {
		layout, err = m.ground.Lay(crossed, rng)
		if err != nil {
			break
		}
		layout.Deployment = order.Deployment
		if m.ground.Review(layout).Fair() {
			break
		}
	}
	return layout, err
}

func (m *mission) checkDeployment(d rules.Deployment) msg.Text {
	if slices.Contains(m.Deployments, d) {
		return msg.Text{}
	}
	return msg.Key("ww2.breach.deployment").With("Scenario", m.Name).Str("Value", string(d)).With("Choices", msg.AnyOf(m.Deployments))
}

func (g *game) Plan(l rules.Layout) rules.Plan {
	m, err := g.mission(l.Scenario)
	if err != nil { // the pieces can still be drawn, and Review says what is wrong
		return field.NewGround(field.Brief{Kinds: g.kinds}).Plan(l)
	}
	plan := m.ground.Plan(l)
	plan.Placing = m.placingRule()
	if m.Placing.Kind == field.Bridge {
		plan.Turn = msg.Key("ww2.turn_river")
		plan.Turned = slices.ContainsFunc(l.Pieces, func(p rules.Piece) bool {
			return p.Kind == field.River && (p.H > p.W) == (l.Deployment == rules.Horizontal)
		})
	}
	return plan
}

func (g *game) Review(l rules.Layout) rules.Review {
	m, err := g.mission(l.Scenario)
	if err != nil {
		return rules.Review{Breaches: []rules.Breach{{Text: msg.TextOf(err)}}}
	}
	review := m.ground.Review(l)
	if wrong := m.checkDeployment(l.Deployment); !wrong.IsZero() {
		review.Breaches = append(review.Breaches, rules.Breach{Text: wrong})
	}
	return review
}

func (g *game) Kinds() []rules.Kind {
	kinds := make([]rules.Kind, len(g.kinds))
	for i, k := range g.kinds {
		kinds[i] = rules.Kind{ID: k.ID, Name: k.Name, W: k.W.InCm(), H: k.H.InCm(), Ordinary: k.Ordinary, Stock: k.Stock}
	}
	return kinds
}
