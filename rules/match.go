package rules

import "arbitro/internal/msg"

// Seat is one of the two places at a table. It indexes whatever comes in pairs.
type Seat int

// The seats.
const (
	A Seat = iota
	B
)

// Seats lists both seats.
func Seats() [2]Seat { return [2]Seat{A, B} }

// Other returns the opponent's seat.
func (s Seat) Other() Seat { return 1 - s }

// Who returns the answer that names this seat.
func (s Seat) Who() Who { return [2]Who{OnlyA, OnlyB}[s] }

// Field returns this seat's own version of a field: "kills_a" for "kills".
func (s Seat) Field(stem string) FieldID { return FieldID(stem + "_" + string(s.Who())) }

// Who is an answer to "which of the two?".
type Who string

// The answers.
const (
	Nobody Who = ""
	OnlyA  Who = "a"
	OnlyB  Who = "b"
	Both   Who = "both"
)

// Includes reports whether w names the seat, alone or with the other.
func (w Who) Includes(s Seat) bool { return w == Both || w == s.Who() }

// Seat returns the seat that w names, if it names exactly one.
func (w Who) Seat() (Seat, bool) {
	if w == OnlyB {
		return B, true
	}
	return A, w == OnlyA
}

// Match is what is known about a game before it is played.
type Match struct {
	Scenario ScenarioID // empty in a game without scenarios
	Players  [2]Player
	Attacker Who  // as drawn; it means something only in a scenario with roles
	Knockout bool // somebody must go through
}

// Player is one player at a table.
type Player struct {
	Name    string
	Faction Faction
	Units   int // the army's size in the roster, or 0 if it is not known
}

// Choice returns the choice that names a seat, under its player's name.
func (m Match) Choice(s Seat) Choice {
	return Choice{ID: string(s.Who()), Label: msg.Raw(m.Players[s].Name)}
}
