// Package search finds names from what somebody types. Capitals, accents, apostrophes, hyphens and the
// order of the words make no difference.
package search

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Query is what was typed. An empty one finds everything.
type Query struct {
	lower  string
	words  []string
	joined string
}

// For reads what was typed.
func For(typed string) Query {
	const mostWords = 12 // a phone may send any number, and each is looked for in every name
	q := Query{lower: lower(typed)}
	words := plainWords(q.lower)
	q.words, q.joined = words[:min(len(words), mostWords)], strings.Join(words, "")
	return q
}

// IsEmpty reports whether nothing but spaces was typed.
func (q Query) IsEmpty() bool { return q.lower == "" }

// Finds reports whether a name has every word of the query.
func (q Query) Finds(name Key) bool {
	if len(q.words) == 0 { // only punctuation, which is looked for as it is
		return strings.Contains(name.lower, q.lower)
	}
	return q.everyWord(name, spelling.has)
}

func (q Query) everyWord(name Key, isIn func(spelling, string) bool) bool {
	return slices.ContainsFunc(name.spellings, func(s spelling) bool {
		return !slices.ContainsFunc(q.words, func(word string) bool { return !isIn(s, word) })
	})
}

// Filter returns a new list of the items that are found, in their own order.
func Filter[T any](items []T, typed string, key func(T) Key) []T {
	q := For(typed)
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !q.IsEmpty() && !q.Finds(key(item)) })
}

// likeness is how well a name answers a query, from the best to the worst.
type likeness int

const (
	identical likeness = iota
	sameLetters
	wordsInOrder
	wordsInAnyOrder
	mistyped
	unlike
)

func (q Query) likeness(name Key) likeness {
	switch {
	case name.lower == q.lower:
		return identical
	case !q.Finds(name):
		if len(q.words) > 0 && q.everyWord(name, spelling.nearlyHas) {
			return mistyped
		}
		return unlike
	case slices.ContainsFunc(name.spellings, func(s spelling) bool { return s.joined == q.joined }):
		return sameLetters
	case slices.ContainsFunc(name.spellings, func(s spelling) bool { return strings.Contains(s.joined, q.joined) }):
		return wordsInOrder
	}
	return wordsInAnyOrder
}

// nearlyHas reports whether a word begins with some letters, or is them but for a slip of the hand.
func (s spelling) nearlyHas(letters string) bool {
	slips := min(2, len(letters)/3)
	return slices.ContainsFunc(s.words, func(word string) bool {
		return strings.HasPrefix(word, letters) || len(letters) <= len(word)+slips && levenshtein.ComputeDistance(letters, word) <= slips
	})
}

func byLikeness[T any](items []T, q Query, name func(T) string) (groups [unlike + 1][]T) {
	for _, item := range items {
		like := q.likeness(KeyOf(name(item)))
		groups[like] = append(groups[like], item)
	}
	return groups
}

// BestFirst is Filter for a list whose first item is taken with one key: whoever has the very name that
// was typed comes before those who only have its words, and "anna" is Anna, then Annalisa, then Giovanna.
func BestFirst[T any](items []T, typed string, name func(T) string) []T {
	q := For(typed)
	if q.IsEmpty() {
		return slices.Clone(items)
	}
	groups := byLikeness(items, q, name)
	return slices.Concat(groups[identical], groups[sameLetters], wordsFirst(groups[wordsInOrder], q, name), wordsFirst(groups[wordsInAnyOrder], q, name))
}

// wordsFirst orders the names that a query finds: by whole words, by their beginnings, and by any letters.
func wordsFirst[T any](items []T, q Query, name func(T) string) []T {
	var whole, begun, within []T
	for _, item := range items {
		switch key := KeyOf(name(item)); {
		case q.everyWord(key, spelling.hasWord):
			whole = append(whole, item)
		case q.everyWord(key, spelling.begins):
			begun = append(begun, item)
		default:
			within = append(within, item)
		}
	}
	return slices.Concat(whole, begun, within)
}

func (s spelling) hasWord(letters string) bool { return slices.Contains(s.words, letters) }

func (s spelling) begins(letters string) bool {
	return slices.ContainsFunc(s.words, func(word string) bool { return strings.HasPrefix(word, letters) })
}

// Suggest returns up to three names that an unknown one may have been meant for: those with its words
// in order, or else in any order, or else with a slip of the hand.
func Suggest[T any](items []T, typed string, name func(T) string) (names []string) {
	const most = 3
	q := For(typed)
	if q.IsEmpty() {
		return nil
	}
	groups := byLikeness(items, q, name)
	for _, group := range [][]T{slices.Concat(groups[:wordsInAnyOrder]...), groups[wordsInAnyOrder], groups[mistyped]} {
		for _, item := range group[:min(len(group), most)] {
			names = append(names, name(item))
		}
		if len(names) > 0 {
			break
		}
	}
	return names
}
