// Package importer reads rosters and lists of results, as people and programs write them.
//
// Reading has two steps, so that the organiser can look in between. ReadRoster and ReadResults turn
// a file or pasted text into a List, with a guess at its header and at what each column holds. Its
// Preview then says what importing it would do and what is passed over, and holds what the desk takes.
package importer

import (
	"io"
	"os"

	"arbitro/internal/disk"
	"arbitro/internal/entries"
	"arbitro/internal/importer/spreadsheet"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// maxSize limits a file, and also what a workbook unpacks to.
const maxSize = spreadsheet.MaxUnpacked

// Source is a file, or pasted text. Its kind is told from its content.
type Source struct {
	Name  string // for messages
	Data  []byte
	Sheet string // in a workbook, the sheet to read; empty for the likeliest
}

// Open reads a file.
func Open(path string) (Source, error) {
	file, err := os.Open(path)
	if err != nil {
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
	if len(data) > maxSize {
		return Source{}, tooLarge(name)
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
	if spreadsheet.Is(source.Data) {
		s, err = readWorkbook(source, v)
	} else {
		s, err = readText(source, v)
	}
	if err != nil {
		return nil, err
	}
	if err := s.unwrap(v); err != nil {
		return nil, s.within(err)
	}
	if len(s.rows) == 0 {
		return nil, s.within(msg.Invalid(msg.Key("read.empty").Str("Name", source.Name)))
	}
	list := &List{Rows: s.rows, Sheet: s.name, Sheets: s.names, sheet: s, book: &entries.Book{}, vocabulary: v}
	header, _ := v.findHeader(s.rows)
	strange := header == NoHeader
	if strange {
		header = strangeHeader(s.rows)
	}
	list.SetHeader(header)
	list.guessedHeader = strange && header != NoHeader
	return list, nil
}
