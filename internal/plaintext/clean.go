package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"arbitro/internal/msg"
)

// Tidy puts text on one line and into composed form, with every kind of space trimmed and collapsed and
// the invisible characters that come along with pasted text removed.
func Tidy(text string) string {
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

// Clean tidies a name or another short text that is to be kept. It refuses one that is not UTF-8, or that
// has more code points than a limit.
func Clean(text string, limit int) (string, error) {
	const quoted = 20
	if !utf8.ValidString(text) {
		return "", msg.Invalid(msg.Key("text.encoding").Str("Value", strings.ToValidUTF8(text, "?")))
	}
	text = Tidy(text)
	if !AtMost(limit)(text) {
		return "", msg.Invalid(msg.Key("text.too_long").Str("Start", longestStart(text, AtMost(quoted))).Int("Limit", limit))
	}
	return text, nil
}
