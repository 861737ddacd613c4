package tournament

import (
	"slices"
	"strings"
	"testing"

	"arbitro/rules"
	"arbitro/rules/generic"
	"arbitro/rules/ww2"
)

func TestNoRematchOutranksPoints(t *testing.T) {
	d := newDay(t, 4)
	d.played("A 9-0 B", "C 5-5 D")
	d.played("A 9-0 C", "B 9-0 D")
	d.pairNext()
	want(t, "round 3", d.meetings(3), "AD BC")
}

func TestSmallFieldsNeverPairThemselvesIntoADeadEnd(t *testing.T) {
	for seed := range int64(20) {
		for players, rounds := range map[int]string{5: "5", 6: "4", 8: "7"} {
			d := startDay(t, generic.Game(), seed, players, "rounds="+rounds)
			d.playRounds(d.PlannedRounds())
			want(t, "rematches and second byes", d.repeats(), 0)
			d.refuses("pair.all_played", d.Pair(AskAboutAbsentees))
		}
	}
}

func TestARematchThatCannotBeAvoidedHasANote(t *testing.T) {
	d := newDay(t, 6, "rounds=4")
	d.played("A 1-0 D", "B 1-0 E", "C 1-0 F")
	d.played("A 1-0 E", "B 1-0 F", "C 1-0 D")
	d.played("A 1-0 F", "B 1-0 D", "C 1-0 E")
	noted := slices.DeleteFunc(d.pairNext(), func(g Game) bool { return !slices.Contains(g.Notes, noteRematch) })
	want(t, "rematches", d.repeats(), 1)
	want(t, "games with the note", len(noted), 1)
}

func TestAnAwardedByeLeavesTheRestToBePairedAndCountsAsABye(t *testing.T) {
	d := newDay(t, 9, "rounds=4")
	for _, name := range []string{"H", "I"} {
		d.must(d.GrantLeave(Leave{Round: 1, Player: d.id(name), Bye: true}))
	}
	want(t, "games", len(d.pairNext()), 3)
	want(t, "byes", len(d.Byes(1)), 3)
	d.finishRound()
	d.playRounds(3) // H and I lose every game, and would be the ones to get a bye
	want(t, "second byes", d.repeats(), 0)
}

func TestSittingOutGivesNothingAndLastsOneRound(t *testing.T) {
	d := newDay(t, 3)
	d.must(d.GrantLeave(Leave{Round: 1, Player: d.id("C")}))
	d.playRounds(1)
	want(t, "round 1", d.meetings(1), "AB")
	want(t, "C's points", d.row("C").Points, 0)
	d.refuses("leave.paired", d.CancelLeave(1, d.id("C")))
	d.pairNext()
	want(t, "C is in round 2", d.IsIn(2, d.id("C")), true)
}

func TestALatePlayerStartsWithNothingOrWithWhatIsGranted(t *testing.T) {
	d := newDay(t, 5, "rounds=4", "tiebreaks=opponents_mean,opponents_extended")
	d.played("A 1-0 B", "C 1-0 D", "E")
	d.played("A 1-0 C", "E 0-1 B", "D")
	late := d.add(Profile{Name: "Z"})
	want(t, "a late player's tie-break", d.row("Z").TieBreaks[0].Float(), 0)
	d.must(d.Adjust(late, 6, "Granted"))
	d.pairNext()
	want(t, "Z's opponent with 6 points", strings.Contains(d.meetings(3), "AZ"), true)
	d.finishRound()
	want(t, "the opponent's mean", d.row("A").TieBreaks[0].Float(), 3)
}

func TestAPlayerWhoLeavesMidRoundFinishesThatGameOnly(t *testing.T) {
	d := newDay(t, 4)
	d.pairNext()
	d.must(d.Drop(d.id("B")))
	d.refuses("round.open_tables", d.Clone().Pair(AskAboutAbsentees))
	d.finishRound()
	d.playRounds(1)
	want(t, "B is in round 2", d.IsIn(2, d.id("B")), false)
	want(t, "B's rounds in the standings", len(d.row("B").Lines), 1)
	d.refuses("player.has_played", d.RemovePlayer(d.id("B")))
	d.must(d.Return(d.id("B")))
	d.pairNext()
	want(t, "B is in round 3", d.IsIn(3, d.id("B")), true)
}

func TestTheSamePlayerIsNotPairedDownAgain(t *testing.T) {
	// C is the last of the three leaders, and so next in line, but has been outside the group before.
	d := newDay(t, 12, "rounds=4", "tiebreaks=vp_diff")
	d.played("A 9-0 G", "B 8-0 H", "C 1-0 I", "D 9-0 J", "E 9-0 K", "F 0-0 L")
	d.played("A 9-0 D", "B 8-0 E", "C 1-0 F", "G 9-0 H", "I 9-0 J", "K 0-0 L")
	d.pairNext()
	want(t, "C is paired down", slices.Contains(d.game("C").Notes, notePointGap), false)
}

func TestClubMatesAndNamedPairsAreKeptApart(t *testing.T) {
	for seed := range int64(20) {
		d := startDay(t, generic.Game(), seed, 4, "rounds=1")
		d.amend("A", func(p *Profile) { p.Club = "Älgar" })
		d.amend("B", func(p *Profile) { p.Club = " A\u0308LGAR" })
		d.must(d.KeepApart(d.id("C"), d.id("A"), true))
		d.pairNext()
		want(t, "round 1", d.meetings(1), "AD BC")
	}
}

func TestAStandInPlaysOnlyWhenNeededAndIsNeverRanked(t *testing.T) {
	d := newDay(t, 3)
	standIn := d.add(Profile{Name: "S", StandIn: true})
	d.playRounds(1)
	want(t, "byes", len(d.Byes(1)), 0)
	want(t, "rows", len(d.Standings(1).Rows), 3)
	d.must(d.Drop(d.id("C")))
	d.pairNext()
	want(t, "the stand-in plays in an even field", d.IsIn(2, standIn), false)
}

func TestCheckInHoldsUpRoundOneOnlyOnceItIsUsed(t *testing.T) {
	d := newDay(t, 3)
	want(t, "absent before any check-in", len(d.Absent()), 0)
	d.must(d.CheckIn(d.id("A"), true))
	d.must(d.CheckIn(d.id("B"), true))
	d.refuses("pair.absent", d.Clone().Pair(AskAboutAbsentees))
	d.must(d.Pair(DropAbsentees))
	want(t, "round 1", d.meetings(1), "AB")
}

func TestAPinnedPlayerKeepsTheTableAndAClashHasANote(t *testing.T) {
	d := newWarDay(t, 8, "tables=5", "rounds=7")
	d.amend("A", func(p *Profile) { p.Pin = 1 })
	d.amend("B", func(p *Profile) { p.Pin = 2 })
	for round := 1; round <= 7; round++ {
		games := d.pairNext()
		a, b := d.game("A"), d.game("B")
		if !a.Equal(b) {
			want(t, "their tables", [2]int{a.Table, b.Table}, [2]int{1, 2})
		} else {
			want(t, "the clash has a note", slices.Contains(a.Notes, notePinClash), true)
			want(t, "one pin is honoured and the other table is free", [2]bool{a.Table <= 2, games[1].Table > 2}, [2]bool{true, true})
		}
		d.finishRound()
	}
}

func TestAByeTakesNoTable(t *testing.T) {
	d := newWarDay(t, 7)
	want(t, "games and tables", [2]int{len(d.pairNext()), d.TableCount()}, [2]int{3, 3})
}

func TestFactionsAreOppositeAndEvenOut(t *testing.T) {
	d := newWarDay(t, 16, "rounds=6")
	d.amend("A", func(p *Profile) { p.Faction = "allies" })
	d.playRounds(6)
	for _, g := range d.State().Games {
		if a, b := g.Seats[0].Faction, g.Seats[1].Faction; a == b || a == "" || b == "" {
			t.Errorf("a game has %q against %q", a, b)
		}
	}
	l := d.ledger(6)
	want(t, "the fixed player's lean", d.factionLean(d.id("A"), l), -6)
	for _, p := range d.Players()[1:] {
		if lean := d.factionLean(p.ID, l); lean < -2 || lean > 2 {
			t.Errorf("%s leans by %d", p.Name, lean)
		}
	}
}

func TestTheSeedAndTheHistoryDecideEveryDraw(t *testing.T) {
	first := func(seed int64) day {
		d := startDay(t, ww2.Game(), seed, 12)
		d.pairNext()
		return d
	}
	d := first(1)
	same := func(other day) bool { return slices.EqualFunc(d.Games(1), other.Games(1), Game.Equal) }
	want(t, "the same seed", same(first(1)), true)
	want(t, "another seed", same(first(2)), false)

	again := day{d.Clone(), t}
	again.must(again.RemoveRound())
	again.pairNext()
	want(t, "removed and paired again", same(again), true)
	again.must(again.Redraw())
	want(t, "drawn afresh", same(again), false)
}

func TestARoundRobinMeetsEveryoneAndItsReturnSwapsFactions(t *testing.T) {
	for players, rounds := range map[int]int{2: 1, 5: 5, 20: 19} {
		d := newDay(t, players, "format=round-robin")
		want(t, "rounds", d.PlannedRounds(), rounds)
		d.playRounds(rounds)
		want(t, "games", len(d.State().Games), players*(players-1)/2)
		want(t, "repeats", d.repeats(), 0)
	}
	d := newWarDay(t, 4, "format=double-round-robin")
	d.playRounds(6)
	want(t, "over", d.Over(), true)
	type leg struct {
		player, opponent PlayerID
		faction          rules.Faction
	}
	legs := map[leg]bool{}
	for _, row := range d.Standings(6).Rows {
		for _, line := range row.Lines {
			legs[leg{row.Player, line.Opponent, line.Faction}] = true
		}
	}
	want(t, "different legs", len(legs), 24)
}

func TestALatePlayerTakesARoundRobinsEmptyPlace(t *testing.T) {
	d := newDay(t, 3, "format=round-robin")
	d.playRounds(1)
	d.add(Profile{Name: "Y"})
	_, err := d.Clone().AddPlayer(Profile{Name: "Z"})
	d.refuses("circle.full", err)
	d.playRounds(2)
	want(t, "byes and repeats", [2]int{len(d.State().Byes), d.repeats()}, [2]int{1, 0})
}
