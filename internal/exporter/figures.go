package exporter

import (
	"cmp"
	"io"

	"arbitro/internal/figures"
	"arbitro/internal/plaintext"
)

// tableOf paints a table of figures for a spreadsheet or a program.
func tableOf(from figures.Table) table {
	from = from.ForPrograms().TotalFirst()
	t := table{rows: make([][]cell, len(from.Rows)), names: map[string]string{}}
	for _, column := range from.Columns {
		t.headings, t.names[column.ID] = append(t.headings, column.ID), cmp.Or(column.Name, column.Heading)
		for i := range t.rows {
			value := column.Cell(i)
			c := text(value.Text)
			if value.IsNumber {
				c = figure(value.Number)
			}
			t.rows[i] = append(t.rows[i], c)
		}
	}
	return t
}

// pageTable is a table of figures as the web page's template "figures" paints it.
type pageTable struct {
	Headings []pageCell
	Rows     [][]pageCell
	Legend   []figures.Column
}

type pageCell struct{ Class, Text, Note, Link string }

func pageTableOf(from figures.Table) pageTable {
	classes := map[figures.Kind]string{
		figures.Place: "figure first", figures.Name: "name", figures.Total: "figure strong", figures.Summary: "figure", figures.Figure: "figure",
	}
	from = from.ForPeople().UnderName(figures.Detail).TotalFirst()
	t := pageTable{Rows: make([][]pageCell, len(from.Rows)), Legend: from.Legend()}
	for _, column := range from.Columns {
		t.Headings = append(t.Headings, pageCell{Class: classes[column.Kind], Text: column.Heading})
		for i, row := range from.Rows {
			value := column.Cell(i)
			if column.Kind == figures.Name {
				value.Note = plaintext.Join(value.Note, row.Out)
			}
			t.Rows[i] = append(t.Rows[i], pageCell{Class: classes[column.Kind], Text: value.Text, Note: value.Note})
		}
	}
	return t
}

// PipeFigures writes a table of figures as CSV for a program.
func PipeFigures(w io.Writer, from figures.Table) error { return tableOf(from).writeCSV(w, true) }
