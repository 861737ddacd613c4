package tournament

import (
	"cmp"
	"slices"
	"sort"

	"arbitro/internal/record"
	"arbitro/rules"
)

// State is all that an event file holds: what was said and what was drawn. Victory points, points
// and standings are worked out from it, so that a correction can leave nothing stale.
//
// Each list is sorted by the key in its comment. A record is replaced and never changed in place,
// so copies of a State may share the slices and maps inside their records.
//
// Cloning, the check of references and the removal of a player find the lists for themselves: a record
// that holds a PlayerID needs that player, and goes when the player does.
type State struct {
	Game string
	Seed int64
	// LastPlayer is the highest id that a player has ever had. It only grows, even through an undo, so
	// that an id never comes to mean somebody else.
	LastPlayer PlayerID
	// Defaults are those of every setting when the event was made. They never change, so a release
	// with other ones does not re-rank the event.
	Defaults rules.Values

	Chosen      rules.Values // the settings that differ from their defaults
	Attachments []Attachment // by kind and name
	Players     []Player     // by id
	TableNames  []TableName  // by table
	Setups      []Setup      // by round and table
	Rounds      []Round      // by number
	Games       []Game       // by round and table
	Byes        []Bye        // by round and player
	Leaves      []Leave      // by round and player
	Aparts      []Apart      // by both players
	Adjustments []Adjustment // by id
	Awards      []Award      // by title
	Playoffs    []Playoff    // by id
	Dismissals  []Dismissal  // by submission
	Fields      []Field      // by id
	FieldValues []FieldValue // by player and field

	Teams           []Team           // by id
	Members         []Member         // by player
	Matches         []TeamMatch      // by round and first team
	TeamAdjustments []TeamAdjustment // by id
	TeamPlayoffs    []TeamPlayoff    // by id and position
	People          []Person         // by player and position
	GameDates       []GameDates      // by number
}

// Clone returns a copy whose lists can be changed without touching s.
func (s State) Clone() State { return record.Clone(s) }

// Key orders the records of one list, and tells them apart.
type Key struct {
	Name string // of a record that has no number

	first, second int
}

// Compare orders two keys.
func (k Key) Compare(other Key) int {
	if c := cmp.Compare(k.first, other.first); c != 0 {
		return c
	}
	if c := cmp.Compare(k.second, other.second); c != 0 {
		return c
	}
	return cmp.Compare(k.Name, other.Name)
}

// Record is an entry in one of a State's lists.
type Record interface {
	Key() Key
}

func search[R Record](list []R, key Key) (int, bool) {
	// slices.BinarySearchFunc would copy each record twice more.
	return sort.Find(len(list), func(i int) int { return key.Compare(list[i].Key()) })
}

func find[R Record](list []R, key Key) (none R, found bool) {
	if i, ok := search(list, key); ok {
		return list[i], true
	}
	return none, false
}

// put adds a record, or replaces the one with its key.
func put[R Record](list *[]R, r R) {
	if i, ok := search(*list, r.Key()); ok {
		(*list)[i] = r
	} else {
		*list = slices.Insert(*list, i, r)
	}
}

// remove takes out the record with a key, and reports whether there was one.
func remove[R Record](list *[]R, key Key) bool {
	i, ok := search(*list, key)
	if ok {
		*list = slices.Delete(*list, i, i+1)
	}
	return ok
}

// within returns the run of records whose key begins with first.
func within[R Record](list []R, first int) []R {
	from, _ := search(list, Key{first: first})
	to, _ := search(list, Key{first: first + 1})
	return list[from:to:to]
}

// nextID returns an unused id for a list whose key is its id.
func nextID[R Record](list []R) int {
	if len(list) == 0 {
		return 1
	}
	return list[len(list)-1].Key().first + 1
}

func sortRecords[R Record](list []R) {
	slices.SortFunc(list, func(a, b R) int { return a.Key().Compare(b.Key()) })
}
