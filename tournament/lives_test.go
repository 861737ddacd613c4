package tournament

import (
	"testing"

	"arbitro/rules/ww2"
)

func TestLivesGoOnUntilOneIsLeft(t *testing.T) {
	for players := 2; players <= 11; players++ {
		d := startDay(t, ww2.Game(), int64(players), players, "lives=2", "scenarios=per-round")
		for !d.Over() {
			d.playRounds(1)
		}
		rows := d.Standings(d.LastRound()).Rows
		want(t, "the winner's losses", rows[0].Totals().Losses, 0)
		for i, row := range rows[1:] {
			want(t, "losses", row.Totals().Losses, 2)
			want(t, "the last round played", row.Lines[len(row.Lines)-1].Round, row.OutIn(2))
			want(t, "lasted no longer than the one above", i == 0 || row.OutIn(2) <= rows[i].OutIn(2), true)
		}
		want(t, "the last round has a scenario", d.Games(d.LastRound())[0].Scenario != "", true)
		d.refuses("pair.over", d.CanPair())
	}
}

func TestLastingLongerOutranksPointsAndACorrectionGivesALifeBack(t *testing.T) {
	d := newDay(t, 4, "lives=1")
	d.must(d.Adjust(d.id("D"), 50, "Painting"))
	d.played("A 9-1 D", "B 9-1 C")
	d.played("A 9-1 B")
	want(t, "ranking", d.ranking(), "1A 2B 3D 4C")
	want(t, "over", d.Over(), true)
	d.record(d.game("A"), "vp_a=5", "vp_b=5")
	d.pairNext()
	want(t, "the game after a draw", d.meetings(3), "AB")
}

func TestAnEarlyLeaversGamesAndByesCountForNobody(t *testing.T) {
	for _, players := range []int{5, 6} {
		d := newDay(t, players, "format=round-robin", "early_leavers=annul")
		d.playRounds(1)
		leaver := d.Games(1)[0].Seats[0].Player
		d.must(d.Drop(leaver))
		d.playRounds(4)
		check := func(d day) {
			standings := d.Standings(5)
			want(t, "ranked", len(standings.Rows), players-1)
			for _, row := range standings.Rows {
				totals := row.Totals()
				want(t, "games", totals.Wins+totals.Losses, players-2)
				want(t, "byes", totals.Byes, players%2)
				want(t, "points", row.Points, 3*(totals.Wins+totals.Byes))
			}
		}
		check(d)

		elsewhere := day{d.Clone(), t}
		for i := range elsewhere.state.Players {
			elsewhere.state.Players[i].Slot = 0
		}
		check(elsewhere)

		d.must(d.Set(pairsOf[string]("early_leavers=keep")))
		want(t, "ranked when the games are kept", len(d.Standings(5).Rows), players)
	}
}

func TestALeaverWhoPlayedHalfIsRanked(t *testing.T) {
	d := newDay(t, 5, "format=round-robin", "early_leavers=annul")
	d.playRounds(2)
	for _, row := range d.Standings(2).Rows {
		if row.Totals().Byes == 0 {
			d.must(d.Drop(row.Player))
		}
	}
	want(t, "annulled", len(d.Standings(2).Annulled), 0)
}

func TestThoseWhoAreOutNeedNoTables(t *testing.T) {
	d := newDay(t, 8, "lives=1")
	d.playRounds(1)
	d.refuses("pair.too_few_tables", d.Clone().Set(pairsOf[string]("tables=1")))
	d.must(d.Set(pairsOf[string]("tables=2")))
	want(t, "games", len(d.pairNext()), 2)
}
