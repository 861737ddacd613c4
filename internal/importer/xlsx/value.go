package xlsx

import (
	"encoding/xml"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// richText gathers a cell's value, or a text that may come in several runs.
type richText struct {
	gathered         []byte
	within, phonetic bool
}

func (t *richText) open(name string) {
	t.phonetic = t.phonetic || name == "rPh" // a guide to saying it, which is no part of the text
	t.within = !t.phonetic && (name == "t" || name == "v")
}

func (t *richText) close(name string) { t.within, t.phonetic = false, t.phonetic && name != "rPh" }

func (t *richText) add(text []byte) {
	if t.within {
		t.gathered = append(t.gathered, text...)
	}
}

// take returns the text, and begins another. A workbook writes a control character as in "_x000D_".
func (t *richText) take() string {
	var text strings.Builder
	rest := string(t.gathered)
	t.gathered = t.gathered[:0]
	for {
		before, after, found := strings.Cut(rest, "_x")
		if !found || len(after) < len("000D_") {
			return text.String() + rest
		}
		text.WriteString(before)
		if code, err := strconv.ParseUint(after[:4], 16, 16); err == nil && after[4] == '_' {
			text.WriteRune(rune(code))
			rest = after[5:]
		} else {
			text.WriteString("_x")
			rest = after
		}
	}
}

// numberKind is what a cell's style makes of its number.
type numberKind uint8

const (
	plain numberKind = iota
	date
	duration
)

// literals are the parts of a number format that say nothing of its kind: quoted and escaped text,
// colours and currencies, and the word General.
var literals = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]hms][^\]]*\]|\[magenta\]|general`)
})

func kindOfFormat(code string) numberKind {
	const longest = 255 // as in Excel
	code = literals().ReplaceAllString(strings.ToLower(code[:min(len(code), longest)]), "")
	switch {
	case strings.ContainsAny(code, "hs") && !strings.ContainsAny(code, "dy"):
		return duration
	case strings.ContainsAny(code, "dmy"):
		return date
	}
	return plain
}

// kindOfBuiltIn knows the formats that a workbook gives only by their numbers.
func kindOfBuiltIn(id int) numberKind {
	switch {
	case id >= 18 && id <= 21, id >= 45 && id <= 47:
		return duration
	case id >= 14 && id <= 22, id >= 27 && id <= 36, id >= 50 && id <= 58, id >= 71 && id <= 81:
		return date
	}
	return plain
}

func (b *Book) readStyles(part string) error {
	const mostFormats = 5000
	own, ofCells := map[int]numberKind{}, false
	formats := 0
	return b.scan(part, visitor{
		open: func(e xml.StartElement) error {
			id := wholeOr(attribute(e, "numFmtId"), 0)
			switch name := e.Name.Local; {
			case name == "cellXfs":
				ofCells = true
			case name == "numFmt" && len(b.styles) == 0: // later ones are for conditional formats
				if formats++; formats > mostFormats {
					return ErrTooIntricate
				}
				own[id] = kindOfFormat(attribute(e, "formatCode"))
			case name == "xf" && ofCells:
				kind, isOwn := own[id]
				if !isOwn {
					kind = kindOfBuiltIn(id)
				}
				b.styles = append(b.styles, kind)
			}
			return nil
		},
		close: func(name string) error { ofCells = ofCells && name != "cellXfs"; return nil },
	})
}

func wholeOr(text string, otherwise int) int {
	if text == "" {
		return otherwise
	}
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return otherwise
	}
	return n
}

// value returns what a cell of some type and style holds.
func (b *Book) value(kind string, style int, stored string) (string, error) {
	switch {
	case stored == "":
		return "", nil
	case kind == "s":
		index := wholeOr(stored, -1)
		if index < 0 || index >= len(b.texts) {
			return "", ErrDamaged
		}
		return b.texts[index], nil
	case kind == "b":
		return strings.ToUpper(strconv.FormatBool(isTrue(stored))), nil
	case kind == "d":
		return strings.TrimSuffix(strings.Replace(stored, "T", " ", 1), "Z"), nil
	case kind != "" && kind != "n":
		return stored, nil
	case style >= 0 && style < len(b.styles):
		return b.number(stored, b.styles[style]), nil
	}
	return b.number(stored, plain), nil
}

// number writes a number with all of its decimals, however few the sheet shows. A date or a time
// stays one, so that a score which was taken for one is not read as its serial number.
func (b *Book) number(stored string, kind numberKind) string {
	const lastDay, secondsInDay, digits = 2_958_465, 24 * 60 * 60, 15
	n, err := strconv.ParseFloat(stored, 64)
	switch {
	case err != nil:
		return stored
	case kind == plain || n < 0 || n > lastDay || math.IsNaN(n):
		return strconv.FormatFloat(n, 'g', digits, 64)
	case kind == duration:
		seconds := int(math.Round(n * secondsInDay))
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	case b.from1904:
		return time.Date(1904, time.January, 1+int(n), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	}
	return time.Date(1899, time.December, 30+int(n), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}
