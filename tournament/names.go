package tournament

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"

	"arbitro/internal/plaintext"
)

// cleanText tidies a name or another short text of the organiser's, and checks it.
func cleanText(text string) (string, error) { return plaintext.Clean(text, MaxNameLength) }

// NameKey returns the form in which names of players and clubs are compared.
func NameKey(name string) string { return fold(plaintext.Tidy(name)) }

// plainMarks undoes what phones and word processors do to a typed name.
var plainMarks = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "‐", "-", "‑", "-", "–", "-")

// fold is NameKey for a name that is already tidy.
func fold(name string) string {
	for i := range len(name) {
		if name[i] >= utf8.RuneSelf {
			return cases.Fold().String(plainMarks.Replace(name))
		}
	}
	return strings.ToLower(name)
}
