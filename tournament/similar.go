package tournament

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// similarNames returns up to three names that a key may have been meant for: those that contain it,
// or else that have its words in any order, or else that have them but for a slip of the hand.
func similarNames(key string, players []Player) (names []string) {
	typed := plainWords(key)
	hasAll := func(name string, alike func(typed, word string) bool) bool {
		words := plainWords(name)
		return len(typed) > 0 && !slices.ContainsFunc(typed, func(t string) bool {
			return !slices.ContainsFunc(words, func(word string) bool { return alike(t, word) })
		})
	}
	for _, like := range []func(name string) bool{
		func(name string) bool { return key != "" && strings.Contains(name, key) },
		func(name string) bool { return hasAll(name, begins) },
		func(name string) bool { return hasAll(name, nearly) },
	} {
		for _, p := range players {
			if len(names) < 3 && like(fold(p.Name)) {
				names = append(names, p.Name)
			}
		}
		if len(names) > 0 {
			break
		}
	}
	return names
}

func begins(typed, word string) bool { return strings.HasPrefix(word, typed) }

func nearly(typed, word string) bool {
	slips := min(2, len(typed)/3)
	return begins(typed, word) || len(typed) <= len(word)+slips && levenshtein.ComputeDistance(typed, word) <= slips
}

// plainWords splits a name into words, without accents or punctuation.
func plainWords(name string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r):
			return -1
		case unicode.IsPunct(r):
			return ' '
		}
		return r
	}, norm.NFD.String(name)))
}
