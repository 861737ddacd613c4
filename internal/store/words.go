package store

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbitro/rules"
	"arbitro/tournament"
)

// A few columns hold a short list, as words with spaces between. That is easy to read in any SQLite
// browser, and several times quicker to load than JSON. No id or answer has a space in it.

func writeWords[W ~string](words []W) string {
	var b strings.Builder
	for i, word := range words {
		if i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(string(word))
	}
	return b.String()
}

func readWords[W ~string](text string) []W {
	var words []W
	for word := range strings.FieldsSeq(text) {
		words = append(words, W(word))
	}
	return words
}

// writeAnswers writes "kills_a=3 objective1=b", as the command line takes them.
func writeAnswers(answers rules.Answers) string {
	if len(answers) == 0 {
		return ""
	}
	words := slices.Sorted(maps.Keys(answers))
	for i, id := range words {
		words[i] += rules.FieldID("=" + answers[id])
	}
	return writeWords(words)
}

func readAnswers(text string) (rules.Answers, error) {
	if text == "" {
		return nil, nil
	}
	answers := rules.Answers{}
	for word := range strings.FieldsSeq(text) {
		id, value, ok := strings.Cut(word, "=")
		if !ok {
			return nil, fmt.Errorf("answer %q has no value", word)
		}
		answers[rules.FieldID(id)] = value
	}
	return answers, nil
}

func writeIDs(ids []tournament.PlayerID) string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = strconv.Itoa(int(id))
	}
	return writeWords(words)
}

func readIDs(text string) ([]tournament.PlayerID, error) {
	var ids []tournament.PlayerID
	for word := range strings.FieldsSeq(text) {
		id, err := strconv.Atoi(word)
		if err != nil {
			return nil, err
		}
		ids = append(ids, tournament.PlayerID(id))
	}
	return ids, nil
}

// writePieces writes "house,84,55,12,10 wood,7,31,25,18": the kind, x, y, width and height of each.
func writePieces(pieces []rules.Piece) string {
	var b []byte
	for i, p := range pieces {
		if i > 0 {
			b = append(b, ' ')
		}
		b = append(b, p.Kind...)
		for _, figure := range [...]float64{p.X, p.Y, p.W, p.H} {
			b = strconv.AppendFloat(append(b, ','), figure, 'f', -1, 64)
		}
	}
	return string(b)
}

func readPieces(text string) ([]rules.Piece, error) {
	if text == "" {
		return nil, nil
	}
	pieces := make([]rules.Piece, 0, strings.Count(text, " ")+1)
	for word := range strings.SplitSeq(text, " ") {
		kind, rest, _ := strings.Cut(word, ",")
		var figures [4]float64
		for i := range figures {
			var err error
			figures[i], rest, err = cutLength(rest)
			if err != nil {
				return nil, fmt.Errorf("piece %q: %w", word, err)
			}
		}
		pieces = append(pieces, rules.Piece{
			Kind: rules.KindID(kind), Rect: rules.Rect{X: figures[0], Y: figures[1], W: figures[2], H: figures[3]},
		})
	}
	return pieces, nil
}

// cutLength reads a length up to the next comma. It is several times quicker than ParseFloat for
// whole centimetres, which most lengths are.
func cutLength(text string) (length float64, rest string, err error) {
	const mostDigits = 9
	whole, digits := 0, 0
	for ; digits < min(len(text), mostDigits) && '0' <= text[digits] && text[digits] <= '9'; digits++ {
		whole = 10*whole + int(text[digits]-'0')
	}
	switch {
	case digits > 0 && digits == len(text):
		return float64(whole), "", nil
	case digits > 0 && text[digits] == ',':
		return float64(whole), text[digits+1:], nil
	}
	figure, rest, _ := strings.Cut(text, ",")
	length, err = strconv.ParseFloat(figure, 64)
	return length, rest, err
}
