package tournament

import (
	"slices"
	"strings"
	"testing"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// otherGames returns the latest round's games, but for those of some players.
func (d day) otherGames(names ...string) []Game {
	return slices.DeleteFunc(slices.Clone(d.Games(d.LastRound())), func(g Game) bool {
		return slices.Contains(names, d.Player(g.Seats[0].Player).Name) || slices.Contains(names, d.Player(g.Seats[1].Player).Name)
	})
}

// costs makes a change, and returns the keys of its consequences.
func (d day) costs(change func() error) string {
	d.t.Helper()
	before := d.Clone()
	d.must(change())
	var keys []string
	for _, text := range d.Consequences(before) {
		keys = append(keys, strings.TrimPrefix(text.Key, "consequence."))
	}
	return strings.Join(keys, " ")
}

func TestALateArrivalMeetsTheByeAndNoOtherTableChanges(t *testing.T) {
	d := newWarDay(t, 5)
	before := d.pairNext()
	bye := d.Player(d.Byes(1)[0].Player).Name
	d.must(d.SeatLate(1, d.add(Profile{Name: "Z"})))

	g := d.game("Z")
	want(t, "opponent", d.game(bye).Table, g.Table)
	want(t, "byes", len(d.Byes(1)), 0)
	want(t, "other tables", slices.EqualFunc(before, d.otherGames("Z"), Game.Equal), true)
	if g.Scenario == "" || g.Seats[0].Side == "" || g.Seats[0].Faction == g.Seats[1].Faction {
		t.Errorf("the new game is not dealt: %+v", g)
	}
	d.refuses("rearrange.already_in", d.SeatLate(1, d.id("Z")))
}

func TestALateArrivalTakesTheStandInsSeatOrElseABye(t *testing.T) {
	d := newDay(t, 3)
	d.add(Profile{Name: "S", StandIn: true})
	d.pairNext()
	table := d.game("S").Table
	d.must(d.SeatLate(1, d.add(Profile{Name: "Y"})))
	want(t, "table", d.game("Y").Table, table)
	want(t, "stand-in seated", d.IsIn(1, d.id("S")), false)

	d.must(d.SeatLate(1, d.add(Profile{Name: "Z"})))
	want(t, "bye", d.Byes(1)[0].Player, d.id("Z"))
}

func TestSwappingTheByeMovesItsPointsAndItsHistory(t *testing.T) {
	d := newDay(t, 3)
	d.played("A - B", "C")
	want(t, "consequences", d.costs(func() error { return d.Swap(1, d.id("C"), d.id("B")) }), "")
	d.record(d.game("A"), "vp_a=9", "vp_b=1")
	want(t, "round", d.meetings(1), "AC B")
	want(t, "B's points", d.row("B").Points, 3)
	want(t, "C's points", d.row("C").Points, 0)

	d.playRounds(2)
	want(t, "repeats", d.repeats(), 0)
}

func TestAChangeByHandSaysWhatItCosts(t *testing.T) {
	d := newDay(t, 5)
	d.played("A 5-1 B", "C 5-1 D", "E")
	d.played("A 5-1 C", "E - D", "B")
	d.must(d.KeepApart(d.id("C"), d.id("E"), true))

	want(t, "meeting", d.costs(func() error { return d.Meet(2, d.id("A"), d.id("B")) }), "results_lost rematch")
	want(t, "round", d.meetings(2), "AB C DE")
	want(t, "notes", slices.Equal(d.game("A").Notes, []Note{noteRematch, noteByHand}), true)
	want(t, "named pair", d.costs(func() error { return d.Swap(2, d.id("C"), d.id("D")) }), "apart")
	want(t, "second bye", d.costs(func() error { return d.Swap(2, d.id("E"), d.id("D")) }), "rematch second_bye")
	d.refuses("rearrange.opponents", d.Swap(2, d.id("A"), d.id("B")))
}

func TestWhoeverIsTakenOutOfARoundLeavesTheOpponentToTheBye(t *testing.T) {
	d := newDay(t, 5)
	d.played("A - B", "C - D", "E")
	d.must(d.Unseat(1, d.id("A")))
	want(t, "round", d.meetings(1), "BE CD")
	want(t, "unplaced", d.Unplaced(1)[0].Name, "A")
}

func TestAGameMovedToAnotherScenarioIsDealtAgainAndLosesItsResult(t *testing.T) {
	d := newWarDay(t, 4)
	games := d.pairNext()
	d.record(games[0], "vp_a=20", "vp_b=4")
	want(t, "consequences", d.costs(func() error { return d.MoveGame(1, 1, 2) }), "results_lost")
	for i, g := range d.Games(1) {
		want(t, "player", g.Seats[0].Player, games[1-i].Seats[0].Player)
		want(t, "scenario", g.Scenario, games[i].Scenario)
	}
}

func TestFactionsSwappedAtTheTableCountInLaterRounds(t *testing.T) {
	d := newWarDay(t, 2)
	drawn := d.pairNext()[0]
	d.must(d.SwapFactions(1, 1))
	d.finishRound()
	next := d.pairNext()[0]
	seat, _ := next.SeatOf(drawn.Seats[rules.A].Player)
	want(t, "faction in round 2", next.Seats[seat].Faction, drawn.Seats[rules.A].Faction)
}

func TestAtTheRadioStationTheScoreFollowsTheRealAttacker(t *testing.T) {
	d := newWarDay(t, 2, "scenario_list=radio", "sides=balanced")
	g := d.pairNext()[0]
	drawn, _ := g.Attacker.Seat()
	d.record(g, "radio=destroyed", "codebook=killed")
	want(t, "drawn attacker", d.Outcome(d.Games(1)[0]).VP[drawn], 24)

	want(t, "consequences", d.costs(func() error { return d.SwapSides(1, 1) }), "rescored")
	want(t, "real attacker", d.Outcome(d.Games(1)[0]).VP[drawn.Other()], 24)

	next := d.pairNext()[0]
	seat, _ := next.SeatOf(g.Seats[drawn].Player)
	want(t, "role in round 2", d.Role(next, seat), rules.Attacker)
}

func TestWhyNamesTheCriterionThatRuledOutTheNearestOpponent(t *testing.T) {
	d := newDay(t, 4)
	d.played("A 9-0 B", "C 5-4 D")
	d.played("A 9-0 C", "B 5-4 D")
	d.pairNext()
	reasons, err := d.Why(3, d.id("A"))
	d.must(err)
	if text := msg.All(reasons).String(); strings.Count(text, "why.own.rematch") != 2 || !strings.Contains(text, "note.gap") {
		t.Errorf("got %s", text)
	}
}

func TestAnArmysSizeSaysWhatItRescoresAndCannotMakeAResultImpossible(t *testing.T) {
	d := newWarDay(t, 2)
	g := d.pairNext()[0]
	d.record(g, "retreat=a", "kills_a=4")
	resize := func(s rules.Seat, units int) error {
		p := d.Player(g.Seats[s].Player)
		p.Units = units
		return d.EditPlayer(p.ID, p.Profile)
	}
	want(t, "the army that retreated", d.costs(func() error { return resize(rules.A, 9) }), "rescored")
	want(t, "the other", d.costs(func() error { return resize(rules.B, 4) }), "")
	d.refuses("settings.clash_game", resize(rules.B, 3))
}
