package pdf

import (
	"slices"
	"unicode/utf8"

	"arbitro/internal/paper"
	"arbitro/rules"
)

// reference prints the game's rules at a glance: on one page if they are still easy to read there,
// and otherwise on the two sides of a sheet.
func (j job) reference() {
	documented, _ := j.event.Rules().(rules.Documented) // Ready has checked it
	j.Part = j.Say.Text(Reference.Name())
	j.Begin(j.heading.Game, j.Say.Text(j.event.Game().Credit))
	var strips []paper.Strip
	for _, try := range []struct {
		size  float64
		pages int
	}{{10, 1}, {9, 1}, {10, 2}, {9.5, 2}, {9, 2}, {8.5, 2}, {8, 2}, {7.5, 2}} {
		strips = paper.After(paper.Padding, j.topics(documented.Reference(), paper.BodyType.Sized(try.size))...)
		_, rest := paper.Deal(strips, 2, j.Body.Bottom()-j.Y-paper.Padding)
		_, rest = paper.Deal(rest, 2*(try.pages-1), j.Body.H)
		if len(rest) == 0 {
			break
		}
	}
	j.FlowColumns(2, strips)
}

func (j job) topics(topics []rules.Topic, s paper.Style) (strips []paper.Strip) {
	width := j.ColumnWidth(2)
	for _, topic := range topics {
		list := j.Bullets
		if topic.Steps {
			list = j.Steps
		}
		content := append(list(j.Say.Texts(topic.Items), s, width), paper.After(paper.Padding, j.groupedRows(j.topicTable(topic, s), width)...)...)
		if paper.HeightOf(content) < j.Body.H/2 { // a rule is looked up under its heading
			paper.Together(content)
		}
		strips = append(strips, paper.After(s.Leading(), j.Section(j.Say.Text(topic.Title), s.Sized(s.Size+2).Strong(), width, content)...)...)
	}
	return strips
}

// groupedRows sets a table that may break only where its first column begins a new group of rows.
func (j job) groupedRows(t paper.Table, width float64) []paper.Strip {
	strips := j.Table(t, width)
	for i, row := range t.Rows {
		if above := len(strips) - len(t.Rows) + i - 1; row[0].Text == "" && above >= 0 {
			strips[above].Keep = true
		}
	}
	return strips
}

// topicTable gives figures and names the room that they need, and the rest to the longest column.
func (j job) topicTable(topic rules.Topic, s paper.Style) paper.Table {
	const figure = 7 // characters
	t := paper.Table{Padding: 0.6}
	if len(topic.Table) == 0 {
		return t
	}
	longest := make([]int, len(topic.Table[0]))
	for _, texts := range topic.Table[1:] {
		row := make([]paper.Cell, len(longest))
		copy(row, paper.Cells(j.Say.Texts(texts)...))
		for i, c := range row {
			longest[i] = max(longest[i], utf8.RuneCountInString(c.Text))
		}
		t.Add(row...)
	}
	for i, title := range j.Say.Texts(topic.Table[0]) {
		col := paper.Column{Title: title, Style: s.Sized(s.Size - 0.5), Prose: true}
		if longest[i] <= figure && i > 0 {
			col.Style = col.Style.Right()
		}
		t.Columns = append(t.Columns, col)
	}
	t.Columns[slices.Index(longest, slices.Max(longest))].Share = 1
	return t
}
