package paper

import (
	"arbitro/internal/figures"
	"arbitro/internal/plaintext"
)

// Figures sets a table of figures across a width. In a crowded one the details go under the name.
func (c *Canvas) Figures(from figures.Table, width float64) []Strip {
	return c.Table(tableOf(from), width)
}

// WallFigures draws a table of figures for the wall, and its legend.
func (b *Book) WallFigures(from figures.Table) {
	b.Wall(b.Legend(from), tableOf(from), tableOf(from.ForPeople().UnderName(figures.Detail)))
}

// Explained sets a table of figures across the page, with its legend beside its last rows.
func (b *Book) Explained(from figures.Table) []Strip {
	return keepWithLast(b.Figures(from, b.Measure()), b.Legend(from))
}

func tableOf(from figures.Table) Table {
	const roomForFigures = 5
	from = from.ForPeople()
	if from.IsCrowded(roomForFigures) {
		from = from.UnderName(figures.Detail)
	}
	t := Table{Padding: Padding}
	for _, column := range from.Columns {
		t.Columns = append(t.Columns, columnFor(column))
	}
	for i, row := range from.Rows {
		cells := make([]Cell, len(from.Columns))
		for k, column := range from.Columns {
			cell := column.Cell(i)
			if column.Kind == figures.Name {
				cell.Note = plaintext.Join(cell.Note, row.Out)
			}
			cells[k] = Cell{Text: cell.Text, Note: cell.Note}
		}
		t.Add(cells...)
	}
	return t
}

func columnFor(from figures.Column) Column {
	large, small := BodyType.Sized(11), BodyType.Sized(9.5)
	column := Column{Title: from.Heading}
	switch from.Kind {
	case figures.Place:
		column.Style = large.Strong().Centred()
	case figures.Name:
		column.Style, column.Share = large, 5
	case figures.Detail:
		column.Style, column.Share = SmallType.Muted(), 3
	case figures.Summary:
		column.Style = small.Centred()
	case figures.Total:
		column.Style = large.Strong().Right()
	case figures.Figure:
		column.Style = small.Right()
	}
	return column
}

// Legend sets the lines that explain the columns of a table of figures, under their own heading.
func (b *Book) Legend(of figures.Table) []Strip {
	t := Table{Padding: 0.7, Columns: []Column{{Style: LabelType}, {Style: NoteType, Share: 1, Prose: true}}}
	for _, column := range of.ForPeople().Legend() {
		t.Add(Cells(column.Heading, column.Help)...)
	}
	return Together(b.Section(b.Say.Key("paper.key"), SmallType.Strong(), b.Measure(), b.Table(t, b.Measure())))
}
