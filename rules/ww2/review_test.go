package ww2_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"arbitro/rules"
)

// table reads a layout from "kind x y w h; kind x y w h".
func table(t *testing.T, id rules.ScenarioID, pieces string) rules.Layout {
	t.Helper()
	l := rules.Layout{Scenario: id, Deployment: rules.Horizontal}
	for words := range strings.SplitSeq(pieces, ";") {
		var p rules.Piece
		if _, err := fmt.Sscan(words, &p.Kind, &p.X, &p.Y, &p.W, &p.H); err != nil {
			t.Fatal(err)
		}
		l.Pieces = append(l.Pieces, p)
	}
	return l
}

func TestEachBrokenRuleIsNamedWithItsMeasure(t *testing.T) {
	const river, houses = "river 0 55 180 10; bridge 20 52 8 16; ", "house 50 35 12 10; house 118 75 12 10; "
	r := configured(t, "")
	for _, c := range []struct {
		id           rules.ScenarioID
		pieces, want string
	}{
		{"village", houses + "house 77 35 12 10", ""},
		{"village", houses + "house 76.5 35 12 10", "House 1 and House 3 are 14.5 cm apart; the least is 15 cm. [0 2]"},
		{"village", houses + "house 90 33 12 10", "House 3 is 33 cm from the North edge; the least is 35 cm. [2]"},
		{"village", houses + "wood 0 0 20 20", "House: the table has 2, and the scenario needs 3. [0 1]"},
		{"recon", "wood 170 0 22 16", "Wood sticks out 12 cm over the East edge. [0]"},
		{"recon", "wood 10 10 0 16", "Wood has no width or no depth. [0]"},
		{"recon", "wood 10 10 22 16; ruin 29 12 12 10", "Wood and Ruin overlap by 3 cm. [0 1]"},
		{"recon", "hill 10 10 26 18; ruin 12 12 12 10; road 0 50 120 6; road 60 0 6 120; field 100 80 20 14; hedge 99 79 10 2", ""},
		{"river", river + "bridge 78 52 8 16; road 21 0 6 120", ""},
		{"river", "river 85 0 10 120; bridge 82 10 16 8; bridge 82 90 16 8", ""},
		{"river", river + "bridge 78 56 8 16", "Bridge 2 misses a bank of the river by 1 cm. [2]"},
		{"river", river + "bridge 78 52 8 16; wall 76 72 10 2", "Wall blocks Bridge 2: it is 4 cm from its end, where 10 cm must be clear. [2 3]"},
		{"river", river + "bridge 78 52 8 16; road 120 0 6 120", "River and Road overlap by 6 cm. [0 3]"},
		{"river", "river 0 57 180 10; bridge 20 52 8 16; bridge 78 52 8 16", "River is 2 cm off the middle of the table. [0]"},
		{"river", "river 0 55 120 10; bridge 20 52 8 16; bridge 78 52 8 16", "River is 60 cm short of crossing the table. [0]"},
		{"river", "bridge 20 52 8 16; bridge 78 52 8 16", "River: the table has 0, and the scenario needs 1. []"},
	} {
		var got []string
		for _, breach := range r.Review(table(t, c.id, c.pieces)).Breaches {
			got = append(got, fmt.Sprint(english.Text(breach.Text), " ", breach.Pieces))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.pieces, got, c.want)
		}
	}
}

func TestAPieceAtNoSensiblePlaceIsABreach(t *testing.T) {
	r := configured(t, "")
	for _, x := range []float64{math.NaN(), math.Inf(1), -1e300} {
		l := table(t, "radio", "radio 83 54 14 12")
		l.Pieces[0].X = x
		if len(r.Review(l).Breaches) == 0 {
			t.Errorf("x = %v passed", x)
		}
	}
}

func TestBalanceComparesTheTwoSides(t *testing.T) {
	r := configured(t, "")
	for _, c := range []struct {
		id           rules.ScenarioID
		pieces, want string
	}{
		{
			"village", "house 50 35 12 10; house 80 35 12 10; house 118 65 12 10; wood 0 50 20 15; hill 30 0 20 20; hedge 0 100 10 2",
			"[north south] [600 100] false, [north south] [0 10] true, [north south] [50 70] false, [north south] [40 50] false",
		},
		{"radio", "radio 83 40 14 12; wood 10 0 20 15; ruin 150 0 20 14", "[east west] [280 300] true, [east west] [0 0] true, [east west] [90 90] true"},
	} {
		var got []string
		for _, m := range r.Review(table(t, c.id, c.pieces)).Balance {
			got = append(got, fmt.Sprint(m.Sides, m.Values, m.Fair))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q", c.id, got)
		}
	}
}
