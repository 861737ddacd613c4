package importer

import (
	"errors"
	"slices"
	"strings"

	"arbitro/internal/importer/spreadsheet"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

func readWorkbook(source Source, v *vocabulary) (*sheet, error) {
	book, err := spreadsheet.Open(source.Data)
	if err != nil {
		return nil, workbookRefusal(source, err)
	}
	s := &sheet{limit: v.limit}
	for _, each := range book.Sheets {
		s.names = append(s.names, each.Name)
	}
	at := slices.IndexFunc(s.names, func(name string) bool { return strings.EqualFold(name, source.Sheet) })
	if source.Sheet == "" {
		at = likeliestSheet(book, v)
	} else if at < 0 {
		return nil, msg.NotFound(msg.Key("read.no_sheet").Str("Value", source.Sheet).With("Choices", msg.AnyOf(s.names)))
	}
	s.name = s.names[at]
	if others := slices.Delete(slices.Clone(s.names), at, at+1); len(others) > 0 {
		s.remarks = append(s.remarks, msg.Key("summary.sheets").Str("Name", plaintext.Excerpt(s.name)).With("Others", msg.Few(others, quoted)))
	}
	rows, err := book.Rows(book.Sheets[at])
	if err != nil {
		return nil, workbookRefusal(source, err)
	}
	return s, s.within(s.addShown(rows))
}

func workbookRefusal(source Source, err error) error {
	switch {
	case errors.Is(err, spreadsheet.ErrTooLarge):
		return tooLarge(source.Name)
	case errors.Is(err, spreadsheet.ErrTooIntricate):
		return msg.Invalid(msg.Key("read.too_intricate").Str("Name", source.Name))
	case errors.Is(err, spreadsheet.ErrTooWide):
		return tooWide()
	}
	return unreadable(source)
}

// likeliestSheet returns the first of the sheets with the best header, or else the first with any rows.
func likeliestSheet(book *spreadsheet.Book, v *vocabulary) (best int) {
	const mostSheets, cellsOfEach = 100, 300
	if len(book.Sheets) == 1 {
		return 0
	}
	bestScore := -1
	for i, each := range book.Sheets[:min(len(book.Sheets), mostSheets)] {
		top := sheet{limit: topOfList}
		_ = top.addShown(book.Top(each, cellsOfEach)) // what it read before stopping is enough
		if _, score := v.findHeader(top.rows); score > bestScore && len(top.rows) > 0 {
			best, bestScore = i, score
		}
	}
	return best
}

// addShown takes the rows that the organiser sees in the spreadsheet, and names the others.
func (s *sheet) addShown(rows []spreadsheet.Row) error {
	var hidden []Row
	above := 0
	for _, row := range rows {
		s.blank += (row.Number - above - 1) * min(1, len(s.rows))
		above = row.Number
		if row.Hidden {
			hidden = append(hidden, Row{Line: row.Number, Cells: row.Cells})
			continue
		}
		if err := s.add(row.Number, row.Cells); err != nil {
			return err
		}
		if last := len(s.rows) - 1; last >= 0 && s.rows[last].Line == row.Number {
			s.rows[last].joined = row.Joined
		}
	}
	if len(hidden) > 0 {
		s.cautions = append(s.cautions, msg.Key("summary.hidden").Count(len(hidden)).With("Lines", msg.Few(hidden, Row.cited)))
	}
	return nil
}

// within says which of a workbook's sheets an error is about.
func (s *sheet) within(err error) error {
	if s.name == "" {
		return err
	}
	return msg.Within(msg.Key("import.sheet").Str("Name", plaintext.Excerpt(s.name)), err)
}
