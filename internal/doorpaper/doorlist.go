package doorpaper

import (
	"slices"

	"arbitro/internal/door"
	"arbitro/internal/entries"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// tickColumn is a column of boxes, each with a few words beside it.
type tickColumn struct {
	title string
	width float64
	cell  func(door.Line) (text string, ticked bool)
}

const boxSide, rowHeight = 4.2, 10.0

func (j job) tickColumns() []tickColumn {
	g := j.register
	columns := []tickColumn{{j.Say.Key("door.column.present"), 18, func(l door.Line) (string, bool) { return "", l.CheckedIn }}}
	if g.HasFees {
		columns = append(columns, tickColumn{j.Say.Key("door.column.fee"), 32, func(l door.Line) (string, bool) {
			return g.Payment(l).Text, l.Account.Owed == 0 && g.Payment(l).Text != ""
		}})
	}
	if g.HasLists {
		columns = append(columns, tickColumn{j.Say.Key("role.list"), 44, func(l door.Line) (string, bool) {
			return g.List(l).Text, l.Entry.List.State == entries.Approved
		}})
	}
	return columns
}

// doorList prints the players by surname with boxes to tick, then those who wait, in their order, and those who
// paid and dropped, whose money is in the total. It has no address or telephone number, since it lies on a table
// that everybody passes.
func (j job) doorList() error {
	j.Begin(j.Part, view.Join(j.register.Totals()...))
	j.tickList(j.expected())
	waiting := slices.DeleteFunc(slices.Clone(j.register.Lines), func(l door.Line) bool { return l.Turn == 0 })
	slices.SortFunc(waiting, func(a, b door.Line) int { return a.Turn - b.Turn })
	j.furtherList(j.Say.Key("waiting.title"), waiting)
	gone := slices.DeleteFunc(j.register.BySurname(), func(l door.Line) bool { return l.Active() || l.Turn > 0 || l.Account.Paid == 0 })
	j.furtherList(j.Say.Key("door.paid_and_dropped"), gone)
	return nil
}

func (j job) furtherList(title string, lines []door.Line) {
	if len(lines) > 0 {
		j.Flow(paper.After(paper.SectionGap, paper.Together(j.Paragraph(title, paper.HeadingType, j.Measure()))...)...)
		j.tickList(lines)
	}
}

func (j job) tickList(lines []door.Line) {
	columns := j.tickColumns()
	nameWidth := j.Measure()
	for _, c := range columns {
		nameWidth -= c.width
	}
	for i, line := range lines {
		row := j.tickRow(line, columns, nameWidth)
		if i == 0 || j.Y+row.Height > j.Body.Bottom() {
			j.Flow(j.tickHeadings(columns, nameWidth), row)
		} else {
			j.Flow(row)
		}
	}
}

func (j job) tickHeadings(columns []tickColumn, nameWidth float64) paper.Strip {
	const height = 6
	return paper.Strip{Height: height, Keep: true, Draw: func(x, y float64) {
		j.Rule(x, y+height, j.Measure(), paper.Pen(paper.Black, paper.Medium))
		j.Label(j.Say.Key("paper.player"), paper.LabelType, paper.Box{X: x, Y: y, W: nameWidth, H: height})
		x += nameWidth
		for _, c := range columns {
			j.Label(c.title, paper.LabelType, paper.Box{X: x, Y: y, W: c.width, H: height})
			x += c.width
		}
	}}
}

func (j job) tickRow(line door.Line, columns []tickColumn, nameWidth float64) paper.Strip {
	name := paper.Stack{j.Fit(line.Name, paper.BodyType.Sized(11).Strong(), nameWidth-paper.CellGap)}
	if details := view.Join(line.Club, line.Army, j.register.Choices(line)); details != "" {
		name = append(name, j.Squeeze(details, paper.NoteType, nameWidth-paper.CellGap, rowHeight))
	}
	height := max(rowHeight, name.Height()+paper.Padding)
	return paper.Strip{Height: height, Draw: func(x, y float64) {
		j.Rule(x, y+height, j.Measure(), paper.Pen(paper.Light, paper.Hairline))
		j.PutMidway(name, paper.Box{X: x, Y: y, W: nameWidth, H: height})
		x += nameWidth
		for _, c := range columns {
			text, ticked := c.cell(line)
			j.box(x, y+(height-boxSide)/2, ticked)
			j.Label(text, paper.SmallType, paper.Box{X: x + boxSide + 2, Y: y, W: c.width - boxSide - 3, H: height})
			x += c.width
		}
	}}
}

func (j job) box(x, y float64, ticked bool) {
	j.Rect(paper.Box{X: x, Y: y, W: boxSide, H: boxSide}, 0.5, paper.Pen(paper.Black, paper.Medium))
	if ticked {
		pen := paper.Pen(paper.Black, paper.Heavy)
		j.Line(x+0.2*boxSide, y+0.55*boxSide, x+0.42*boxSide, y+0.78*boxSide, pen)
		j.Line(x+0.42*boxSide, y+0.78*boxSide, x+0.82*boxSide, y+0.22*boxSide, pen)
	}
}
