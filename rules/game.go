// Package rules says what a tabletop game supplies to Arbitro: its settings, a result form and a
// scorer, and, if it has them, scenarios and terrain. Nothing else in the program knows one game
// from another.
package rules

import (
	"math/rand/v2"

	"arbitro/internal/msg"
)

// Game describes one tabletop game.
type Game struct {
	ID       string
	Name     msg.Text
	Credit   msg.Text  // who made the game; empty if there is nobody to name
	Factions []Faction // none, or the two that face each other
	Armies   []Army    // those to suggest to the players; it may be empty
	Settings Settings  // the game's own: its rulings and options
	Defaults Values    // the tournament settings for which it has its own default

	// FactionNames has the names of the factions that the catalogues do not know.
	FactionNames map[Faction]msg.Text

	// WinsByFaction asks the standings to split each player's wins by the faction played.
	WinsByFaction bool

	// Configure returns the rules as one event plays them.
	Configure func(Config) (Rules, error)

	// File is what the game was read from, if anything, and Read reads another such file.
	File GameFile
	Read func(GameFile) (Game, error)
}

// FactionName returns what one of the game's factions is called.
func (g Game) FactionName(f Faction) msg.Text {
	if name, own := g.FactionNames[f]; own {
		return name
	}
	return f.Name()
}

// Config is what an event has chosen.
type Config struct {
	Values    Values   // every setting of the game, already checked, with defaults filled in
	Scenarios []Source // the organiser's own scenarios
}

// Source is a file that the organiser wrote.
type Source struct {
	Name string // for messages
	Text string
}

// Rules scores a game. What only some games can do is in the small interfaces Armies, Bidding,
// Bounded, Counting, Documented, Judging, Scenic, Terrain and Typical. Rules never change, and are safe
// for concurrent use.
type Rules interface {
	// Form describes the questions on the score sheet, in the sheet's order.
	Form(Match) Form

	// Score works out the victory points. The answers may be incomplete, as on a form that is half
	// typed; a missing one scores nothing. The problems are those that the form cannot express,
	// such as two answers that contradict each other.
	Score(Match, Answers) (Score, []Problem)
}

// Armies is a game whose players each bring a number of units.
type Armies interface {
	UnitCap() int
}

// Bidding is a game whose players may settle the factions at the table. They are then not drawn, and
// the result says who played which.
type Bidding interface {
	BidsForFactions() bool
}

// BidsForFactions reports whether the players settle the factions themselves.
func BidsForFactions(r Rules) bool {
	bidding, ok := r.(Bidding)
	return ok && bidding.BidsForFactions()
}

// Typical is a game that can invent a likely result, where answers drawn at random would not be one.
type Typical interface {
	TypicalResult(Match, *rand.Rand) Answers
}

// Bounded is a game that can tell whether two bare totals could have been scored.
type Bounded interface {
	CanEnd(m Match, vp [2]int) bool
}

// Documented is a game with a reference sheet.
type Documented interface {
	Reference() []Topic
}

// Topic is one heading of a reference sheet.
type Topic struct {
	Title msg.Text
	Items []msg.Text
	Steps bool         // the items happen in order, and are numbered
	Table [][]msg.Text // optional; its first row holds the headings
}

// Faction is one of the two camps of a game. The zero Faction is none, or either.
type Faction string

// Name returns what the catalogues call the faction.
//
// Deprecated: it does not know the factions of game files. Use Game.FactionName.
func (f Faction) Name() msg.Text {
	if f == "" {
		return msg.Text{}
	}
	return msg.Key("faction." + string(f))
}
