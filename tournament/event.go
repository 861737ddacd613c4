// Package tournament runs an event: its players, rounds, tables, draws and standings. It does no
// I/O, reads no clock, and knows no game by name.
package tournament

import (
	"arbitro/internal/msg"
	"arbitro/internal/record"
	"arbitro/rules"
)

// The limits of an event.
const (
	MaxPlayers    = 10_000
	MaxRounds     = 64
	MaxNameLength = 200
	maxTables     = MaxPlayers / 2
)

// Event is one tournament.
//
// A method that returns an error may leave the event half changed: change a Clone, and keep it only
// on success. An event that nobody changes is safe for concurrent use. The slices that its methods
// return are its own, and are for reading only.
type Event struct {
	state    State
	game     rules.Game
	rules    rules.Rules
	settings Settings

	matches *matchBook // only in an event whose players are teams; see Teams.asEvent

	replayedLayouts int // the method by which an audit's copy draws layouts; 0 for today's
}

// New starts an event with no players.
func New(game rules.Game, seed int64, chosen rules.Values) (*Event, error) {
	if seed < 0 {
		return nil, msg.Invalid(msg.Key("event.negative_seed"))
	}
	state := State{Game: game.ID, Seed: seed, Chosen: rules.Values{}}
	state.keepGameFile(game.File)
	e, err := Restore(game, state)
	if err != nil {
		return nil, err
	}
	e.freezeDefaults()
	return e, e.Set(chosen)
}

// Restore makes an event of a stored state, which it takes over.
func Restore(game rules.Game, state State) (*Event, error) {
	e := &Event{state: state, game: game}
	if err := e.configure(); err != nil {
		return nil, err
	}
	return e, e.checkReferences()
}

// Clone returns a copy that can be changed without touching e.
func (e *Event) Clone() *Event {
	clone := *e
	clone.state = e.state.Clone()
	return &clone
}

// State returns all that must be stored.
func (e *Event) State() State { return e.state }

// Game returns the game that the event plays.
func (e *Event) Game() rules.Game { return e.game }

// Rules returns the game's rules under the event's rulings.
func (e *Event) Rules() rules.Rules { return e.rules }

// Settings returns the settings in force.
func (e *Event) Settings() Settings { return e.settings }

// checkReferences makes sure that no record speaks of a player or a round that is not there, and
// that nobody is in a round twice. The rest of the package relies on it.
func (e *Event) checkReferences() error {
	s, index := e.state, e.playerIndex()
	sound := true
	known := func(id PlayerID) bool {
		sound = sound && index.has(id)
		return sound
	}
	games, byes := 0, 0
	lastSeen := make([]int, len(s.Players))
	for i, round := range s.Rounds {
		sound = sound && round.Number == i+1
		games, byes = games+len(e.Games(i+1)), byes+len(e.Byes(i+1))
		for id := range e.entered(i + 1) {
			if known(id) {
				sound = lastSeen[index[id]] != i+1
				lastSeen[index[id]] = i + 1
			}
		}
	}
	others := s
	others.Players, others.Games, others.Byes = nil, nil, nil // the long lists, which are done
	for _, id := range record.Mentioned[PlayerID](others) {
		known(id)
	}
	if !sound || games != len(s.Games) || byes != len(s.Byes) || !e.teamsAreSound() {
		return msg.Conflict(msg.Key("event.inconsistent"))
	}
	return nil
}
