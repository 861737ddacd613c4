package tournament

import (
	"slices"

	"arbitro/internal/record"
	"arbitro/rules"
)

// TeamID identifies a team within an event. The zero TeamID is nobody.
type TeamID int

// Team is an entrant of a team event. It exists for as long as it has a member, or a match.
type Team struct {
	ID      TeamID
	Name    string
	Slot    int // see Player
	CutSeed int
}

// Member puts a player in a team.
type Member struct {
	Player   PlayerID
	Team     TeamID
	Position int // in the team's own order; those beyond the size of a team are its reserves
	Captain  bool
}

// TeamMatch is two teams in a round, or one team's bye. Its boards are the round's games between their
// players.
type TeamMatch struct {
	Round int
	Teams [2]TeamID // the second is 0 for a bye
	Table int       // the first of the run of tables that it was given
	Slot  int       // see Game
	Notes []Note
}

// TeamAdjustment is a team's bonus or penalty.
type TeamAdjustment struct {
	ID     int
	Team   TeamID
	Points int
	Reason string
}

// TeamPlayoff is one team's place in a play-off; see Playoff.
type TeamPlayoff struct {
	ID, Position int
	Round        int
	Team         TeamID
}

// Key implements Record.
func (t Team) Key() Key { return Key{first: int(t.ID)} }

// Key implements Record.
func (m Member) Key() Key { return Key{first: int(m.Player)} }

// Key implements Record.
func (m TeamMatch) Key() Key { return Key{first: m.Round, second: int(m.Teams[rules.A])} }

// Key implements Record.
func (a TeamAdjustment) Key() Key { return Key{first: a.ID} }

// Key implements Record.
func (p TeamPlayoff) Key() Key { return Key{first: p.ID, second: p.Position} }

// Equal reports whether two matches are the same in every respect.
func (m TeamMatch) Equal(n TeamMatch) bool {
	return m.Round == n.Round && m.Teams == n.Teams && m.Table == n.Table && m.Slot == n.Slot && slices.Equal(m.Notes, n.Notes)
}

// IsBye reports whether the match is a team's bye.
func (m TeamMatch) IsBye() bool { return m.Teams[rules.B] == 0 }

// SideOf returns a team's side, if it is in the match.
func (m TeamMatch) SideOf(id TeamID) (rules.Seat, bool) {
	return seatIf(m.Teams[rules.A] == id), id != 0 && slices.Contains(m.Teams[:], id)
}

// teamsAreSound reports whether every team that a record speaks of exists, no team is in a round twice,
// and every game of a round with matches is a board of one.
func (e *Event) teamsAreSound() bool {
	t := e.Teams()
	for _, id := range record.Mentioned[TeamID](e.state) {
		if t.Team(id).ID == 0 {
			return false
		}
	}
	matches := 0
	for round := 1; round <= e.LastRound() && len(e.state.Matches) > 0; round++ {
		if !t.roundIsSound(round) {
			return false
		}
		matches += len(within(e.state.Matches, round))
	}
	return matches == len(e.state.Matches)
}

func (t Teams) roundIsSound(round int) bool {
	opponent := map[TeamID]TeamID{}
	for _, m := range within(t.e.state.Matches, round) {
		for s, id := range m.Teams {
			if _, twice := opponent[id]; twice {
				return false
			} else if id != 0 {
				opponent[id] = m.Teams[1-s]
			}
		}
	}
	for _, g := range t.e.Games(round) {
		if other := t.idOf(g.Seats[rules.B].Player); other == 0 || opponent[t.idOf(g.Seats[rules.A].Player)] != other {
			return false
		}
	}
	return !slices.ContainsFunc(t.e.Byes(round), func(bye Bye) bool {
		_, in := opponent[t.idOf(bye.Player)]
		return !in
	})
}
