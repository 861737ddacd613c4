package importer

import (
	"fmt"
	"testing"

	"arbitro/internal/exporter"
	"arbitro/rules"
	"arbitro/tournament"
)

// wantReadBack imports an event's exports into a new event and into a copy of its own. Both must rank as it does.
func wantReadBack(t *testing.T, event *tournament.Event, ranking exporter.Content) {
	t.Helper()
	want := exported(t, event, exporter.Export{Content: ranking})
	for _, into := range []*tournament.Event{newEvent(t, event.Game().ID, event.State().Chosen), event.Clone()} {
		_, err := enter(into, exported(t, event, exporter.Export{Content: exporter.Roster}))
		check(t, err)
		_, err = fill(into, exported(t, event, exporter.Export{Content: exporter.Results}))
		check(t, err)
		if got := exported(t, into, exporter.Export{Content: ranking}); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

// playRound pairs a round, and gives each of its games the same totals.
func playRound(t *testing.T, event *tournament.Event, a, b string) {
	t.Helper()
	check(t, event.Pair(tournament.PairAbsentees))
	for _, g := range event.Games(event.LastRound()) {
		_, err := event.Record(g.Round, g.Table, tournament.Result{Answers: rules.Answers{"vp_a": a, "vp_b": b}})
		check(t, err)
	}
}

func TestATieSettledInTwoPlayoffsIsReadBack(t *testing.T) {
	event := newEvent(t, "generic", nil, quartet...)
	playRound(t, event, "5", "5")
	check(t, event.RecordPlayoff([]tournament.PlayerID{4}))
	check(t, event.RecordPlayoff([]tournament.PlayerID{3, 2, 1}))
	wantReadBack(t, event, exporter.Standings)
}

func TestATieOfTeamsSettledInTwoPlayoffsIsReadBack(t *testing.T) {
	event := newEvent(t, "generic", rules.Values{"team_size": "2"})
	list := make([]tournament.Entrant, 8)
	for i := range list {
		list[i].Name, list[i].Team = fmt.Sprint("Sample ", i), fmt.Sprint("Sample Team ", i/2)
	}
	_, err := event.AddPlayers(list)
	check(t, err)
	playRound(t, event, "5", "5")
	check(t, event.Teams().RecordPlayoff([]tournament.TeamID{4}))
	check(t, event.Teams().RecordPlayoff([]tournament.TeamID{3, 2, 1}))
	wantReadBack(t, event, exporter.Teams)
}

func TestAPlayoffThatHasLapsedStaysSo(t *testing.T) {
	event := newEvent(t, "generic", nil, quartet...)
	playRound(t, event, "5", "5")
	check(t, event.RecordPlayoff([]tournament.PlayerID{4, 3, 2}))
	check(t, event.Adjust(2, -1, "Late"))
	check(t, event.Disqualify(2, true))
	wantReadBack(t, event, exporter.Standings)
}

func TestLivesAreReadBackAfterAFinalistDrops(t *testing.T) {
	event := newEvent(t, "generic", rules.Values{"lives": "1"}, quartet...)
	playRound(t, event, "9", "4")
	playRound(t, event, "9", "4")
	check(t, event.Drop(event.Games(2)[0].Seats[rules.B].Player))
	wantReadBack(t, event, exporter.Standings)

	_, err := fill(event, "round,a,b,vp_a,vp_b\n3,Ann,Bob,9,4\n")
	refusal(t, err, "the event is over")
}

func TestABonusRanksNobodyWhoDroppedFromTheWaitingList(t *testing.T) {
	event := newEvent(t, "generic", rules.Values{"capacity": "2"}, trio...)
	playRound(t, event, "9", "4")
	check(t, event.Adjust(3, 5, "Painting"))
	check(t, event.Drop(3))
	wantReadBack(t, event, exporter.Standings)
}

func TestLivesAreReadBackAfterACorrectionEndsThemEarlier(t *testing.T) {
	event := newEvent(t, "generic", rules.Values{"lives": "2"}, "Ann", "Bob")
	win := func(round int, player tournament.PlayerID) {
		g, answers := event.Games(round)[0], rules.Answers{"vp_a": "9", "vp_b": "4"}
		if g.Seats[rules.B].Player == player {
			answers = answers.Mirrored()
		}
		_, err := event.Record(round, g.Table, tournament.Result{Answers: answers})
		check(t, err)
	}
	for round, winner := range []tournament.PlayerID{1, 2, 1} {
		check(t, event.Pair(tournament.PairAbsentees))
		win(round+1, winner)
	}
	win(2, 1)
	wantReadBack(t, event, exporter.Standings)
}
