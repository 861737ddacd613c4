// Package plaintext cleans, joins and shortens texts, the same way wherever they are shown.
package plaintext

import (
	"slices"
	"strings"
)

// Join puts a dot between the parts that are not empty.
func Join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), " · ")
}

// PairName returns the name of a pair that has no other than its people's.
func PairName(first, second string) string { return first + " & " + second }

// GroupLetter returns what a group is called: "A", and after "Z", "AA".
func GroupLetter(group int) string {
	const letters = 26
	if group <= 0 {
		return ""
	}
	return GroupLetter((group-1)/letters) + string(rune('A'+(group-1)%letters))
}
