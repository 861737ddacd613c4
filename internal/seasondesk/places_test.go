package seasondesk

import (
	"testing"

	"arbitro/internal/sample"
	"arbitro/internal/season"
	"arbitro/tournament"
)

func TestGroupsAndLivesCountByTheirFinalPlacesAndEveryGame(t *testing.T) {
	for _, kind := range []string{"groups", "lives"} {
		t.Run(kind, func(t *testing.T) {
			c := newClub(t, season.Values{"rating": "area", "points": "players - place"})
			d := c.event(kind, "2027-01-10", sample.Plan{Game: "generic", Kind: kind, Seed: 1, Players: 13, Rounds: tournament.MaxRounds, Played: tournament.MaxRounds})
			c.add(d.Path())
			s, e := c.Snapshot(), d.Event()
			if !e.Over() || len(s.Rows) != 13 || s.Event(1).Rounds != e.LastRound() {
				t.Fatalf("over: %t, with %d people in %+v", e.Over(), len(s.Rows), s.Event(1))
			}
			games := map[tournament.PlayerID]int{}
			for _, g := range e.State().Games {
				for seat, line := range e.Lines(g) {
					if line.Met() {
						games[g.Seats[seat].Player]++
					}
				}
			}
			for _, want := range e.Standings(e.LastRound()).Rows {
				row := s.Known(e.Player(want.Player).Name)
				if row.Place != want.Place || row.Points != float64(13-want.Place) || len(s.Meetings(row)) != games[want.Player] {
					t.Errorf("got %+v, want place %d and %d games", row, want.Place, games[want.Player])
				}
			}
		})
	}
}
