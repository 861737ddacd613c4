// Package numbers reads and writes a choice of tables or pages, such as "2, 5-7".
package numbers

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// Set is some numbers from 1 up. The zero Set stands for all of them.
type Set []span

type span struct{ first, last int }

// Parse reads numbers and ranges, none above a limit, with commas or spaces between them. An empty text is all.
func Parse(text string, most int) (Set, error) {
	spaced := strings.NewReplacer("–", " - ", "-", " - ").Replace(text)
	words := strings.FieldsFunc(spaced, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
	var set Set
	for len(words) > 0 {
		first, last, used := words[0], words[0], 1
		if len(words) > 2 && words[1] == "-" {
			last, used = words[2], 3
		}
		s := span{number(first), number(last)}
		if s.first < 1 || s.last < s.first || s.last > most {
			typed := plaintext.Shorten(strings.Join(words[:used], ""), plaintext.AtMost(20))
			return nil, msg.Invalid(msg.Key("numbers.bad").Str("Value", typed).Int("Most", most))
		}
		set, words = append(set, s), words[used:]
	}
	return set, nil
}

// number returns 0 for a word that is none.
func number(word string) int {
	n, _ := strconv.Atoi(word)
	return n
}

// Has reports whether a number is in the set.
func (s Set) Has(n int) bool {
	return s == nil || slices.ContainsFunc(s, func(s span) bool { return s.first <= n && n <= s.last })
}

// Join writes some rising numbers as Parse reads them.
func Join(rising []int) string {
	var words []string
	for len(rising) > 0 {
		run := 1
		for run < len(rising) && rising[run] == rising[0]+run {
			run++
		}
		word := strconv.Itoa(rising[0])
		if run > 2 {
			word += "–" + strconv.Itoa(rising[run-1])
		} else {
			run = 1
		}
		words, rising = append(words, word), rising[run:]
	}
	return strings.Join(words, ", ")
}
