package tournament

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"arbitro/internal/msg"
)

// tidy puts text into composed form, with every kind of space trimmed and collapsed and the
// invisible characters that come along with pasted text removed.
func tidy(text string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r == '\u00ad', r == '\u200b', r == '\u2060', r == '\ufeff', unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// cleanText tidies a name or another short text of the organiser's, and checks it.
func cleanText(text string) (string, error) {
	if !utf8.ValidString(text) {
		return "", msg.Invalid(msg.Key("text.encoding").Str("Value", strings.ToValidUTF8(text, "?")))
	}
	text = tidy(text)
	if utf8.RuneCountInString(text) > MaxNameLength {
		return "", msg.Invalid(msg.Key("text.too_long").Str("Start", string([]rune(text)[:20])).Int("Limit", MaxNameLength))
	}
	return text, nil
}

// NameKey returns the form in which names of players and clubs are compared.
func NameKey(name string) string { return fold(tidy(name)) }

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
