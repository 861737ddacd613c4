// Package importer reads rosters and lists of results, as people and programs write them.
//
// Reading has two steps, so that the organiser can look in between. ReadRoster and ReadResults turn
// a file or pasted text into a List, with a guess at its header and at what each column holds. Its
// Entrants or Entries then give what the desk takes, and a summary of what was passed over.
package importer

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"arbitro/internal/disk"
	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// maxSize limits a file, and also what a workbook unpacks to.
const maxSize = 20_000_000

// Source is a file, or pasted text. Its kind is told from its content.
type Source struct {
	Name  string // for messages
	Data  []byte
	Sheet string // in a workbook, the sheet to read; empty for the likeliest
}

// Open reads a file.
func Open(path string) (Source, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Source{}, msg.NotFound(msg.Key("file.missing").Str("Path", path))
	} else if err != nil {
		return Source{}, disk.Unreadable(path, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.Size() > maxSize {
		return Source{}, tooLarge(path)
	}
	return Take(path, file)
}

// Take reads a stream, but no further than the limit.
func Take(name string, r io.Reader) (Source, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return Source{}, disk.Unreadable(name, err)
	}
	return Source{Name: name, Data: data}, nil
}

func tooLarge(name string) error {
	return msg.Invalid(msg.Key("read.too_large").Str("Name", name).Int("Limit", maxSize/1_000_000))
}

// ReadRoster reads a list of players for an event.
func ReadRoster(source Source, event *tournament.Event) (*List, error) {
	return read(source, rosterVocabulary(event))
}

// ReadResults reads a list of games for an event.
func ReadResults(source Source, event *tournament.Event) (*List, error) {
	list, err := read(source, resultsVocabulary(event))
	if err == nil && !list.HasGames() && list.sheet.tabulate(event) {
		list.Rows = list.sheet.rows
		list.SetHeader(0)
	}
	return list, err
}

func read(source Source, v *vocabulary) (*List, error) {
	if len(source.Data) > maxSize {
		return nil, tooLarge(source.Name)
	}
	var s *sheet
	var err error
	if bytes.HasPrefix(source.Data, []byte("PK\x03\x04")) {
		s, err = readWorkbook(source, v)
	} else {
		s, err = readText(source, v)
	}
	if err != nil {
		return nil, err
	}
	if len(s.rows) == 0 {
		return nil, msg.Invalid(msg.Key("read.empty").Str("Name", source.Name))
	}
	list := &List{Rows: s.rows, Sheet: s.name, Sheets: s.names, sheet: s, vocabulary: v}
	header, _ := v.findHeader(s.rows)
	list.SetHeader(header)
	return list, nil
}

// Row is a line of a list that has something in it.
type Row struct {
	Line  int      // as an editor or a spreadsheet numbers it
	Cells []string // trimmed, and without the empty ones at the end

	fields int // how many the line had, counting empty ones
}

// Cell returns the text in a column, counted from 0.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

func (r Row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// Excerpt returns the start of the row, to name it by.
func (r Row) Excerpt() string { return Excerpt(strings.Join(r.filled(), ", ")) }

const (
	maxColumns = 1000
	maxCell    = 100_000 // bytes, which is more than Excel lets a cell hold
)

// sheet gathers the rows of a source, and stops as soon as there are more than any event can take.
type sheet struct {
	rows      []Row
	name      string     // in a workbook
	names     []string   // all the sheets of that workbook
	separator byte       // in text
	remarks   []msg.Text // for the summary

	limit limit
	cells int
	blank int // the empty rows since the latest that was not
	gaps  int // the empty rows between others
}

type limit struct {
	rows, cells int
	exceeded    msg.Text
}

func (s *sheet) add(line int, cells []string) error {
	if len(cells) > maxColumns {
		return atLine(line, msg.Invalid(msg.Key("read.too_wide").Int("Limit", maxColumns)))
	}
	width, blank := 0, true
	for i, cell := range cells {
		if len(cell) > maxCell {
			return atLine(line, msg.Invalid(msg.Key("text.too_long").Str("Start", Excerpt(cell)).Int("Limit", maxCell)))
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
	if len(s.rows) == s.limit.rows || s.cells > s.limit.cells {
		return msg.Invalid(s.limit.exceeded)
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

func atLine(line int, err error) error {
	return msg.Within(msg.Key("import.line").Int("Line", line), err)
}
