// Package swiss pairs one Swiss round and gives its games tables. It states the
// criteria as costs and leaves the search to package matching. Players and
// tables are indexes, and nothing is drawn here: the same input always gives
// the same answer.
//
// [Pair] prices every game (cost.go) and takes the cheapest matching. A field of
// up to 128 is matched whole, and then checked for dead ends (lookahead.go). A
// larger one is matched from a few likely games (likely.go) and proved best by
// classes of like players (large.go). [Seat] does the same with games and tables.
package swiss

// Faction is 1 or 2, or 0 for none.
type Faction uint8

// Player is what pairing needs to know about one player.
type Player struct {
	Points     int // may be negative
	Club       int // 0 if none, or if clubs are not kept apart this round
	Fixed, Due Faction
	Met        []int // earlier opponents in this field, once per meeting; symmetric
	Apart      []int // players that the organiser keeps apart from this one; symmetric
	Byes       int   // earlier byes
	Floats     int   // earlier games outside the player's points group
}

// Field is everyone to be paired in one round.
type Field struct {
	// Players are sorted by points, highest first, and then by the standings or
	// the draw. A player's index is their position.
	Players     []Player
	Strict      bool // mirror games outrank points
	RoundsAfter int  // planned rounds after this one
}

// NoBye stands for no player: the bye of an even field, or the opponent of the
// player with the bye.
const NoBye = -1

// Round is a paired field.
type Round struct {
	Games       [][2]int // lower index first, and sorted by it
	Bye         int
	LookedAhead bool // the best round by the criteria alone led to a dead end
}

// due is the faction that the player should get: a fixed player's is their own.
func (p *Player) due() Faction {
	if p.Fixed != 0 {
		return p.Fixed
	}
	return p.Due
}
