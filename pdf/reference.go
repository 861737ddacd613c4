package pdf

import (
	"slices"
	"unicode/utf8"

	"arbitro/rules"
)

// reference prints the game's rules at a glance: on one page if they are still easy to read there,
// and otherwise on the two sides of a sheet.
func (j job) reference() {
	documented, _ := j.event.Rules().(rules.Documented) // Ready has checked it
	j.part = j.say.Text(Reference.Name())
	j.begin(j.heading.Game, j.say.Text(j.event.Game().Credit))
	var strips []strip
	for _, try := range []struct {
		size  float64
		pages int
	}{{10, 1}, {9, 1}, {10, 2}, {9.5, 2}, {9, 2}, {8.5, 2}, {8, 2}, {7.5, 2}} {
		strips = after(padding, j.topics(documented.Reference(), bodyType.sized(try.size))...)
		_, rest := deal(strips, 2, j.body.bottom()-j.y-padding)
		_, rest = deal(rest, 2*(try.pages-1), j.body.h)
		if len(rest) == 0 {
			break
		}
	}
	j.flowColumns(2, strips)
}

func (j job) topics(topics []rules.Topic, s style) (strips []strip) {
	width := j.columnWidth(2)
	for _, topic := range topics {
		list := j.bullets
		if topic.Steps {
			list = j.steps
		}
		content := append(list(j.say.Texts(topic.Items), s, width), after(padding, j.groupedRows(j.topicTable(topic, s), width)...)...)
		if heightOf(content) < j.body.h/2 { // a rule is looked up under its heading
			together(content)
		}
		strips = append(strips, after(s.leading(), j.section(j.say.Text(topic.Title), s.sized(s.size+2).strong(), width, content)...)...)
	}
	return strips
}

// groupedRows sets a table that may break only where its first column begins a new group of rows.
func (j job) groupedRows(t table, width float64) []strip {
	strips := j.table(t, width)
	for i, row := range t.rows {
		if above := len(strips) - len(t.rows) + i - 1; row[0].text == "" && above >= 0 {
			strips[above].keep = true
		}
	}
	return strips
}

// topicTable gives figures and names the room that they need, and the rest to the longest column.
func (j job) topicTable(topic rules.Topic, s style) table {
	const figure = 7 // characters
	t := table{padding: 0.6}
	if len(topic.Table) == 0 {
		return t
	}
	longest := make([]int, len(topic.Table[0]))
	for _, texts := range topic.Table[1:] {
		row := make([]cell, len(longest))
		copy(row, cells(j.say.Texts(texts)...))
		for i, c := range row {
			longest[i] = max(longest[i], utf8.RuneCountInString(c.text))
		}
		t.add(row...)
	}
	for i, title := range j.say.Texts(topic.Table[0]) {
		col := column{title: title, style: s.sized(s.size - 0.5), prose: true}
		if longest[i] <= figure && i > 0 {
			col.style = col.style.right()
		}
		t.columns = append(t.columns, col)
	}
	t.columns[slices.Index(longest, slices.Max(longest))].share = 1
	return t
}
