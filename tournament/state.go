package tournament

import (
	"cmp"
	"maps"
	"slices"

	"arbitro/rules"
)

// State is all that an event file holds: what was said and what was drawn. Victory points, points
// and standings are worked out from it, so that a correction can leave nothing stale.
//
// Each list is sorted by the key in its comment. A record is replaced and never changed in place,
// so copies of a State may share the slices and maps inside their records.
type State struct {
	Game string
	Seed int64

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
}

// Clone returns a copy whose lists can be changed without touching s.
func (s State) Clone() State {
	s.Chosen = maps.Clone(s.Chosen)
	s.Attachments = slices.Clone(s.Attachments)
	s.Players = slices.Clone(s.Players)
	s.TableNames = slices.Clone(s.TableNames)
	s.Setups = slices.Clone(s.Setups)
	s.Rounds = slices.Clone(s.Rounds)
	s.Games = slices.Clone(s.Games)
	s.Byes = slices.Clone(s.Byes)
	s.Leaves = slices.Clone(s.Leaves)
	s.Aparts = slices.Clone(s.Aparts)
	s.Adjustments = slices.Clone(s.Adjustments)
	s.Awards = slices.Clone(s.Awards)
	s.Playoffs = slices.Clone(s.Playoffs)
	return s
}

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
	return slices.BinarySearchFunc(list, key, func(r R, key Key) int { return r.Key().Compare(key) })
}

func find[R Record](list []R, key Key) (record R, found bool) {
	if i, ok := search(list, key); ok {
		return list[i], true
	}
	return record, false
}

// put adds a record, or replaces the one with its key.
func put[R Record](list *[]R, record R) {
	if i, ok := search(*list, record.Key()); ok {
		(*list)[i] = record
	} else {
		*list = slices.Insert(*list, i, record)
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
