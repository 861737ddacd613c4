package judging

import (
	"slices"

	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

type keyed interface{ Key() Key }

func search[R keyed](list []R, key Key) (int, bool) {
	return slices.BinarySearchFunc(list, key, func(r R, key Key) int { return r.Key().Compare(key) })
}

// put adds a record, or replaces the one with its key.
func put[R keyed](list *[]R, r R) {
	if i, found := search(*list, r.Key()); found {
		(*list)[i] = r
	} else {
		*list = slices.Insert(*list, i, r)
	}
}

// remove takes out the records that are unwanted, and reports whether there were any.
func remove[R any](list *[]R, unwanted func(R) bool) bool {
	before := len(*list)
	*list = slices.DeleteFunc(*list, unwanted)
	return len(*list) < before
}

// inCategory returns the run of marks or votes that belong to a category.
func inCategory[R keyed](list []R, id string) []R {
	from, _ := search(list, Key{name: id})
	to, _ := search(list, Key{name: id + "\x00"})
	return list[from:to:to]
}

// ofPlayer returns the run of a player's marks, or of the votes on their ballot.
func ofPlayer[R keyed](list []R, category string, id tournament.PlayerID) []R {
	from, _ := search(list, Key{name: category, player: id})
	to, _ := search(list, Key{name: category, player: id + 1})
	return list[from:to:to]
}

func sameName(a, b string) bool { return tournament.NameKey(a) == tournament.NameKey(b) }

func cleanText(text string) (string, error) { return plaintext.Clean(text, tournament.MaxNameLength) }
