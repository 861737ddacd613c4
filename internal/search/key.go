package search

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Key is a name made ready to be searched. A list that is searched often keeps its keys.
type Key struct {
	lower     string
	spellings []spelling
}

// spelling is one way to type a name on a plain keyboard.
type spelling struct {
	words  []string
	joined string
}

// KeyOf returns the key of a name, or of a name and whatever else finds it, such as a club.
func KeyOf(texts ...string) Key {
	key := Key{lower: lower(strings.Join(texts, " "))}
	for _, text := range slices.Compact([]string{key.lower, inTwoLetters.Replace(key.lower)}) {
		words := plainWords(text)
		key.spellings = append(key.spellings, spelling{words, strings.Join(words, "")})
	}
	return key
}

// Letters returns a text as it is compared: in small plain letters, without spaces or punctuation.
func Letters(text string) string { return strings.Join(plainWords(lower(text)), "") }

var (
	// inPlainLetters spells the letters that are not a plain letter with an accent.
	inPlainLetters = strings.NewReplacer(
		"ł", "l", "ø", "o", "đ", "d", "ð", "d", "þ", "th", "æ", "ae", "œ", "oe", "ı", "i", "ħ", "h", "ŧ", "t", "ŋ", "n", "ə", "e")
	// inTwoLetters is how some letters are also written where a keyboard lacks them.
	inTwoLetters = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ø", "oe", "å", "aa", "đ", "dj")
	// withoutApostrophes comes first, since Unicode takes ´ apart into a space and an accent.
	withoutApostrophes = strings.NewReplacer("'", "", "’", "", "‘", "", "`", "", "´", "", "ʼ", "", "ʻ", "")
)

// isASCII lets most names go a shorter way, since a whole roster is searched at every key.
func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

func lower(text string) string {
	text = strings.TrimSpace(text)
	if isASCII(text) {
		return strings.ToLower(text)
	}
	return cases.Fold().String(norm.NFC.String(text))
}

// plainWords splits a text in small letters into words without accents. An apostrophe parts none.
func plainWords(text string) []string {
	text = withoutApostrophes.Replace(text)
	if isASCII(text) {
		return strings.FieldsFunc(text, isBetweenWords)
	}
	bare := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.FieldsFunc(inPlainLetters.Replace(bare), isBetweenWords)
}

func isBetweenWords(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }

// has reports whether some letters are inside a word, or run on from the start of one: "deluca" is
// in De Luca.
func (s spelling) has(letters string) bool {
	rest := s.joined
	for _, word := range s.words {
		if strings.Contains(word, letters) || strings.HasPrefix(rest, letters) {
			return true
		}
		rest = rest[len(word):]
	}
	return false
}
