package tomlfile

import (
	"strings"

	"arbitro/internal/msg"
)

// The limits on one statement, which the parser holds whole, and goes into by recursion.
const (
	deepest   = 16
	mostMarks = 200_000 // brackets, commas, dots and equals signs
)

// Bound refuses text that would cost a TOML parser far more than its size suggests. It counts without
// parsing, and so leaves mistakes to the parser. It returns the line at which a limit is passed.
func Bound(text string, mostKeys int) (line int, err error) {
	var depth, marks, keys, dots int
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '#':
			comment, _, _ := strings.Cut(text[at:], "\n")
			at += len(comment) - 1
		case '"', '\'':
			at = endOfString(text, at)
		case '\n':
			dots = 0
			if depth == 0 {
				marks = 0
			}
		case '[', '{':
			depth, marks, keys = depth+1, marks+1, keys+1
		case ']', '}':
			depth = max(0, depth-1)
		case '=':
			marks, keys, dots = marks+1, keys+1, 0
		case ',':
			marks, dots = marks+1, 0
		case '.':
			marks, dots = marks+1, dots+1
		}
		if depth > deepest || dots > deepest || marks > mostMarks || keys > mostKeys {
			return 1 + strings.Count(text[:at], "\n"), msg.Invalid(msg.Key("toml.too_intricate"))
		}
	}
	return 0, nil
}

// endOfString returns the place of the last quote of the string that opens at a place.
func endOfString(text string, at int) int {
	quote := text[at : at+1]
	closing := quote
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text[at:], triple) {
		closing = triple
	}
	for at += len(closing); at < len(text); at++ {
		switch {
		case text[at] == '\\' && quote == `"`:
			at++
		case closing != quote && strings.HasPrefix(text[at:], closing+quote): // a quote just before the last three
		case strings.HasPrefix(text[at:], closing):
			return at + len(closing) - 1
		}
	}
	return len(text) - 1
}
