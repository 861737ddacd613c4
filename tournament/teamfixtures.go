package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Fixture is a match with its boards.
type Fixture struct {
	TeamMatch
	Boards []Game // by table; in one that was imported, either team may have the first seat
	// Unopposed are each side's players who have a bye: the team's, or a board that was left empty.
	Unopposed [2][]PlayerID
}

// AwaitsBoards reports whether nobody has yet said who meets whom.
func (f Fixture) AwaitsBoards() bool {
	return !f.IsBye() && len(f.Boards)+len(f.Unopposed[rules.A])+len(f.Unopposed[rules.B]) == 0
}

// Finished reports whether the match has its boards, and all of them have a result.
func (f Fixture) Finished() bool {
	return !f.AwaitsBoards() && !slices.ContainsFunc(f.Boards, func(g Game) bool { return !g.Finished() })
}

// Fixtures lists a round's matches by table, and then its byes.
func (t Teams) Fixtures(round int) []Fixture {
	matches := within(t.e.state.Matches, round)
	if len(matches) == 0 {
		return nil
	}
	fixtures, room := make([]Fixture, len(matches)), make([]Game, len(matches)*t.Size())
	of := make([]*Fixture, nextID(t.e.state.Teams))
	for i, m := range matches {
		fixtures[i] = Fixture{TeamMatch: m, Boards: room[i*t.Size() : i*t.Size() : (i+1)*t.Size()]}
		of[m.Teams[rules.A]], of[m.Teams[rules.B]] = &fixtures[i], &fixtures[i]
	}
	for _, g := range t.e.Games(round) {
		f := of[t.idOf(g.Seats[rules.A].Player)]
		f.Boards = append(f.Boards, g)
	}
	for _, bye := range t.e.Byes(round) {
		team := t.idOf(bye.Player)
		side, _ := of[team].SideOf(team)
		of[team].Unopposed[side] = append(of[team].Unopposed[side], bye.Player)
	}
	last := func(f Fixture) int { return cmp.Or(f.Table, maxTables+1) }
	slices.SortStableFunc(fixtures, func(a, b Fixture) int { return cmp.Compare(last(a), last(b)) })
	return fixtures
}

// FixtureOf returns a team's match or bye in a round.
func (t Teams) FixtureOf(round int, id TeamID) (Fixture, error) {
	squad, err := t.existing(id)
	if err != nil {
		return Fixture{}, err
	}
	if _, err := t.e.Round(round); err != nil {
		return Fixture{}, err
	}
	for _, f := range t.Fixtures(round) {
		if _, in := f.SideOf(id); in {
			return f, nil
		}
	}
	return Fixture{}, msg.NotFound(msg.Key("teams.not_in").Str("Name", squad.Name).Int("Round", round))
}

// Awaiting lists the matches of a round that have no boards yet.
func (t Teams) Awaiting(round int) []Fixture {
	if len(t.e.Games(round)) == len(within(t.e.state.Matches, round))*t.Size() { // every board has its game
		return nil
	}
	return slices.DeleteFunc(t.Fixtures(round), func(f Fixture) bool { return !f.AwaitsBoards() })
}

// requireBoards returns an error that names the matches without boards, if there are any.
func (t Teams) requireBoards(round int) error {
	if open := t.Awaiting(round); len(open) > 0 {
		return msg.Conflict(msg.Key("teams.awaiting").Count(len(open)).Int("Round", round).With("Matches", msg.Few(open, t.title)))
	}
	return nil
}

func (t Teams) title(f Fixture) msg.Text {
	return msg.Key("teams.match").With("A", t.nameOf(f.Teams[rules.A])).With("B", t.nameOf(f.Teams[rules.B]))
}
