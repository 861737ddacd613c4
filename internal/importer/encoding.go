package importer

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// decode returns text as UTF-8 with "\n" ending its lines, and a remark if its encoding is a guess.
// What is not Unicode is taken for Western text, if it makes sense so or is known to be.
func decode(data []byte, western bool) (text string, remarks []msg.Text, err error) {
	if order, ok := byteOrder(data); ok {
		data, err = utf.UTF16(order, utf.UseBOM).NewDecoder().Bytes(data)
		if err != nil {
			return "", nil, err
		}
	}
	text = strings.TrimSuffix(strings.TrimPrefix(string(data), "\ufeff"), "\x1a") // DOS ended files so
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if utf8.ValidString(text) {
		return text, nil, nil
	}
	if len(text) > maxSize/4 { // it can grow threefold
		return "", nil, msg.Invalid(msg.Key("read.too_much_text").Int("Limit", maxSize/4/1_000_000))
	}
	// Line by line, since a list that was put together from two files can have both encodings.
	var all strings.Builder
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) {
			line = fromWindows1252(line)
			if !western && !isWestern(line) {
				return "", nil, msg.AtLine(number, msg.Invalid(msg.Key("read.encoding").Str("Value", plaintext.Excerpt(line))))
			}
			if remarks == nil {
				remarks = append(remarks, msg.Key("summary.encoding").Int("Line", number))
			}
		}
		all.WriteString(line)
	}
	return all.String(), remarks, nil
}

func fromWindows1252(line string) string {
	var text strings.Builder
	for i := range len(line) {
		text.WriteRune(charmap.Windows1252.DecodeByte(line[i]))
	}
	return text.String()
}

// byteOrder recognises UTF-16, by its mark or by the zero in each Latin letter and separator.
func byteOrder(data []byte) (order utf.Endianness, ok bool) {
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		return utf.LittleEndian, true // the decoder follows the mark
	}
	head := data[:min(len(data), 400)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if zeros[0] > zeros[1] {
		order = utf.BigEndian
	} else {
		order = utf.LittleEndian
	}
	return order, max(zeros[0], zeros[1]) > len(head)/8
}

// isWestern reports whether a line makes sense as Windows-1252. Other old encodings come out as
// runs of accented letters, or as symbols within words.
func isWestern(line string) bool {
	const longestRun = 3 // Finnish has "ääö"
	run, before := 0, ' '
	odd := func(r rune) bool {
		return strings.ContainsRune("ƒ†‡ˆ‰‹˜›¡¢£¤¥¦§¨¬¯±³¶¸¹¼½¾¿÷", r)
	}
	for _, r := range line {
		run++
		if r < utf8.RuneSelf || !unicode.IsLetter(r) {
			run = 0
		}
		glued := odd(r) && unicode.IsLetter(before) || odd(before) && unicode.IsLetter(r) && before != '¡' && before != '¿'
		if run > longestRun || glued || r == utf8.RuneError {
			return false
		}
		before = r
	}
	return true
}

// unscramble repairs UTF-8 that a spreadsheet took for Windows-1252 and saved again: "NiccolÃ²".
func unscramble(text string) string {
	for strings.Contains(text, "Ã") {
		original, err := charmap.Windows1252.NewEncoder().String(text)
		if err != nil || !utf8.ValidString(original) {
			break
		}
		text = original
	}
	return text
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }
