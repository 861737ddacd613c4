package tournament

import (
	"testing"

	"arbitro/internal/ranking"
	"arbitro/rules"
)

// fivePlayers is three rounds worked out on paper. Points: A 7, B 3, C 4, D 4, E 7.
func fivePlayers(t *testing.T, settings ...string) day {
	t.Helper()
	d := newDay(t, 5, append(settings, "bye_vp=12")...)
	d.played("A 10-5 B", "C 7-7 D", "E")
	d.played("A 8-8 E", "B 3-9 C", "D")
	d.played("A 6-2 C", "D 1-4 E", "B")
	return d
}

func TestEachTieBreakIsTheSumOrMeanOfItsParts(t *testing.T) {
	for kind, expected := range map[TieBreak][2]ranking.Figure{ // A's and E's
		byOpponents:         {ranking.Whole(14), ranking.Whole(11)},
		byOpponentsNet:      {ranking.Whole(13), ranking.Whole(10)},
		byOpponentsCut:      {ranking.Whole(11), ranking.Whole(11)},
		byOpponentsMean:     {ranking.Whole(14).Over(9), ranking.Whole(11).Over(6)},
		byOpponentsExtended: {ranking.Whole(47).Over(27), ranking.Whole(61).Over(36)},
		byVPDiff:            {ranking.Whole(9), ranking.Whole(15)},
		byVPFor:             {ranking.Whole(24), ranking.Whole(24)},
		byWins:              {ranking.Whole(2), ranking.Whole(1)},
		byHeadToHead:        {ranking.Whole(1), ranking.Whole(1)},
	} {
		d := fivePlayers(t, "tiebreaks="+string(kind))
		for i, name := range []string{"A", "E"} {
			row := d.row(name)
			if got := row.TieBreaks[0].value; got.Compare(expected[i]) != 0 {
				t.Errorf("%s of %s is %v, want %v", kind, name, got.Float(), expected[i].Float())
			}
			var sum ranking.Figure
			parts := d.Standings(3).Parts(row, kind)
			for _, part := range parts {
				if !part.LeftOut {
					sum = sum.Plus(part.Value.value)
				}
			}
			if kind.IsMean() {
				sum = sum.Over(len(parts))
			}
			want(t, string(kind)+" against its parts", sum.Compare(expected[i]), 0)
		}
	}
}

func TestPlayersEqualOnEverythingShareAPlaceUntilAPlayoff(t *testing.T) {
	d := fivePlayers(t, "tiebreaks=vp_for")
	want(t, "ranking", d.ranking(), "1A 1E 3D 4C 5B")
	d.refuses("playoff.not_tied", d.Clone().RecordPlayoff([]PlayerID{d.id("E"), d.id("D")}))
	d.must(d.RecordPlayoff([]PlayerID{d.id("E"), d.id("A")}))
	want(t, "ranking after the play-off", d.ranking(), "1E 2A 3D 4C 5B")

	d.record(d.game("A"), "vp_a=7", "vp_b=2")
	want(t, "ranking once they are no longer equal", d.ranking(), "1A 2E 3D 4C 5B")
}

func TestHeadToHeadNeedsAllThoseTiedToHaveMet(t *testing.T) {
	d := newDay(t, 4, "tiebreaks=head_to_head")
	d.played("B 1-0 A", "C 1-0 D")
	d.played("A 1-0 D", "C 1-0 B")
	want(t, "two who have met", d.ranking(), "1C 2B 3A 4D")

	d = newDay(t, 4, "tiebreaks=head_to_head")
	d.played("B 1-0 A", "C 1-0 D")
	d.played("A 1-0 C", "D 1-0 B")
	want(t, "four who have not", d.ranking(), "1A 1B 1C 1D")
}

func TestBandsTurnADifferenceIntoPoints(t *testing.T) {
	d := newWarDay(t, 2, "bands=20-0")
	g := d.pairNext()[0]
	for _, c := range []struct {
		answers []string
		points  [2]int
		verdict Verdict
	}{
		{[]string{"vp_a=11", "vp_b=10"}, [2]int{10, 10}, Draw},
		{[]string{"vp_a=10", "vp_b=12"}, [2]int{9, 11}, Loss},
		{[]string{"vp_a=28", "vp_b=0"}, [2]int{19, 1}, Win},
		{[]string{"retreat=b", "units_b=1", "kills_b=12"}, [2]int{20, 0}, Win},
		{[]string{"forfeit=b"}, [2]int{14, 0}, Walkover},
		{[]string{"forfeit=both"}, [2]int{0, 0}, NoShow},
	} {
		d.record(g, c.answers...)
		line := d.Lines(d.Games(1)[0])[0]
		if got := [2]int{line.Points, line.conceded}; got != c.points || line.Verdict != c.verdict {
			t.Errorf("%v gave %v and %s, want %v and %s", c.answers, got, line.Verdict, c.points, c.verdict)
		}
	}
}

func TestAByeCountsOnceAGameOfItsRoundIsFinished(t *testing.T) {
	d := newDay(t, 5)
	games := d.pairNext()
	bye := d.Player(d.Byes(1)[0].Player).Name
	want(t, "points before any result", d.row(bye).Points, 0)
	d.record(games[0], "vp_a=1", "vp_b=0")
	want(t, "totals", d.row(bye).Totals(), Totals{Byes: 1})
	want(t, "points", d.row(bye).Points, 3)
}

func TestAByeFollowsTheBandsUnlessItsPointsAreSet(t *testing.T) {
	d := newDay(t, 3)
	d.played("A 1-0 B", "C")
	d.must(d.Set(pairsOf[string]("bands=0:1-1,1:3-0,12:5-0")))
	want(t, "a bye under the new bands", d.row("C").Points, 5)
	d.must(d.Set(pairsOf[string]("bye_points=2")))
	want(t, "a bye with its own points", d.row("C").Points, 2)
}

func TestAfterAForfeitTheTwoHaveNotMet(t *testing.T) {
	d := newDay(t, 2, "tiebreaks=opponents")
	d.record(d.pairNext()[0], "forfeit=a")
	if notes := d.pairNext()[0].Notes; len(notes) != 1 || notes[0] != notePointGap {
		t.Errorf("their next game has the notes %v", notes)
	}
}

func TestACorrectionReachesEveryFigureAndRepairsNothing(t *testing.T) {
	d := newDay(t, 4, "tiebreaks=opponents")
	d.played("A 5-0 B", "C 5-0 D")
	d.played("A 5-0 C", "B 5-0 D")
	d.pairNext()
	paired := d.meetings(2) + d.meetings(3)
	d.record(d.Games(1)[0], "vp_a=0", "vp_b=5")
	want(t, "B's points", d.row("B").Points, 6)
	want(t, "D's opponents' points", d.row("D").TieBreaks[0].Float(), 9)
	want(t, "rounds 2 and 3", d.meetings(2)+d.meetings(3), paired)
}

func TestAChangedRulingRescoresWhatWasPlayed(t *testing.T) {
	d := newWarDay(t, 2)
	d.record(d.pairNext()[0], "objective1=a", "objective2=empty", "kills_b=10")
	want(t, "VP", d.Outcome(d.Games(1)[0]).VP, [2]int{18, 16})
	d.must(d.Set(pairsOf[string]("empty_objective=nobody")))
	want(t, "VP under the other ruling", d.Outcome(d.Games(1)[0]).VP, [2]int{12, 10})
	d.refuses("settings.clash_game", d.Set(pairsOf[string]("unit_cap=8")))
}

func TestBonusesCountAndAwardsDoNot(t *testing.T) {
	d := newDay(t, 2)
	d.played("A 1-0 B")
	d.must(d.Award("Best painted", d.id("B")))
	want(t, "ranking with an award", d.ranking(), "1A 2B")
	d.refuses("adjust.reason", d.Adjust(d.id("A"), -4, " "))
	d.must(d.Adjust(d.id("A"), -4, "Late"))
	want(t, "ranking with a penalty", d.ranking(), "1B 2A")
	d.must(d.RemoveAdjustment(1))
	want(t, "points", d.row("A").Points, 3)
}

func TestLeavingAPresetTakesItsByeAlongButNotTheOrganisersOwn(t *testing.T) {
	d := newDay(t, 2, "bands=20-0")
	d.must(d.Set(rules.Values{"bands": "narrow-clear"}))
	want(t, "after a preset", d.Settings().byePoints, 5)
	d.must(d.Set(rules.Values{"bands": "20-0", "bye_points": "2"}))
	d.must(d.Set(rules.Values{"bands": ""}))
	want(t, "the organiser's own", d.Settings().byePoints, 2)
}
