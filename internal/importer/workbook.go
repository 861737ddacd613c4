package importer

import (
	"bytes"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"arbitro/internal/msg"
)

func readWorkbook(source Source, v *vocabulary) (s *sheet, err error) {
	if err := checkUnpacked(source); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize trusts the indexes that a damaged file gives it
			s, err = nil, unreadable(source)
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(source.Data), excelize.Options{UnzipSizeLimit: maxSize, UnzipXMLSizeLimit: maxSize})
	if err != nil {
		return nil, unreadable(source)
	}
	defer func() { _ = book.Close() }() // it was only read
	names := slices.DeleteFunc(book.GetSheetList(), func(name string) bool {
		visible, _ := book.GetSheetVisible(name) // a sheet that it cannot find is of no use either
		return !visible
	})
	if len(names) == 0 {
		return nil, unreadable(source)
	}
	s = &sheet{limit: v.limit, names: names}
	if source.Sheet == "" {
		s.name = likeliestSheet(source, book, names, v)
	} else if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, source.Sheet) }); i >= 0 {
		s.name = names[i]
	} else {
		return nil, msg.NotFound(msg.Key("read.no_sheet").Str("Value", source.Sheet).With("Choices", msg.AnyOf(names)))
	}
	if others := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == s.name }); len(others) > 0 {
		s.remarks = append(s.remarks, msg.Key("summary.sheets").Str("Name", s.name).With("Others", msg.Few(others, quoted)))
	}
	return s, s.readSheet(source, book)
}

// likeliestSheet returns the first of the sheets with the best header, or else the first with any rows.
func likeliestSheet(source Source, book *excelize.File, names []string, v *vocabulary) string {
	best, bestScore := names[0], -1
	for _, name := range names {
		top := sheet{name: name, limit: limit{rows: headerWithin, cells: v.limit.cells}}
		_ = top.readSheet(source, book) // what it read before stopping is enough
		if _, score := v.findHeader(top.rows); score > bestScore && len(top.rows) > 0 {
			best, bestScore = name, score
		}
	}
	return best
}

// readSheet takes cells as they are shown. A score that was turned into a date is then refused, and
// not read as that date's serial number.
func (s *sheet) readSheet(source Source, book *excelize.File) error {
	rows, err := book.Rows(s.name)
	if err != nil {
		return unreadable(source)
	}
	defer func() { _ = rows.Close() }() // it was only read
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil || line > excelize.TotalRows {
			return unreadable(source)
		}
		if err := s.add(line, cells); err != nil {
			return err
		}
	}
	if rows.Error() != nil {
		return unreadable(source)
	}
	return nil
}
