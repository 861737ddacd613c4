package tournament

import (
	"slices"
	"testing"
)

// winsIn gives a round's game to one of its players.
func (d day) winsIn(round int, name string) {
	d.t.Helper()
	g, _ := d.GameOf(round, d.id(name))
	if seat, _ := g.SeatOf(d.id(name)); seat == 0 {
		d.record(g, "vp_a=9", "vp_b=1")
	} else {
		d.record(g, "vp_a=1", "vp_b=9")
	}
}

// semiFinals has A play B, and C play D.
func semiFinals(t *testing.T, thirdPlace bool) day {
	t.Helper()
	d := newDay(t, 4, "rounds=1")
	d.played("A 9-1 B", "C 7-3 D")
	d.must(d.Cut(4, thirdPlace))
	d.winsIn(2, "B")
	d.winsIn(2, "D")
	return d
}

func TestTheWinnerOfTheFinalIsFirstWhateverIsCorrectedAfterwards(t *testing.T) {
	for thirdPlace, expected := range map[bool]string{false: "1B 2D 3A 4C", true: "1B 2D 3C 4A"} {
		d := semiFinals(t, thirdPlace)
		d.pairNext()
		d.winsIn(2, "A")
		d.winsIn(3, "B")
		if thirdPlace {
			d.winsIn(3, "C")
		}
		want(t, "the ranking", d.ranking(), expected)
		want(t, "the round to repair", d.CutFault().Round, 3)
	}
}

func TestAFinalWonByAByeOutlastsACorrection(t *testing.T) {
	d := semiFinals(t, false)
	d.must(d.Drop(d.id("D")))
	d.pairNext()
	d.winsIn(2, "A")
	want(t, "B's place", d.row("B").Place, 1)
	want(t, "the round to repair", d.CutFault().Round, 3)
}

func TestRepairingTheCutPairsWhoReallyWentThrough(t *testing.T) {
	d := semiFinals(t, true)
	d.pairNext()
	d.refuses("cut.sound", d.RepairCut())
	d.must(d.ClearResult(2, d.Games(2)[0].Table))
	want(t, "the round to repair while a result is typed again", d.CutFault().Round, 0)
	d.winsIn(2, "A")
	d.winsIn(2, "D")
	d.must(d.RepairCut())
	want(t, "the final", d.Bracket()[1][0].Players, [2]PlayerID{d.id("A"), d.id("D")})
	want(t, "the round to repair", d.CutFault().Round, 0)
}

func TestACorrectionThatUnseatsTheSeedsIsNamed(t *testing.T) {
	for expected, change := range map[string]func(day){
		"cut.outsider_above": func(d day) { d.winsIn(1, "F") },
		"cut.outsider_level": func(d day) { d.record(d.Games(1)[2], "vp_a=5", "vp_b=5") },
		"cut.seeds_changed":  func(d day) { d.must(d.Adjust(d.id("E"), 1, "Painting")) },
		"":                   func(d day) { d.must(d.Disqualify(d.id("A"), true)) },
	} {
		d := newDay(t, 6, "rounds=1")
		d.played("A 9-1 B", "C 7-3 D", "E 6-5 F")
		d.must(d.Cut(3, false))
		change(d)
		want(t, "the fault", d.CutFault().Text.Key, expected)
		if expected == "cut.outsider_above" {
			d.must(d.RepairCut())
			want(t, "F is in the cut", d.Player(d.id("F")).CutSeed, 1+slices.IndexFunc(d.Standings(1).Rows, func(s Standing) bool { return s.Player == d.id("F") }))
		}
	}
}
