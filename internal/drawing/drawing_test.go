package drawing_test

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/drawing"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2"
)

func terrain(t *testing.T) (rules.Rules, rules.Terrain) {
	t.Helper()
	r, err := ww2.Game().With(nil)
	if err != nil {
		t.Fatal(err)
	}
	return r, r.(rules.Terrain)
}

// plans lays many tables of every scenario and deployment.
func plans(t *testing.T) (all []rules.Plan) {
	t.Helper()
	r, terrain := terrain(t)
	rng := rand.New(rand.NewPCG(1, 2))
	for _, scenario := range rules.ScenariosOf(r) {
		for i := range 60 {
			layout, err := terrain.Lay(rules.Order{Scenario: scenario.ID, Deployment: scenario.Deployments[i%len(scenario.Deployments)]}, rng)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, terrain.Plan(layout))
		}
	}
	return all
}

func texts(d drawing.Drawing) (all []string) {
	for _, shape := range d.Shapes {
		if text, ok := shape.(drawing.Text); ok {
			all = append(all, text.Text)
		}
	}
	return all
}

func extent(shape drawing.Shape) (left, top, right, bottom float64) {
	switch s := shape.(type) {
	case drawing.Rect:
		return s.X, s.Y, s.X + s.W, s.Y + s.H
	case drawing.Circle:
		return s.X - s.Radius, s.Y - s.Radius, s.X + s.Radius, s.Y + s.Radius
	case drawing.Line:
		return min(s.X1, s.X2), min(s.Y1, s.Y2), max(s.X1, s.X2), max(s.Y1, s.Y2)
	case drawing.Text:
		return s.X, s.Y - s.Size/2, s.X, s.Y + s.Size/2
	}
	panic(shape)
}

func TestEveryPlanStaysInItsBoundsAndIsLightEnoughForTheWindow(t *testing.T) {
	const most = 480
	say := i18n.For(i18n.Italian)
	for i, plan := range plans(t) {
		for o, d := range map[string]drawing.Drawing{
			"thumbnail": drawing.Thumbnail(plan), "symbol": drawing.Symbol(plan.Pieces[i%len(plan.Pieces)].Kind),
			"sheet": drawing.Of(plan, say, drawing.Options{}), "measured": drawing.Of(plan, say, drawing.Options{Measures: true}),
			"editing": drawing.Editing(plan, say, i%len(plan.Pieces), nil),
		} {
			if len(d.Shapes) > most || (o == "thumbnail" && len(texts(d)) > 0) {
				t.Fatalf("%s: %d shapes, with the texts %q", o, len(d.Shapes), texts(d))
			}
			for _, shape := range d.Shapes {
				b := d.Bounds
				if left, top, right, bottom := extent(shape); left < b.X || top < b.Y || right > b.X+b.W || bottom > b.Y+b.H {
					t.Fatalf("%s: %+v is outside %+v", o, shape, b)
				}
			}
		}
	}
}

func TestAPlanNamesItsSizeZonesObjectivesAndKindsAndWithMeasuresEveryPiece(t *testing.T) {
	say := i18n.For(i18n.English)
	for _, plan := range plans(t) {
		want := []string{"180 cm", "120 cm", "N"}
		for _, zone := range plan.Zones {
			want = append(want, say.Text(zone.Side.Name()))
		}
		for i, p := range plan.Pieces {
			want = append(want, say.Text(p.Name), drawing.Tag(i))
			if p.Objective > 0 {
				want = append(want, fmt.Sprint(p.Objective))
			}
		}
		got := texts(drawing.Of(plan, say, drawing.Options{Measures: true}))
		for _, text := range want {
			if !slices.Contains(got, text) {
				t.Fatalf("%q is missing from %q", text, got)
			}
		}
	}
}

func TestEachKindLooksDifferentWithoutColour(t *testing.T) {
	_, terrain := terrain(t)
	kinds := []rules.KindID{"crate", "bunker", "minefield"} // as a scenario file might invent
	for _, kind := range terrain.Kinds() {
		kinds = append(kinds, kind.ID)
	}
	const pitch = 40
	plan := rules.Plan{W: float64(pitch * (len(kinds) + 1)), H: pitch}
	for i, kind := range kinds {
		plan.Pieces = append(plan.Pieces, rules.Placed{Piece: rules.Piece{Kind: kind, Rect: rules.Rect{X: float64(pitch * (i + 1)), Y: 10, W: 20, H: 12}}})
	}
	d, seen := drawing.Of(plan, i18n.For(i18n.English), drawing.Options{}), map[string]rules.KindID{}
	for _, p := range plan.Pieces {
		var outline strings.Builder
		for _, shape := range d.Shapes {
			if left, top, right, bottom := extent(shape); left >= p.X && right <= p.X+p.W && top >= p.Y && bottom <= p.Y+p.H {
				fmt.Fprintf(&outline, "%T %.1f %.1f %.1f %.1f;", shape, left-p.X, top, right-p.X, bottom)
			}
		}
		if other, taken := seen[outline.String()]; taken {
			t.Errorf("%s is drawn like %s", p.Kind, other)
		}
		seen[outline.String()] = p.Kind
	}
}

func TestTagsAreAllDifferent(t *testing.T) {
	seen := map[string]bool{}
	for i := range 500 {
		if tag := drawing.Tag(i); seen[tag] {
			t.Fatalf("piece %d repeats the tag %s", i, tag)
		}
		seen[drawing.Tag(i)] = true
	}
}

func TestTheSVGHasEveryShapeAndKeepsNamesAsText(t *testing.T) {
	const name = `<b>"R&D"</b>`
	plan := plans(t)[0]
	plan.Pieces[0].Name = msg.Raw(name)
	d := drawing.Of(plan, i18n.For(i18n.English), drawing.Options{})
	var svg struct {
		Title  string     `xml:"title"`
		Texts  []string   `xml:"text"`
		Others []struct{} `xml:",any"`
	}
	if err := xml.Unmarshal([]byte(d.SVG(name)), &svg); err != nil {
		t.Fatal(err)
	}
	const background = 1
	if svg.Title != name || !slices.Equal(svg.Texts, texts(d)) || len(svg.Texts)+len(svg.Others) != len(d.Shapes)+background {
		t.Errorf("got the title %q, %d other shapes and the texts %q, from %d shapes", svg.Title, len(svg.Others), svg.Texts, len(d.Shapes))
	}
}
