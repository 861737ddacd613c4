package spreadsheet

import (
	"encoding/xml"
	"strconv"
	"strings"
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

func (b *xlsxBook) readStyles(part string) error {
	own, ofCells := map[int]numberKind{}, false
	formats := 0
	return b.scan(part, b.budget, visitor{
		open: func(e xml.StartElement) error {
			id := wholeOr(attribute(e, "numFmtId"), 0)
			switch name := e.Name.Local; {
			case name == "cellXfs":
				ofCells = true
			case name == "numFmt" && len(b.styles) == 0: // later ones are for conditional formats
				formats++
				if formats > mostFormats {
					return ErrTooIntricate
				}
				own[id] = kindOfFormat(attribute(e, "formatCode"))
			case name == "xf" && ofCells:
				b.addStyle(id, own)
			}
			return nil
		},
		close: func(name string) error { ofCells = ofCells && name != "cellXfs"; return nil },
	})
}

// value returns what a cell of some type and style holds.
func (b *xlsxBook) value(kind string, style int, stored string) (string, error) {
	switch {
	case stored == "":
		return "", nil
	case kind == "s":
		index := wholeOr(stored, -1)
		if index < 0 || index >= len(b.texts) {
			return "", errDamaged
		}
		return b.texts[index], nil
	case kind == "b":
		return truth(isTrue(stored)), nil
	case kind == "d":
		return strings.TrimSuffix(strings.Replace(stored, "T", " ", 1), "Z"), nil
	case kind != "" && kind != "n":
		return stored, nil
	}
	if n, err := strconv.ParseFloat(stored, 64); err == nil {
		return b.number(n, style), nil
	}
	return stored, nil
}
