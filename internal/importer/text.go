package importer

import (
	"bytes"
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// otherFormats are how files begin that are taken for lists: a workbook cut short, an event,
// and documents.
var otherFormats = []string{"\xd0\xcf\x11\xe0", "SQLite format", "%PDF", `{\rtf`, "<?xml", "<!doctype", "<!DOCTYPE", "<html", "\xff\xfe\x00\x00"}

func unreadable(source Source) error {
	return msg.Invalid(msg.Key("read.format").Str("Name", source.Name))
}

func readText(source Source, v *vocabulary) (*sheet, error) {
	if slices.ContainsFunc(otherFormats, func(head string) bool { return bytes.HasPrefix(source.Data, []byte(head)) }) {
		return nil, unreadable(source)
	}
	text, remarks, err := decode(source.Data, isT3(string(source.Data[:min(len(source.Data), t3Within)])))
	if bytes.Contains(source.Data, []byte{0}) && (err != nil || strings.Contains(text, "\x00")) {
		return nil, unreadable(source)
	} else if err != nil {
		return nil, err
	}
	s := &sheet{limit: v.limit, remarks: remarks}
	switch {
	case isT3(text):
		return s, s.readT3(text)
	case isJSON(text):
		return s, s.readJSON(source, text)
	}
	first, _, _ := strings.Cut(text, "\n")
	if hint, ok := strings.CutPrefix(strings.ToLower(strings.TrimLeft(first, `"`)), "sep="); ok && hint != "" {
		s.separator, text = hint[0], text[len(first):]
	} else {
		s.separator = findSeparator(text, v)
	}
	return s, s.split(text)
}

// noSeparator leaves each line whole.
const noSeparator = '\n'

// findSeparator returns the separator under which the top of a text has the best header, or else
// the most lines with several cells.
func findSeparator(text string, v *vocabulary) byte {
	top := text[:min(len(text), 1<<16)]
	best, bestScore, lone := byte(','), -1, false
	for _, separator := range []byte("\t;,|") {
		trial := sheet{separator: separator, limit: topOfList}
		_ = trial.split(top) // what it read before stopping is enough
		if v.isWrappedText(trial) {
			return separator
		}
		header, roles := v.findHeader(trial.rows)
		score := roles * (trial.limit.rows + 1)
		for _, row := range trial.rows {
			if row.fields > 1 {
				score++
			}
		}
		if score > bestScore {
			best, bestScore, lone = separator, score, header != NoHeader && trial.rows[header].fields == 1
		}
	}
	// Under a lone heading, "Sample, Ann" is one name.
	if lone && best == ',' && strings.Count(top, ",") == strings.Count(top, ", ") {
		return noSeparator
	}
	return best
}

// split reads separated text. Package csv would either refuse a name like `"Big" Tom`, or let an
// unclosed quote swallow the rest of the file.
func (s *sheet) split(text string) error {
	var cells []string
	for line, first := 1, 1; text != "" || len(cells) > 0; {
		cell, rest, quoted := s.cutQuoted(text)
		if !quoted {
			end := 0
			for end < len(text) && text[end] != s.separator && text[end] != '\n' {
				end++
			}
			cell, rest = text[:end], text[end:]
			if strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`) == 1 {
				return msg.AtLine(line, msg.Invalid(msg.Key("read.quote").Str("Value", plaintext.Excerpt(cell))))
			}
		}
		line += strings.Count(cell, "\n")
		cells = append(cells, cell)
		if rest == "" || rest[0] == '\n' || len(cells) > maxColumns {
			if err := s.add(first, cells); err != nil {
				return err
			}
			line++
			cells, first = cells[:0], line
		}
		text = rest[min(1, len(rest)):]
	}
	return nil
}

// cutQuoted takes a cell from the head of text, if quotes enclose the whole of it.
func (s *sheet) cutQuoted(text string) (cell, rest string, ok bool) {
	body, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	for at := 0; ok; at += 2 {
		next := strings.IndexByte(body[at:], '"')
		if next < 0 {
			break
		}
		at += next
		if !strings.HasPrefix(body[at:], `""`) {
			rest = strings.TrimLeft(body[at+1:], " ")
			return strings.ReplaceAll(body[:at], `""`, `"`), rest, rest == "" || rest[0] == s.separator || rest[0] == '\n'
		}
	}
	return "", "", false
}
