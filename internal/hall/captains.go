package hall

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"arbitro/internal/captains"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Sitting is a digest of what the captains of a match choose from: the round, the line-ups and the tables.
// If any of that changes, their choices no longer count and they begin again.
type Sitting string

// SecretChoice is a captain's choice as it is kept. Nothing is to be shown from it: Procedure has all
// that anybody may know.
type SecretChoice struct {
	Round   int
	Sitting Sitting
	captains.Choice
}

// Procedure is how far the captains of a match have got.
type Procedure struct {
	captains.State
	Match   tournament.Fixture
	Sitting Sitting
}

// Procedure replays the choices that were made for a match, and any more that are given, which come first.
func (s *State) Procedure(e *tournament.Event, match tournament.Fixture, more ...captains.Choice) Procedure {
	teams := e.Teams()
	var lineups, sorted [2][]tournament.PlayerID
	for side, id := range match.Teams {
		for _, p := range teams.Lineup(teams.Squad(id), match.Round) {
			lineups[side] = append(lineups[side], p.ID)
		}
		sorted[side] = slices.Sorted(slices.Values(lineups[side]))
	}
	round, _ := e.Round(match.Round) // it has a match
	tables := teams.Tables(match)
	sum := sha256.Sum256(fmt.Append(nil, round, sorted, tables))
	p, choices := Procedure{Match: match, Sitting: Sitting(fmt.Sprintf("%x", sum[:8]))}, slices.Clone(more)
	for _, kept := range s.Choices {
		if kept.Sitting == p.Sitting {
			choices = append(choices, kept.Choice)
		}
	}
	p.State = captains.Replay(lineups, tables, choices)
	return p
}

// CaptainPath returns the private page of a team's captain, or nothing if it has none.
func (s *State) CaptainPath(squad tournament.Squad) string {
	if squad.Captain == 0 {
		return ""
	}
	return s.PassPath(Pass{Purpose: Captaincy, Player: squad.Captain})
}

// CaptainFor returns the team whose captain holds a secret. A link works only while its player is the captain.
func (s *State) CaptainFor(e *tournament.Event, secret string) (tournament.Squad, error) {
	p, err := s.PlayerFor(e, Captaincy, secret)
	if err != nil {
		return tournament.Squad{}, err
	}
	squad := e.Teams().Squad(e.Teams().Of(p.ID).ID)
	if squad.Captain != p.ID {
		return tournament.Squad{}, msg.Conflict(msg.Key("captains.not_captain").Str("Name", p.Name))
	}
	return squad, nil
}

// CaptainLinks returns what gives each captain's whole link, or nil while phones are not in use.
func (s *State) CaptainLinks() func(tournament.Squad) string {
	if s.Address == "" {
		return nil
	}
	return func(squad tournament.Squad) string { return s.Address + s.CaptainPath(squad) }
}
