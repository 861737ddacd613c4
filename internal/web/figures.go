package web

import (
	"strconv"

	"arbitro/internal/figures"
	"arbitro/internal/plaintext"
)

// phoneTable is a table of figures as the template "figures" paints it: a place, a name with its details
// below it, the total, and then the other figures.
type phoneTable struct {
	Place, Name string // the headings of the first two columns
	Headings    []string
	Rows        []figureRow
	Legend      []figures.Column
}

// figureRow is ready to print, since a template is slow at working things out 512 times.
type figureRow struct {
	Place, Name, Note, Link string
	Figures                 []string
}

// newPhoneTable narrows a table for a phone. A name leads to its row's key under a path.
func newPhoneTable(t figures.Table, path string) phoneTable {
	t = t.ForPeople().AtLeast(figures.Ordinary).UnderName(figures.Summary, figures.Detail).TotalFirst()
	out := phoneTable{Rows: make([]figureRow, len(t.Rows)), Legend: t.Legend()}
	for _, column := range t.Columns {
		switch column.Kind {
		case figures.Place:
			out.Place = column.Heading
		case figures.Name:
			out.Name = column.Heading
		default:
			out.Headings = append(out.Headings, column.Heading)
		}
	}
	for i, from := range t.Rows {
		row := figureRow{Link: path + strconv.Itoa(from.Key)}
		for _, column := range t.Columns {
			switch cell := column.Cell(i); column.Kind {
			case figures.Place:
				row.Place = cell.Text
			case figures.Name:
				row.Name, row.Note = cell.Text, plaintext.Join(from.Out, cell.Note)
			default:
				row.Figures = append(row.Figures, cell.Text)
			}
		}
		out.Rows[i] = row
	}
	return out
}
