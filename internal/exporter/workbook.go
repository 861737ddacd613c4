package exporter

import (
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"

	"arbitro/internal/listfile"
)

// sheet is a table under its name in a workbook.
type sheet struct {
	name string
	table
}

// writeSheets writes a workbook, in which each sheet's headings stay in view.
func writeSheets(w io.Writer, sheets []sheet) error {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }() // it only clears away temporary files
	if err := book.SetSheetName(book.GetSheetName(0), sheets[0].name); err != nil {
		return err
	}
	for _, s := range sheets {
		if _, err := book.NewSheet(s.name); err != nil { // which leaves the first as it is
			return err
		}
		if err := s.fill(book, s.name); err != nil {
			return err
		}
	}
	return book.Write(w)
}

func (t table) fill(book *excelize.File, name string) error {
	stream, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	if err := t.layOut(stream); err != nil {
		return err
	}
	for i, row := range t.withHeadings() {
		values := make([]any, len(row))
		for column, c := range row {
			values[column] = c.inWorkbook()
		}
		if err := stream.SetRow("A"+strconv.Itoa(i+1), values); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func (t table) layOut(stream *excelize.StreamWriter) error {
	const widest = 40
	for column, heading := range t.headings {
		width := len(heading)
		for _, row := range t.rows {
			width = max(width, len(row[column].text))
		}
		if err := stream.SetColWidth(column+1, column+1, float64(min(width, widest)+2)); err != nil {
			return err
		}
	}
	return stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
}

// inWorkbook returns a cell's value. A text cell is never run, so only text that would lose an
// apostrophe on its way back is guarded.
func (c cell) inWorkbook() any {
	switch {
	case c.text == "":
		return nil
	case c.figure:
		value, _ := strconv.ParseFloat(c.text, 64) // it was written from a number
		return value
	case listfile.Unguard(c.text) != c.text:
		return listfile.Guard(c.text)
	}
	return c.text
}
