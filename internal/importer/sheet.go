package importer

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/importer/spreadsheet"
	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// Row is a line of a list that has something in it.
type Row struct {
	Line  int      // as an editor or a spreadsheet numbers it
	Cells []string // trimmed, and without the empty ones at the end

	fields int  // how many the line had, counting empty ones
	joined bool // it shares a merged cell with the row above
}

// Cell returns the text in a column, counted from 0.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

func (r Row) filled() []string {
	var filled []string
	for _, cell := range r.Cells {
		if cell != "" {
			filled = append(filled, cell)
		}
	}
	return filled
}

// Excerpt returns the start of the row, to name it by.
func (r Row) Excerpt() string {
	const enough = 30
	filled := r.filled()
	return plaintext.Excerpt(strings.Join(filled[:min(len(filled), enough)], ", "))
}

// cited names a row in a summary.
func (r Row) cited() msg.Text { return msg.Raw(strconv.Itoa(r.Line) + " (“" + r.Excerpt() + "”)") }

const (
	maxColumns = spreadsheet.MaxColumns
	maxCell    = 100_000 // bytes, which is more than Excel lets a cell hold
	maxValue   = 2000    // bytes, in a cell that is read and not passed over
)

// sheet gathers the rows of a source, and stops as soon as there are more than any event can take.
type sheet struct {
	rows      []Row
	name      string     // in a workbook
	names     []string   // all the sheets of that workbook
	separator byte       // in text
	remarks   []msg.Text // for the summary
	cautions  []msg.Text

	limit limit
	cells int
	bytes int
	blank int // the empty rows since the latest that was not
	gaps  int // the empty rows between others
}

type limit struct {
	rows, cells int
	bytes       int      // of text, as the cells have it
	exceeded    msg.Text // says that there are too many rows
}

// The limits on what any list may hold. A large event may have more in its results.
const (
	mostCells = 50 * tournament.MaxPlayers
	mostText  = 500 * tournament.MaxPlayers
)

// topOfList is as much as it takes to find a header.
var topOfList = limit{rows: 2 * headerWithin, cells: 2 * maxColumns, bytes: 1 << 16}

func tooWide() error { return msg.Invalid(msg.Key("read.too_wide").Int("Limit", maxColumns)) }

func tooLong(cell string, most int) error {
	return msg.Invalid(msg.Key("text.too_long").Str("Start", plaintext.Excerpt(cell)).Int("Limit", most))
}

func (s *sheet) add(line int, cells []string) error {
	if len(cells) > maxColumns {
		return msg.AtLine(line, tooWide())
	}
	width, blank := 0, true
	for i, cell := range cells {
		s.bytes += len(cell)
		switch {
		case cell == "":
			continue
		case len(cell) > maxCell:
			return msg.AtLine(line, tooLong(cell, maxCell))
		case s.bytes > s.limit.bytes:
			return msg.Invalid(msg.Key("read.too_much_text").Int("Limit", s.limit.bytes/1_000_000))
		}
		cells[i] = listfile.Unguard(tidy(cell))
		if cells[i] != "" {
			width = i + 1
		}
		blank = blank && strings.Trim(cells[i], "-–—=_:`") == "" // a ruled line is as good as empty
	}
	if blank {
		s.blank += min(1, len(s.rows))
		return nil
	}
	s.gaps, s.blank = s.gaps+s.blank, 0
	s.cells += width
	switch {
	case len(s.rows) == s.limit.rows:
		return msg.Invalid(s.limit.exceeded)
	case s.cells > s.limit.cells:
		return msg.Invalid(msg.Key("read.too_many_values").Int("Limit", s.limit.cells))
	}
	s.rows = append(s.rows, Row{Line: line, Cells: slices.Clone(cells[:width]), fields: len(cells)})
	return nil
}

// tidy repairs a cell before trimming it, since a scrambled "à" ends in a no-break space, and again
// after, since a stray one hides that the rest is scrambled.
func tidy(cell string) string {
	trimmed := strings.TrimFunc(unscramble(cell), isBlank)
	if trimmed != cell {
		trimmed = strings.TrimFunc(unscramble(trimmed), isBlank)
	}
	return trimmed
}
