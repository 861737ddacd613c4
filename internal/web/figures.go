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

// newPhoneTable narrows a table for a phone. A name leads to its row's key under a path, if there is one.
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
		var row figureRow
		if path != "" {
			row.Link = path + strconv.Itoa(from.Key)
		}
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

// wallRow is a row of a table of figures on the projector. That has no headings, so each of its figures
// comes with its own.
type wallRow struct {
	Place, Name, Summary, Total string
	Figures                     []string
}

// NameClass asks for small type sooner where figures take some of the name's room.
func (row wallRow) NameClass() string {
	const besideFigures = 16
	if len(row.Figures) > 1 && !plaintext.AtMost(besideFigures)(row.Name) {
		return "long"
	}
	return length(row.Name)
}

func wallRows(t figures.Table) []wallRow {
	t = t.AtLeast(figures.Major).ForPeople()
	rows := make([]wallRow, len(t.Rows))
	for i := range rows {
		row := &rows[i]
		for _, column := range t.Columns {
			switch text := column.Cell(i).Text; column.Kind {
			case figures.Place:
				row.Place = text
			case figures.Name:
				row.Name = text
			case figures.Detail, figures.Summary:
				row.Summary = plaintext.Join(row.Summary, text)
			case figures.Figure:
				row.Figures = append(row.Figures, column.Heading+" "+text)
			case figures.Total:
				row.Total = text
			}
		}
	}
	return rows
}
