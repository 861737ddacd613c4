package tournament

import (
	"strconv"
	"testing"

	"arbitro/rules"
	"arbitro/rules/generic"
)

// afterSwiss has six players ranked A to F.
func afterSwiss(t *testing.T, settings ...string) day {
	t.Helper()
	d := newDay(t, 6, append(settings, "rounds=1", "tiebreaks=vp_for")...)
	d.played("A 9-3 D", "B 8-2 E", "C 7-1 F")
	return d
}

func (d day) wins(name string) {
	d.t.Helper()
	g := d.game(name)
	if seat, _ := g.SeatOf(d.id(name)); seat == 0 {
		d.record(g, "vp_a=1", "vp_b=0")
	} else {
		d.record(g, "vp_a=0", "vp_b=1")
	}
}

func TestTopSeedsGetTheByesAndTheRankingFollowsTheBracket(t *testing.T) {
	d := afterSwiss(t, "cut=6", "third_place=yes")
	want(t, "planned rounds", d.PlannedRounds(), 4)
	d.pairNext()
	want(t, "quarter-finals", d.meetings(2), "A B CF DE")
	want(t, "ranking on pairing", d.ranking(), "1A 2B 3C 4D 5E 6F")
	d.wins("F")
	d.wins("D")
	d.pairNext()
	want(t, "semi-finals", d.meetings(3), "AD BF")
	d.wins("D")
	d.wins("F")
	d.pairNext()
	want(t, "finals", d.meetings(4), "AB DF")
	d.wins("F")
	d.wins("B")
	want(t, "final ranking", d.ranking(), "1F 2D 3B 4A 5C 6E")
	want(t, "the champion's points", d.row("F").Points, 0)
	want(t, "over", d.Over(), true)
}

func TestWithoutAGameForThirdTheMainRoundsOrderTheLosers(t *testing.T) {
	d := afterSwiss(t)
	d.must(d.Cut(4, false))
	d.wins("D")
	d.wins("C")
	d.pairNext()
	d.wins("D")
	want(t, "final ranking", d.ranking(), "1D 2C 3A 4B 5E 6F")
}

func TestADrawnKnockoutGameAsksWhoGoesThrough(t *testing.T) {
	d := afterSwiss(t, "cut=2")
	g := d.pairNext()[0]
	_, err := d.Record(g.Round, g.Table, Result{Answers: rules.Answers{"vp_a": "4", "vp_b": "4"}})
	d.refuses("cut.who_goes_through", err)
	d.record(g, "vp_a=4", "vp_b=4", "through=b")
	want(t, "ranking", d.ranking(), "1B 2A 3C 4D 5E 6F")
}

func TestATieOnTheEdgeOfTheCutNeedsAPlayoff(t *testing.T) {
	d := newDay(t, 4)
	d.played("A 9-0 C", "B 9-0 D")
	d.refuses("cut.tied", d.Clone().Cut(3, false))
	d.must(d.RecordPlayoff([]PlayerID{d.id("D")}))
	d.must(d.Cut(3, false))
	want(t, "D is in and C is out", [2]bool{d.IsIn(2, d.id("D")), d.IsIn(2, d.id("C"))}, [2]bool{true, false})
}

func TestThoseWhoHaveDroppedAreNotInTheCutAndGiveAByeWithinIt(t *testing.T) {
	d := afterSwiss(t, "cut=4")
	d.must(d.Drop(d.id("B")))
	d.playRounds(1)
	want(t, "semi-finals", d.meetings(2), "AE CD")
	d.must(d.Drop(d.id("A")))
	d.pairNext()
	want(t, "the final", d.meetings(3), "C")
	want(t, "ranking", d.ranking(), "1C 2A 3D 4E 5B 6F")
}

func TestWithoutTerrainTheCutIsPlayedOnTheFirstTables(t *testing.T) {
	for seed := range int64(10) {
		d := startDay(t, generic.Game(), seed, 12, "rounds=3", "cut=4")
		for round := 1; round <= 5; round++ {
			d.must(d.Pair(PairAbsentees))
			for i, g := range d.Games(round) {
				if round > 3 && g.Table != i+1 {
					t.Errorf("seed %d: game %d of round %d is at table %d", seed, i+1, round, g.Table)
				}
				_, err := d.Record(round, g.Table, Result{Answers: rules.Answers{"vp_a": strconv.Itoa(10 + 7*round + g.Table*g.Table), "vp_b": strconv.Itoa(g.Table)}})
				d.must(err)
			}
		}
	}
}
