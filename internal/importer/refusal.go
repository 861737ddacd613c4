package importer

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// refusal makes one error of what is unclear in a list and what the event refuses, in the order of the lines.
func (l *List) refusal(unclear, refused error) error {
	var problems msg.Problems
	problems.Add(unclear)
	problems.Add(refused)
	slices.SortStableFunc(problems, func(a, b error) int { return LineOf(a) - LineOf(b) })
	return l.sheet.within(problems.Err())
}

// LineOf returns the first line of a list that an error is about, or 0.
func LineOf(err error) int {
	for ; err != nil; err = errors.Unwrap(err) {
		if text := msg.TextOf(err); text.Key == "import.line" {
			line, _ := strconv.Atoi(text.Facts[0].Value.Raw) // msg.AtLine wrote it
			return line
		}
	}
	return 0
}

// MayBeMisread reports whether a refusal could come from a wrong guess at the header or at a column,
// and so be cured by saying which is which.
func MayBeMisread(err error) bool { return err != nil && hasReadingKey(msg.TextOf(err)) }

func hasReadingKey(text msg.Text) bool {
	return strings.HasPrefix(text.Key, "read.") || slices.ContainsFunc(text.Facts, func(f msg.Fact) bool { return hasReadingKey(f.Value) })
}
