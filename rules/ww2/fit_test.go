package ww2_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2"
)

func TestPiecesThatCannotFitAreRefusedWithTheShortfallAndTheCure(t *testing.T) {
	for _, c := range []struct {
		id       rules.ScenarioID
		settings string
		want     []string
	}{
		{"emplacements", "piece_sizes=emplacement:15x15", []string{"15 × 15 cm", "36 cm apart at most", "14 cm short of 50", "distances=centres"}},
		{"radio", "piece_sizes=radio:25x22.5", []string{"2.5 cm too large", "distances=centres"}},
		{"river", "piece_sizes=bridge:7x6", []string{"3 cm too short", "leave this scenario out"}},
		{"village", "piece_sizes=house:40x40", []string{"overlap by", "distances=centres"}},
	} {
		order := rules.Order{Scenario: c.id, Deployment: rules.Horizontal}
		_, err := configured(t, c.settings).Lay(order, seeded(1))
		if msg.CodeOf(err) != msg.CodeInvalid {
			t.Fatalf("%s: got %v", c.settings, err)
		}
		said := english.Error(err)
		if slices.ContainsFunc(c.want, func(part string) bool { return !strings.Contains(said, part) }) {
			t.Errorf("%s: got %q", c.settings, said)
		}
		centred := configured(t, c.settings+" distances=centres")
		l, err := centred.Lay(order, seeded(1))
		if offered := strings.Contains(said, "centres"); offered != (err == nil && len(centred.Review(l).Breaches) == 0) {
			t.Errorf("%s: centres offered %t, and gives %v", c.settings, offered, err)
		}
	}
}

// canFit searches every way to put pieces on whole centimetres along the rim of their room, which is
// where a few pieces that keep far apart must be.
func canFit(id rules.ScenarioID, w, h float64) bool {
	rule := printed[id]
	var spots []rules.Piece
	for _, size := range [][2]float64{{w, h}, {h, w}} {
		lastX, lastY := 180-rule.eastWest-size[0], 120-rule.northSouth-size[1]
		for x := rule.eastWest; x <= lastX; x++ {
			for y := rule.northSouth; y <= lastY; y++ {
				if x == rule.eastWest || x == lastX || y == rule.northSouth || y == lastY {
					spots = append(spots, rules.Piece{Rect: rules.Rect{X: x, Y: y, W: size[0], H: size[1]}})
				}
			}
		}
	}
	var search func(spots []rules.Piece, left int) bool
	search = func(spots []rules.Piece, left int) bool {
		for i, p := range spots {
			if left == 1 || search(slices.DeleteFunc(slices.Clone(spots[i+1:]), func(q rules.Piece) bool { return gap(p, q) < rule.apart }), left-1) {
				return true
			}
		}
		return false
	}
	return search(spots, rule.count)
}

func TestPiecesAreRefusedOnlyIfASearchFindsNoWayEither(t *testing.T) {
	for id, lengths := range map[rules.ScenarioID][]int{"emplacements": {13}, "village": {20, 26}} {
		for _, w := range lengths {
			// The narrowest piece of this length that Lay refuses.
			for h := 1; h <= w; h++ {
				r := configured(t, fmt.Sprintf("piece_sizes=%s:%dx%d", printed[id].kind, w, h))
				l, err := r.Lay(rules.Order{Scenario: id, Deployment: rules.Vertical}, seeded(h))
				if err != nil {
					if canFit(id, float64(w), float64(h)) {
						t.Errorf("%d × %d fits, but: %s", w, h, english.Error(err))
					}
					break
				}
				if flaw(r, l) != "" {
					t.Errorf("%s at %d × %d: %s", id, w, h, flaw(r, l))
				}
			}
		}
	}
}

func TestAnOrganisersPiecesAreLaidLegallyOrRefusedWithAMeasure(t *testing.T) {
	laid := 0
	for seed := range 60 {
		rng := seeded(seed)
		kind := fmt.Sprintf("kind = 'bunker'\nname = 'Bunker'\nsize = [%d, %d]", 1+rng.IntN(20), 1+rng.IntN(20))
		if seed%4 == 0 {
			kind = "kind = 'bridge'"
		}
		text := fmt.Sprintf("id = 'own'\nname = 'Own'\n[pieces]\n%s\ncount = %d\nfrom_north_south = %d\nfrom_east_west = %d\napart = %d",
			kind, 1+rng.IntN(6), rng.IntN(45), rng.IntN(60), rng.IntN(45))
		r := configured(t, anySettings(rng), rules.Source{Text: text})
		for _, d := range []rules.Deployment{rules.Horizontal, rules.Vertical} {
			l, err := r.Lay(rules.Order{Scenario: "own", Deployment: d}, rng)
			if err != nil && !strings.Contains(english.Error(err), "do not fit") || err == nil && len(r.Review(l).Breaches) > 0 {
				t.Fatalf("%s, %s: error %v, breaches %v", text, d, err, r.Review(l).Breaches)
			}
			if err == nil {
				laid++
			}
		}
	}
	if laid < 80 {
		t.Errorf("only %d of 120 tables were laid", laid)
	}
}

func TestKindsHaveTheOrganisersSizesAndStock(t *testing.T) {
	r, err := ww2.Game().With(rules.Values{"piece_sizes": "House: 9 × 12.5, canister:3x3,", "stock": "wood:40, house:0"}, sample(t))
	if err != nil {
		t.Fatal(english.Error(err))
	}
	got := map[rules.KindID]string{}
	for _, k := range r.(rules.Terrain).Kinds() {
		got[k.ID] = fmt.Sprint(k.W, k.H, k.Stock, k.Ordinary)
	}
	for id, want := range map[rules.KindID]string{"house": "12.5 9 0 false", "wood": "22 16 40 true", "canister": "3 3 -1 false"} {
		if got[id] != want {
			t.Errorf("%s: got %s, want %s", id, got[id], want)
		}
	}
}

func TestWrongSizesAndStockAreRefusedByName(t *testing.T) {
	for _, setting := range []string{
		"piece_sizes=castle:3x3", "piece_sizes=house", "piece_sizes=house:12", "piece_sizes=house:0x4", "piece_sizes=house:61x4",
		"piece_sizes=house:nanx4", "piece_sizes=house:4x4x4", "stock=wood:-1", "stock=wood:many", "stock=wood:1,wood:2",
	} {
		_, err := ww2.Game().With(pairs[rules.Values](setting))
		item := setting[strings.LastIndexAny(setting, "=,")+1:]
		if msg.CodeOf(err) != msg.CodeInvalid || !strings.Contains(english.Error(err), "“"+item+"”") {
			t.Errorf("%s: got %v", setting, err)
		}
	}
}
