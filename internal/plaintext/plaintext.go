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
