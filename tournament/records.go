package tournament

import (
	"maps"
	"slices"

	"arbitro/rules"
)

// PlayerID identifies a player within an event. The zero PlayerID is nobody.
type PlayerID int

// Player is one line of the roster.
type Player struct {
	ID PlayerID
	Profile
	Dropped   bool
	CheckedIn bool
	Slot      int // place in a round robin's circle, from 1; 0 until it is drawn
	CutSeed   int // seed in the knock-out cut, from 1; 0 if not in it
	// Disqualified takes a player out of the rounds to come and out of the ranking. Their games still
	// count for everybody else.
	Disqualified bool
	// Waiting keeps a player out of the rounds and the ranking until they are given a place.
	Waiting bool
}

// Active reports whether the player is to be paired: neither dropped, disqualified nor waiting.
func (p Player) Active() bool { return !p.Dropped && !p.Disqualified && !p.Waiting }

// contends reports whether the player is to be paired and ranked.
func (p Player) contends() bool { return p.Active() && !p.StandIn }

// Profile is what the organiser says about a player.
type Profile struct {
	Name    string
	Club    string
	Faction rules.Faction // empty for a player who brings both
	Units   int           // 0 if not known
	Pin     int           // the table at which the player must sit, or 0
	StandIn bool          // evens an odd field, and is never ranked
	Ref     string        // what a sign-up site needs in order to know the player again
	Army    string        // as the player calls it, for all to see
	Rating  int           // for seeding; 0 if not known
}

// Stage is the part of an event that a round belongs to.
type Stage string

// The stages.
const (
	Main     Stage = "main" // Swiss or round robin; these rounds give the points
	Knockout Stage = "knockout"
)

// Round says how a round came to be.
type Round struct {
	Number  int
	Stage   Stage
	Method  int // the version of the method that drew it; 0 if it was paired elsewhere
	Redraws int // how often the organiser had it drawn afresh
}

// Game is two players at a table.
type Game struct {
	Round, Table int
	Scenario     rules.ScenarioID
	Seats        [2]Seating
	Attacker     rules.Who // drawn for every game, and used where the scenario has roles
	Slot         int       // its place in a knock-out round, from 1
	Notes        []Note
	Answers      rules.Answers // empty until there is a result
	Evidence     string        // what a referee's tool worked from, in that tool's own form
	Confirmed    bool          // the organiser stands by a result that the rules doubt
}

// Seating is one player's place in a game.
type Seating struct {
	Player  PlayerID
	Faction rules.Faction
	Side    rules.Side // an edge of the table, or empty
}

// Finished reports whether the game has a result.
func (g Game) Finished() bool { return len(g.Answers) > 0 }

// SeatOf returns where a player sits, if they are in the game.
func (g Game) SeatOf(id PlayerID) (rules.Seat, bool) {
	if g.Seats[rules.B].Player == id {
		return rules.B, true
	}
	return rules.A, g.Seats[rules.A].Player == id
}

// SameMeeting reports whether two games have the same players in the same seats, at the same table
// and in the same scenario.
func (g Game) SameMeeting(h Game) bool {
	return g.Key() == h.Key() && g.Scenario == h.Scenario &&
		g.Seats[rules.A].Player == h.Seats[rules.A].Player && g.Seats[rules.B].Player == h.Seats[rules.B].Player
}

// Equal reports whether two games are the same in every respect.
func (g Game) Equal(h Game) bool {
	return g.Key() == h.Key() && g.Scenario == h.Scenario && g.Seats == h.Seats && g.Attacker == h.Attacker &&
		g.Slot == h.Slot && g.Evidence == h.Evidence && g.Confirmed == h.Confirmed &&
		slices.Equal(g.Notes, h.Notes) && maps.Equal(g.Answers, h.Answers)
}

// Bye is a round that a player scores without playing.
type Bye struct {
	Round   int
	Player  PlayerID
	Awarded bool // given by the organiser, and not because the field was odd
}

// Leave keeps a player out of the pairing of one round.
type Leave struct {
	Round  int
	Player PlayerID
	Bye    bool // the player gets a bye for it, and does not just sit out
}

// Setup is the terrain on one table.
type Setup struct {
	Round, Table int // round 0 stands for every round that has no setup of its own
	rules.Layout
	Method  int // the version of the method that drew it; 0 if the organiser made it
	Redraws int
}

// Equal reports whether two setups are the same in every respect.
func (s Setup) Equal(t Setup) bool {
	return s.Key() == t.Key() && s.Method == t.Method && s.Redraws == t.Redraws &&
		s.Scenario == t.Scenario && s.Deployment == t.Deployment && slices.Equal(s.Pieces, t.Pieces)
}

// TableName is what the organiser calls a table, beside its number.
type TableName struct {
	Table int
	Name  string
}

// Apart is two players who should not meet, the lower id first.
type Apart [2]PlayerID

func pairOf(a, b PlayerID) Apart { return Apart{min(a, b), max(a, b)} }

// Adjustment is a bonus or a penalty.
type Adjustment struct {
	ID     int
	Player PlayerID
	Points int
	Reason string
}

// Award is a prize that stands apart from the ranking.
type Award struct {
	Title  string
	Player PlayerID
}

// Playoff puts players in order who were equal on everything after a round.
type Playoff struct {
	ID    int
	Round int
	Order []PlayerID
}

// AttachmentKind says what an attached file is for.
type AttachmentKind string

// The kinds of attachment.
const (
	ScenarioFile AttachmentKind = "scenario"
	Logo         AttachmentKind = "logo"

	gameFile    AttachmentKind = "game"
	gamePicture AttachmentKind = "game-picture"
)

// Attachment is the event's own copy of one of the organiser's files.
type Attachment struct {
	Kind AttachmentKind
	Name string
	Data string
}

// Key implements Record.
func (p Player) Key() Key { return Key{first: int(p.ID)} }

// Key implements Record.
func (r Round) Key() Key { return Key{first: r.Number} }

// Key implements Record.
func (g Game) Key() Key { return Key{first: g.Round, second: g.Table} }

// Key implements Record.
func (b Bye) Key() Key { return Key{first: b.Round, second: int(b.Player)} }

// Key implements Record.
func (l Leave) Key() Key { return Key{first: l.Round, second: int(l.Player)} }

// Key implements Record.
func (s Setup) Key() Key { return Key{first: s.Round, second: s.Table} }

// Key implements Record.
func (t TableName) Key() Key { return Key{first: t.Table} }

// Key implements Record.
func (a Apart) Key() Key { return Key{first: int(a[0]), second: int(a[1])} }

// Key implements Record.
func (a Adjustment) Key() Key { return Key{first: a.ID} }

// Key implements Record.
func (a Award) Key() Key { return Key{Name: a.Title} }

// Key implements Record.
func (p Playoff) Key() Key { return Key{first: p.ID} }

// Key implements Record.
func (a Attachment) Key() Key { return Key{Name: string(a.Kind) + " " + a.Name} }
