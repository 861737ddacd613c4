package ww2_test

import (
	"testing"

	"arbitro/rules"
)

func TestNoObjectiveOrBridgeIsLaidAtTheEdge(t *testing.T) {
	const least = 4 // centimetres
	for _, settings := range []string{"", "distances=centres"} {
		r := configured(t, settings)
		for _, scenario := range r.Scenarios() {
			for seed := range 120 {
				order := rules.Order{Scenario: scenario.ID, Deployment: scenario.Deployments[seed%len(scenario.Deployments)], Inland: true}
				layout, err := r.Lay(order, seeded(seed))
				if review := r.Review(layout); err != nil || len(review.Breaches) > 0 || !review.Fair() {
					t.Fatalf("%s, seed %d: %v, %+v", scenario.ID, seed, err, review)
				}
				plan := r.Plan(layout)
				for _, p := range layout.Pieces {
					if p.Kind == plan.Own && min(p.X, p.Y, plan.W-p.X-p.W, plan.H-p.Y-p.H) < least {
						t.Fatalf("%s with %q, seed %d: %+v", scenario.ID, settings, seed, p)
					}
				}
			}
		}
	}
}
