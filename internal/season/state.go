package season

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
)

// State is all that a season's file holds: what was copied from its events, and who is who. Points,
// places and ratings are worked out from it, so a corrected event leaves nothing stale.
//
// Each list is sorted by its records' keys, and a record is replaced, never changed in place.
type State struct {
	// Secret keys the digests of private details, and tells the season and its copies from all others.
	Secret string

	Settings  []Setting // all of them, so that a release with other defaults does not re-rank the season
	Events    []Event
	Placings  []Placing
	Games     []Game
	Factions  []Faction
	People    []Person
	Spellings []Spelling
	Distincts []Distinct
}

// Key orders the records of one list, and tells them apart.
type Key struct {
	first, second int
	name          string
}

// Compare orders two keys.
func (k Key) Compare(other Key) int {
	if k.first != other.first {
		return cmp.Compare(k.first, other.first)
	}
	if k.second != other.second {
		return cmp.Compare(k.second, other.second)
	}
	return cmp.Compare(k.name, other.name)
}

// Setting is one of the season's settings, as it is typed.
type Setting struct{ Name, Value string }

// EventID identifies an event within a season. Ids follow the order in which events were added.
type EventID int

// Event is an event that counts in the season.
type Event struct {
	ID EventID
	Terms
	Source
}

// Terms are what the season's organiser may say about an event.
type Terms struct {
	Name    string
	Date    string // as 2027-03-14, or empty
	Weight  float64
	Players int // the size of the field, of which a table may list only the top
	Rounds  int
}

// Source says where an event's results came from, and what was there when they were copied.
type Source struct {
	Location
	Origin                 string // the event's game and seed; empty for a table
	Created                string // when the event was made, if its history still says
	SourceName, SourceDate string
	Unfinished             bool
}

// Location is a file. The season only keeps it, for whoever reads files.
type Location struct {
	Path  string
	Stamp string // differs once the file has been written to
}

// IsTable reports whether the event was run elsewhere, and came in as a table of places.
func (s Source) IsTable() bool { return s.Origin == "" }

// Placing is one person's result in one event.
type Placing struct {
	Event  EventID
	Number int // from 1, without gaps
	Person PersonID
	Result
	AccountDigest, MailDigest string // enough to see that two are the same, and no more
}

// Result is how somebody did in an event, and what they entered as.
type Result struct {
	Name                string // as the event has it
	Club, Faction, Army string
	Place               int // 0 for somebody who played and was not ranked, as after a disqualification
	Points              float64
	Record
}

// Record counts games that were played. Byes and forfeits are in none.
type Record struct{ Wins, Draws, Losses int }

// Games returns how many games the record counts.
func (r Record) Games() int { return r.Wins + r.Draws + r.Losses }

func (r *Record) add(other Record) {
	r.Wins += other.Wins
	r.Draws += other.Draws
	r.Losses += other.Losses
}

// Outcome is how a game went for one side.
type Outcome int

// The outcomes.
const (
	Lost Outcome = iota - 1
	Drawn
	Won
)

func (o Outcome) record() Record {
	switch o {
	case Won:
		return Record{Wins: 1}
	case Lost:
		return Record{Losses: 1}
	default:
		return Record{Draws: 1}
	}
}

// Game is a game that was played to a result. Its players are the numbers of the event's placings.
type Game struct {
	Event              EventID
	Number             int    // from 1, in the event's own order
	Date               string // empty unless the game has a day of its own, as in a league
	Round              int    // 0 in a league
	PlayerA, PlayerB   int
	PartnerA, PartnerB int     // 0 except in doubles
	Outcome            Outcome // for A
}

// Faction gives the words for the id of a faction, since the game that had them may be gone.
type Faction struct {
	ID   string
	Name msg.Text
}

// Equal reports whether two factions are the same in every respect.
func (f Faction) Equal(other Faction) bool {
	return f.ID == other.ID && f.Name.String() == other.Name.String()
}

// PersonID identifies a person within a season. The zero PersonID is nobody.
type PersonID int

// Person is somebody who has played in the season. No two have the same name.
type Person struct {
	ID   PersonID
	Name string
}

// Spelling is a name that a person is known by in events. Namesakes share one.
type Spelling struct {
	Person PersonID
	Name   string
}

// Distinct is two people who are known not to be one. The lower id comes first.
type Distinct struct{ PersonA, PersonB PersonID }

func distinct(a, b PersonID) Distinct { return Distinct{min(a, b), max(a, b)} }

// Key orders settings by name.
func (s Setting) Key() Key { return Key{name: s.Name} }

// Key orders events by id.
func (e Event) Key() Key { return Key{first: int(e.ID)} }

// Key orders placings by event and number.
func (p Placing) Key() Key { return Key{first: int(p.Event), second: p.Number} }

// Key orders games by event and number.
func (g Game) Key() Key { return Key{first: int(g.Event), second: g.Number} }

// Key orders factions by id.
func (f Faction) Key() Key { return Key{name: f.ID} }

// Key orders people by id.
func (p Person) Key() Key { return Key{first: int(p.ID)} }

// Key orders spellings by person and name.
func (s Spelling) Key() Key { return Key{first: int(s.Person), name: s.Name} }

// Key orders pairs by both people.
func (d Distinct) Key() Key { return Key{first: int(d.PersonA), second: int(d.PersonB)} }

type keyed interface{ Key() Key }

func position[R keyed](list []R, key Key) (int, bool) {
	return slices.BinarySearchFunc(list, key, func(r R, key Key) int { return r.Key().Compare(key) })
}

// run returns the records whose key begins with an id.
func run[R keyed, ID ~int](list []R, id ID) []R {
	from, _ := position(list, Key{first: int(id)})
	to, _ := position(list, Key{first: int(id) + 1})
	return list[from:to:to]
}

// setRun replaces the records whose key begins with an id.
func setRun[R keyed, ID ~int](list *[]R, id ID, records ...R) {
	from, _ := position(*list, Key{first: int(id)})
	*list = slices.Replace(*list, from, from+len(run(*list, id)), records...)
}

// include adds a record, unless there is one with its key.
func include[R keyed](list *[]R, r R) {
	if at, found := position(*list, r.Key()); !found {
		*list = slices.Insert(*list, at, r)
	}
}

// unusedID returns the next id of a list whose key is its id.
func unusedID[R keyed](list []R) int {
	if len(list) == 0 {
		return 1
	}
	return list[len(list)-1].Key().first + 1
}
