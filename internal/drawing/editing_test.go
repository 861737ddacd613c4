package drawing_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arbitro/internal/drawing"
	"arbitro/internal/i18n"
	"arbitro/rules"
)

func TestABrokenDistanceIsMeasuredOnceAndInRed(t *testing.T) {
	_, terrain := terrain(t)
	layout, err := terrain.Lay(rules.Order{Scenario: "village", Deployment: rules.Horizontal}, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	layout.Pieces = layout.Pieces[:1]
	layout.Pieces[0].X, layout.Pieces[0].Y = 57, 21.5
	d := drawing.Editing(terrain.Plan(layout), i18n.For(i18n.Italian), 0, terrain.Review(layout).Breaches)
	plates := map[drawing.Ink][]string{}
	for i, shape := range d.Shapes {
		if plate, ok := shape.(drawing.Rect); ok && (plate.Fill == drawing.Alarm || plate.Fill == drawing.Chosen) {
			plates[plate.Fill] = append(plates[plate.Fill], d.Shapes[i+1].(drawing.Text).Text)
		}
	}
	if !slices.Equal(plates[drawing.Alarm], []string{"21,5"}) || !slices.Equal(plates[drawing.Chosen], []string{"57"}) {
		t.Errorf("the figures are %v", plates)
	}
}

func TestADieHasAsManyPipsAsItsFace(t *testing.T) {
	for face := 1; face <= 6; face++ {
		pips := map[drawing.Shape]bool{}
		for _, shape := range drawing.Die(face).Shapes[1:] {
			pips[shape] = true
		}
		if len(pips) != face {
			t.Errorf("the %d has %d", face, len(pips))
		}
	}
}
