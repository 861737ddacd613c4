package ww2_test

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"math"
	"slices"
	"testing"

	"arbitro/rules"
)

// orders yields every scenario under every deployment that it allows.
func orders(r rules.Scenic) iter.Seq[rules.Order] {
	return func(yield func(rules.Order) bool) {
		for _, s := range r.Scenarios() {
			for _, d := range s.Deployments {
				if !yield(rules.Order{Scenario: s.ID, Deployment: d}) {
					return
				}
			}
		}
	}
}

func lay(tb testing.TB, r rules.Terrain, order rules.Order, seed int) rules.Layout {
	tb.Helper()
	layout, err := r.Lay(order, seeded(seed))
	if err != nil {
		tb.Fatalf("%+v: %s", order, english.Error(err))
	}
	return layout
}

func ofKind(l rules.Layout, kinds ...rules.KindID) []rules.Piece {
	return slices.DeleteFunc(slices.Clone(l.Pieces), func(p rules.Piece) bool { return !slices.Contains(kinds, p.Kind) })
}

var scenery = []rules.KindID{"wood", "hill", "ruin", "field", "wall", "hedge", "road"}

// apart returns how far two pieces are from each other along each axis, negative where they overlap.
func apart(p, q rules.Piece) (dx, dy float64) {
	return max(p.X-q.X-q.W, q.X-p.X-p.W), max(p.Y-q.Y-q.H, q.Y-p.Y-p.H)
}

func gap(p, q rules.Piece) float64 {
	dx, dy := apart(p, q)
	return math.Hypot(max(dx, 0), max(dy, 0))
}

const slack = 1e-6

// printed holds the pack's distances a second time, so that Lay is not judged by Review alone.
var printed = map[rules.ScenarioID]struct {
	kind                        rules.KindID
	count                       int
	eastWest, northSouth, apart float64
}{
	"river": {"bridge", 2, 0, 0, 50}, "village": {"house", 3, 50, 35, 15}, "emplacements": {"emplacement", 4, 30, 30, 50},
	"radio": {"radio", 1, 80, 40, 0}, "supply-drop": {"canister", 5, 25, 32, 25},
}

func inside(p rules.Piece, x, y float64) bool {
	return min(p.X-x, p.Y-y, 180-x-p.X-p.W, 120-y-p.Y-p.H) > -slack
}

// flaw returns what is wrong with a generated table whose distances are between edges, or "".
func flaw(r rules.Terrain, l rules.Layout) string {
	if breaches := r.Review(l).Breaches; len(breaches) > 0 {
		return english.Text(breaches[0].Text)
	}
	rule := printed[l.Scenario]
	if n := len(ofKind(l, rule.kind)); n != rule.count {
		return fmt.Sprintf("%d of the scenario's pieces", n)
	}
	for i, p := range l.Pieces {
		if !inside(p, 0, 0) || p.Kind == rule.kind && !inside(p, rule.eastWest, rule.northSouth) {
			return fmt.Sprint(p, " is out of bounds")
		}
		for _, q := range l.Pieces[:i] {
			dx, dy := apart(p, q)
			if max(dx, dy) < -slack && q.Kind+p.Kind != "riverbridge" || p.Kind == rule.kind && q.Kind == rule.kind && gap(p, q) < rule.apart-slack {
				return fmt.Sprint(p, " is too near ", q)
			}
		}
	}
	return ""
}

func unfair(r rules.Terrain, l rules.Layout) []rules.Measure {
	return slices.DeleteFunc(r.Review(l).Balance, func(m rules.Measure) bool { return m.Fair })
}

func squaresUsed(pieces []rules.Piece) int {
	used := map[[2]int]bool{}
	for _, p := range pieces {
		for _, nudge := range []float64{-slack, slack} { // a piece on a line is in both squares
			used[[2]int{int(p.X+p.W/2+nudge) / 60, int(p.Y+p.H/2+nudge) / 60}] = true
			used[[2]int{int(p.X+p.W/2+nudge) / 60, int(p.Y+p.H/2-nudge) / 60}] = true
		}
	}
	return len(used)
}

func TestTablesAreLegalFairSpreadOutAndOnWholeCentimetres(t *testing.T) {
	r := configured(t, "")
	for order := range orders(r) {
		for seed := range 300 {
			l := lay(t, r, order, seed)
			n, squares := len(ofKind(l, scenery...)), squaresUsed(ofKind(l, scenery[:6]...))
			fractional := slices.ContainsFunc(l.Pieces, func(p rules.Piece) bool { return p.X != math.Trunc(p.X) || p.Y != math.Trunc(p.Y) })
			if flaw(r, l) != "" || len(unfair(r, l)) > 0 || n < 12 || n > 24 || squares < 6 || fractional {
				t.Fatalf("%+v, seed %d: %s; unfair %v; %d pieces in %d squares; fractional %t", order, seed, flaw(r, l), unfair(r, l), n, squares, fractional)
			}
		}
	}
}

func TestTablesAreLegalAndFairWithAnyUsualPieceSizes(t *testing.T) {
	for seed := range 200 {
		rng := seeded(seed)
		size := func(least, most int) float64 { return float64(2*least+rng.IntN(2*(most-least)+1)) / 2 }
		sizes := fmt.Sprintf("piece_sizes=wood:%vx%v,hill:%vx%v,ruin:%vx%v,field:%vx%v,wall:%vx%v,hedge:%vx%v,road:%vx%v,",
			size(10, 35), size(8, 25), size(15, 40), size(10, 30), size(6, 20), size(6, 15), size(10, 30), size(10, 20),
			size(5, 20), size(1, 3), size(5, 20), size(1, 3), size(20, 180), size(4, 10))
		sizes += fmt.Sprintf("river:180x%v,bridge:%vx%v,house:%vx%v,emplacement:%vx%v,radio:%vx%v,canister:%vx%v",
			size(5, 14), size(14, 25), size(5, 12), size(8, 16), size(6, 15), size(5, 12), size(3, 7), size(8, 30), size(8, 20), size(2, 8), size(2, 8))
		r := configured(t, sizes)
		for order := range orders(r) {
			l := lay(t, r, order, seed)
			if n := len(ofKind(l, scenery...)); flaw(r, l) != "" || len(unfair(r, l)) > 0 || n < 12 || n > 24 {
				t.Fatalf("%+v, seed %d, %s: %s; unfair %v; %d pieces", order, seed, sizes, flaw(r, l), unfair(r, l), n)
			}
		}
	}
}

func TestATournamentRiverLiesBetweenTheArmiesWithARoadToEachBridge(t *testing.T) {
	r := configured(t, "")
	for d, want := range map[rules.Deployment]rules.Rect{rules.Horizontal: {Y: 55, W: 180, H: 10}, rules.Vertical: {X: 85, W: 10, H: 120}} {
		for seed := range 100 {
			l := lay(t, r, rules.Order{Scenario: "river", Deployment: d}, seed)
			for _, bridge := range ofKind(l, "bridge") {
				roads := slices.DeleteFunc(ofKind(l, "road"), func(p rules.Piece) bool { return gap(p, bridge) > 0 })
				if river := ofKind(l, "river")[0]; river.Rect != want || len(roads) != 2 {
					t.Fatalf("%s, seed %d: river %v; %v has roads %v", d, seed, river, bridge, roads)
				}
			}
		}
	}
}

func TestATableKeepsToItsAllowanceAndStillHasTwelvePiecesIfItCan(t *testing.T) {
	r := configured(t, "")
	for order := range orders(r) {
		for seed := range 200 {
			rng, cover := seeded(seed), 0
			order.Allowance = map[rules.KindID]int{}
			for _, kind := range scenery {
				order.Allowance[kind] = rng.IntN(1 + seed%7)
				if kind != "road" {
					cover += order.Allowance[kind] / 2 * 2 // pairs can always be placed evenly
				}
			}
			l := lay(t, r, order, seed)
			over := slices.ContainsFunc(scenery, func(kind rules.KindID) bool { return len(ofKind(l, kind)) > order.Allowance[kind] })
			if n := len(ofKind(l, scenery...)); over || n < min(12, cover) || flaw(r, l) != "" || len(unfair(r, l)) > 0 {
				t.Fatalf("%+v, seed %d: %d pieces; over %t; %s; unfair %v", order, seed, n, over, flaw(r, l), unfair(r, l))
			}
		}
	}
}

// The digest changes whenever the generator does. Between processors, it must not.
func TestASeedGivesTheSameTablesOnEveryProcessor(t *testing.T) {
	r, digest := configured(t, "piece_sizes=house:12.5x9.5"), sha256.New()
	for order := range orders(r) {
		for seed := range 20 {
			digest.Write(fmt.Append(nil, lay(t, r, order, seed)))
		}
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "5eaf746b4395fd70" {
		t.Errorf("got %s", got)
	}
}

func TestAPlanHasTheZonesAndNumbersTheObjectives(t *testing.T) {
	r := configured(t, "")
	for _, c := range []struct {
		id   rules.ScenarioID
		d    rules.Deployment
		want string
	}{
		{"river", rules.Horizontal, "[{north {0 0 180 30}} {south {0 90 180 30}}] [Bridge 1 Bridge 2]"},
		{"recon", rules.Vertical, "[{east {120 0 60 120}} {west {0 0 60 120}}] []"},
		{"radio", rules.Horizontal, "[{attacker {0 0 20 120}} {defender {80 0 20 120}} {attacker {160 0 20 120}}] []"},
	} {
		plan := r.Plan(lay(t, r, rules.Order{Scenario: c.id, Deployment: c.d}, 1))
		var objectives []string
		for _, p := range plan.Pieces {
			if p.Objective > 0 {
				objectives = append(objectives, fmt.Sprint(english.Text(p.Name), " ", p.Objective))
			}
		}
		if got := fmt.Sprint(plan.Zones, objectives); got != c.want {
			t.Errorf("%s: got %s", c.id, got)
		}
	}
}

func BenchmarkLay(b *testing.B) {
	r, rng := configured(b, ""), seeded(1)
	all := slices.Collect(orders(r))
	for i := 0; b.Loop(); i++ {
		if _, err := r.Lay(all[i%len(all)], rng); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkReview(b *testing.B) {
	r := configured(b, "")
	l := lay(b, r, rules.Order{Scenario: "river", Deployment: rules.Horizontal}, 1)
	for b.Loop() {
		r.Review(l)
	}
}
