// Package season ranks people over many events: who is who, the points that each event gives, and
// ratings. It does no I/O, and reads no clock.
package season

import (
	"arbitro/internal/msg"
	"arbitro/internal/record"
)

// Season is the events of a club or a circuit, and the people who played in them.
//
// A method that returns an error may leave it half changed: change a Clone, and keep that only once it
// has given a Ranking. A season that nobody changes is safe for concurrent use.
type Season struct {
	state    State
	settings Settings
}

// New starts a season with no events. The secret should be random.
func New(secret string, chosen Values) (*Season, error) {
	s := &Season{state: State{Secret: secret}}
	return s, s.Set(chosen)
}

// Restore makes a season of a stored state, which it takes over.
func Restore(state State) (*Season, error) {
	s := &Season{state: state}
	if err := s.Set(nil); err != nil {
		return nil, err
	}
	if !s.isConsistent() {
		return nil, msg.Conflict(msg.Key("season.inconsistent"))
	}
	return s, nil
}

// Clone returns a copy that can be changed without touching s.
func (s *Season) Clone() *Season { return &Season{record.Clone(s.state), s.settings} }

// State returns all that must be stored. Its lists are for reading only.
func (s *Season) State() State { return s.state }

// Settings returns the settings in force.
func (s *Season) Settings() Settings { return s.settings }

// isConsistent reports whether every record speaks only of what is there, and nobody is in an event
// twice. The rest of the package relies on it.
func (s *Season) isConsistent() bool {
	lastSeen := make(map[PersonID]EventID, len(s.state.People))
	for _, p := range s.state.People {
		lastSeen[p.ID] = 0
	}
	known := func(id PersonID) bool {
		_, ok := lastSeen[id]
		return ok
	}
	placings, games := 0, 0
	for _, e := range s.state.Events {
		field := run(s.state.Placings, e.ID)
		for i, p := range field {
			if seen, ok := lastSeen[p.Person]; !ok || seen == e.ID || p.Number != i+1 {
				return false
			}
			lastSeen[p.Person] = e.ID
		}
		for _, g := range run(s.state.Games, e.ID) {
			if !g.fits(len(field)) {
				return false
			}
			games++
		}
		placings += len(field)
	}
	for _, spelling := range s.state.Spellings {
		if !known(spelling.Person) {
			return false
		}
	}
	return placings == len(s.state.Placings) && games == len(s.state.Games)
}

func (g Game) fits(field int) bool {
	return min(g.PlayerA, g.PlayerB) >= 1 && min(g.PartnerA, g.PartnerB) >= 0 &&
		max(g.PlayerA, g.PlayerB, g.PartnerA, g.PartnerB) <= field && g.Outcome >= Lost && g.Outcome <= Won
}
