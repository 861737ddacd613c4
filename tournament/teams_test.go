package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arbitro/rules"
)

// withTeams enters teams named A, B, C…, whose players are A1, A2…
func (d day) withTeams(sizes ...int) day {
	var list []Entrant
	for i, size := range sizes {
		for n := range size {
			team := string(rune('A' + i))
			list = append(list, Entrant{Profile: Profile{Name: fmt.Sprint(team, n+1)}, Team: team})
		}
	}
	_, err := d.AddPlayers(list)
	d.must(err)
	return d
}

func (d day) team(name string) TeamID {
	team, err := d.Teams().Find(name)
	d.must(err)
	return team.ID
}

// matchOfA returns team A's match in the latest round.
func (d day) matchOfA() Fixture {
	f, err := d.Teams().FixtureOf(d.LastRound(), d.team("A"))
	d.must(err)
	return f
}

// teamTable writes the standings as "1A[2 6] 2B[0 0]".
func (d day) teamTable() string {
	var rows []string
	for _, row := range d.Teams().Standings(d.LastRound()) {
		rows = append(rows, fmt.Sprintf("%d%s%v", row.Place, d.Teams().Team(row.Team).Name, row.Figures))
	}
	return strings.Join(rows, " ")
}

// change makes a change, after which the event must still be sound, and any draw must replay.
func (d day) change(work func() error) Audit {
	before := d.State().Clone()
	d.must(work())
	d.must(d.checkReferences())
	audit, err := AuditChange(d.Game(), before, d.State().Clone())
	d.must(err)
	want(d.t, "the round that does not replay", audit.WrongRound, 0)
	return audit
}

func (d day) pairTeams() {
	want(d.t, "rounds replayed", d.change(func() error { return d.Pair(PairAbsentees) }).Rounds, 1)
}

func TestEveryFigureOfTheTeamRanking(t *testing.T) {
	d := newDay(t, 0, "team_size=2", "bye_vp=5", "team_ranking=match_points,game_points,opponents,total,games_won,sonneborn,vp_diff,vp_for").withTeams(2, 2, 2)
	d.played("A1 10-5 B1", "B2 7-7 A2", "C1", "C2")
	d.played("A1 1-2 C1", "A2 9-0 C2", "B1", "B2")
	want(t, "the table", d.teamTable(), "1C[3 9 3 12 1 9 2 12] 2A[3 7 5 10 2 17 13 27] 3B[2 7 3 9 0 3 5 22]")
}

func TestTheMarginDecidesAMatchAndThenTheCapHoldsIt(t *testing.T) {
	d := newDay(t, 0, "team_size=2", "bands=20-0", "match_margin=6", "match_cap=15-25", "match_points=3-1-0", "team_ranking=match_points,game_points").withTeams(2, 2, 2, 2)
	d.played("A1 30-0 B1", "A2 30-0 B2", "C1 5-0 D1", "C2 0-0 D2")
	want(t, "the table", d.teamTable(), "1A[3 25] 2C[1 22] 3D[1 18] 4B[0 15]")
}

func TestMatchPointsWaitForTheLastGame(t *testing.T) {
	d := newDay(t, 0, "team_size=2").withTeams(2, 2)
	d.played("A1 9-0 B1", "A2 - B2")
	want(t, "the table", d.teamTable(), "1A[0 3 0] 2B[0 0 0]")
	d.record(d.game("A2"), "vp_a=1", "vp_b=1")
	want(t, "the table", d.teamTable(), "1A[2 4 0] 2B[0 1 2]")
}

func TestBoardsFollowTheOrderOrTheStandings(t *testing.T) {
	for boards, expected := range map[string]string{"order": "A1B1 A2B2 A3B3", "rank": "A1B2 A2B3 A3B1"} {
		d := newDay(t, 0, "team_size=3", "boards="+boards).withTeams(3, 3)
		d.played("A1 0-9 B1", "A2 5-5 B3", "A3 9-0 B2")
		d.pairTeams()
		want(t, boards, d.meetings(2), expected)
	}
}

func TestAShortTeamIsNamedForfeitsAndCanBeMadeWhole(t *testing.T) {
	d := newDay(t, 0, "team_size=3", "boards=order").withTeams(4, 2)
	want(t, "warnings", len(d.Teams().Warnings(1)), 1)
	d.pairTeams()
	want(t, "the round", d.meetings(1), "A1B1 A2B2 A3")
	want(t, "the table before any result", d.teamTable(), "1A[0 0 0] 1B[0 0 0]")

	late := d.add(Profile{Name: "B3"})
	d.must(d.Teams().Join(late, "b"))
	want(t, "unplaced", len(d.Unplaced(1)), 1)
	d.change(func() error { return d.SeatLate(1, late) })
	d.refuses("teams.full", d.Clone().SeatLate(1, d.id("A4")))
	d.refuses("teams.not_mates", d.Clone().Swap(1, d.id("A1"), d.id("B2")))
	d.change(func() error { return d.Swap(1, d.id("A1"), d.id("A4")) })
	d.change(func() error { return d.Unseat(1, d.id("A2")) })
	want(t, "the round", d.meetings(1), "A3B3 A4B1 B2")
	d.refuses("teams.has_played", d.Clone().Teams().Join(late, "A"))
	d.finishRound()
	want(t, "the table", d.teamTable(), "1A[2 6 0] 2B[0 3 2]")
}

func TestTeamsOfOneClubAreKeptApart(t *testing.T) {
	for seed := range int64(8) {
		d := startDay(t, newDay(t, 0).Game(), seed, 0, "team_size=2").withTeams(2, 2, 2, 2)
		for _, name := range []string{"A1", "A2", "B1", "B2"} {
			d.amend(name, func(p *Profile) { p.Club = "Sample Club" })
		}
		d.pairTeams()
		if _, met := d.matchOfA().SideOf(d.team("B")); met {
			t.Errorf("they meet with seed %d", seed)
		}
	}
}

func TestATeamRoundRobinWithALateTeamAndACut(t *testing.T) {
	d := newWarDay(t, 0, "team_size=2", "format=round-robin", "cut=4", "third_place=yes").withTeams(2, 2, 2, 2, 2)
	want(t, "rounds", d.PlannedRounds(), 7)
	d.pairTeams()
	for _, name := range []string{"F1", "F2"} {
		d.must(d.Teams().Join(d.add(Profile{Name: name}), "F"))
	}
	tooLate := d.add(Profile{Name: "G1"})
	d.refuses("circle.full", d.Clone().Teams().Join(tooLate, "G"))
	d.change(func() error { return d.Teams().SeatLate(1, d.team("F")) })
	met := map[[2]TeamID]bool{}
	for round := 1; round <= 7; round++ {
		if round > 1 {
			d.pairTeams()
		}
		for _, f := range d.Teams().Fixtures(round) {
			met[[2]TeamID{min(f.Teams[0], f.Teams[1]), max(f.Teams[0], f.Teams[1])}] = true
			want(t, "the gap between a match's tables", f.Boards[1].Table-f.Boards[0].Table, 1)
		}
		d.finishRound()
	}
	want(t, "pairs that met", len(met), 15)
	want(t, "over", d.Over(), true)
	want(t, "the table", d.teamTable(), "1A[10 30 20] 2B[8 24 22] 3C[6 18 24] 4D[4 12 26] 5E[2 6 28] 6F[0 0 30]")
}

func TestADrawnMatchInTheCutHasAWinnerAndACorrectionIsNoticed(t *testing.T) {
	d := newDay(t, 0, "team_size=2", "rounds=1").withTeams(2, 2, 2, 2)
	d.played("A1 9-0 B1", "A2 9-0 B2", "C1 9-0 D1", "C2 9-0 D2")
	d.refuses("cut.tied", d.Clone().Cut(3, false))
	d.must(d.Teams().RecordPlayoff([]TeamID{d.team("C"), d.team("A")}))
	d.change(func() error { return d.Cut(2, false) })
	for _, g := range d.Games(2) {
		d.record(g, "vp_a=4", "vp_b=4")
	}
	want(t, "the better seed wins", d.teamTable()[:2], "1C")
	d.must(d.Teams().Adjust(d.team("D"), 5, "Sample reason"))
	want(t, "the round to repair", d.CutFault().Round, 2)
	d.change(d.RepairCut)
	want(t, "the first seed", d.Teams().Team(d.team("D")).CutSeed, 1)
}

func TestWithCaptainsARoundWaitsForItsBoards(t *testing.T) {
	d := newWarDay(t, 0, "team_size=2", "boards=captains").withTeams(2, 3, 2)
	d.must(d.Teams().Drop(d.team("C"), true))
	d.pairTeams()
	want(t, "games", len(d.Games(1)), 0)
	want(t, "the hall's round", d.HallRound(), 1)
	d.refuses("teams.awaiting", d.CanPair())
	board := func(a, b string, table int) Board {
		players := [2]PlayerID{d.id(a), d.id(b)}
		if d.matchOfA().Teams[rules.A] != d.team("A") {
			slices.Reverse(players[:])
		}
		return Board{players, table}
	}
	set := func(boards ...Board) error { return d.Teams().SetBoards(1, d.team("A"), boards) }
	d.refuses("teams.boards_needed", set(board("A1", "B1", 0)))
	d.refuses("teams.not_member", set(board("A1", "B1", 0), board("A2", "C1", 0)))
	d.refuses("teams.board_table", set(board("A1", "B1", 2), board("A2", "B2", 2)))
	want(t, "by hand", d.change(func() error { return set(board("A1", "B2", 2), board("A2", "B1", 0)) }).ByHand, false)
	d.finishRound()
	want(t, "by hand", d.change(func() error { return set(board("A1", "B2", 0), board("A2", "B3", 0)) }).ByHand, true)
	want(t, "the open tables", fmt.Sprint(d.OpenTables(1)), "[1]")
}

func TestSwappingTeamsLeavesTheOtherMatchesAlone(t *testing.T) {
	d := newDay(t, 0, "team_size=2").withTeams(2, 2, 2, 2, 2)
	d.played("A1 9-0 B1", "A2 9-0 B2", "C1 - D1", "C2 - D2", "E1", "E2")
	d.change(func() error { return d.Teams().Swap(1, d.team("D"), d.team("E")) })
	want(t, "the round", d.meetings(1), "A1B1 A2B2 C1E1 C2E2 D1 D2")
	want(t, "the open tables", fmt.Sprint(d.OpenTables(1)), "[3 4]")
	d.change(func() error { return d.Teams().Unseat(1, d.team("C")) })
	want(t, "the round", d.meetings(1), "A1B1 A2B2 D1E1 D2E2")
}

func TestSenselessTeamSettingsAndListsAreRefused(t *testing.T) {
	singles := newDay(t, 2)
	singles.refuses("value.setting", singles.Clone().Set(rules.Values{"boards": "captains"}))
	singles.refuses("teams.none", singles.Teams().Join(1, "A"))
	d := newDay(t, 0, "team_size=2").withTeams(2, 2, 3)
	for key, value := range map[string]string{"match_points": "1-2-0", "match_cap": "100-60", "team_ranking": "opponents", "team_size": "13"} {
		d.refuses("value.setting", d.Clone().Set(rules.Values{key: value}))
	}
	for _, games := range [][][2]string{{{"A1", "A2"}}, {{"A1", "B1"}, {"A2", "C1"}}, {{"C1", ""}, {"C2", ""}, {"C3", ""}}} {
		var entries []Entry
		for _, names := range games {
			entries = append(entries, Entry{Round: 1, Names: names})
		}
		if _, err := d.Clone().Import(entries); err == nil {
			t.Errorf("%v is accepted", games)
		}
	}
	d.pairTeams()
	d.refuses("teams.size_fixed", d.Clone().Set(rules.Values{"team_size": ""}))
}

func TestAReserveWhoPlayedOnlyInTheCutStaysRankedAfterDropping(t *testing.T) {
	d := newDay(t, 0, "team_size=2", "rounds=1").withTeams(3, 2)
	d.played("A1 9-0 B1", "A2 9-0 B2")
	d.must(d.Drop(d.id("A2")))
	d.change(func() error { return d.Cut(2, false) })
	d.finishRound()
	d.must(d.Drop(d.id("A3")))
	ranked := slices.ContainsFunc(d.Standings(2).Rows, func(row Standing) bool { return row.Player == d.id("A3") })
	want(t, "the reserve is ranked", ranked, true)
}
