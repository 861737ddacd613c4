package transfer

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/importer"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// cells shows a list's rows, under a choice of what each column holds.
type cells struct {
	shell    *host.Shell
	content  *fyne.Container
	onChange func()

	list    *importer.List
	columns []int // those in sight
	grid    *ui.Grid
	across  *container.Scroll
	roles   []*ui.Select[importer.Role]
}

const (
	lineWidth         = 44
	narrowest, widest = 110, 240
	// Beyond these, a column is shown only if it is read: each costs a drop-down list.
	mostColumns = 60
)

func newCells(shell *host.Shell, onChange func()) *cells {
	return &cells{shell: shell, content: container.NewStack(), onChange: onChange}
}

func (c *cells) show(list *importer.List) {
	c.list, c.columns, c.roles = list, nil, nil
	var choices []ui.Option[importer.Role]
	for _, choice := range list.Choices() {
		choices = append(choices, ui.Option[importer.Role]{Value: choice.Role, Label: c.shell.Text(choice.Label)})
	}
	spans := []ui.GridColumn{{Span: ui.Fixed(lineWidth), Align: fyne.TextAlignTrailing}}
	heads := []fyne.CanvasObject{ui.NewText(c.shell.Key("transfer.line"), ui.Caption.Aligned(fyne.TextAlignTrailing))}
	for column, role := range list.Roles {
		if column >= mostColumns && role == importer.Ignored {
			continue
		}
		choice := ui.NewSelect(choices, func(role importer.Role) { c.assign(column, role) })
		choice.SetValue(role)
		heading := cmp.Or(plaintext.Excerpt(list.Heading(column)), c.shell.Text(msg.Key("transfer.column").Int("Number", column+1)))
		c.columns, c.roles = append(c.columns, column), append(c.roles, choice)
		width := c.width(column, choice.Selected)
		spans, heads = append(spans, ui.GridColumn{Span: ui.Span{Share: width}}), append(heads, ui.Wide(width, ui.Labelled(heading, choice)))
	}
	const rowHeight = 26
	c.grid = ui.NewGrid(rowHeight, c.row)
	c.grid.SetColumns(spans)
	c.grid.SetRows(len(list.Rows), -1)
	top := ui.NewBox(ui.Paint{Fill: theme.ColorNameHeaderBackground, Radius: 6}, ui.Pad(5, 10, c.grid.Across(heads...)))
	table := ui.Column(0, []ui.Span{ui.Own, ui.Rest}, top, c.grid)
	c.across = container.NewHScroll(table)
	ui.Replace(c.content, ui.NewCard(ui.Pad(2, 2, c.across)))
}

// width makes room for a column's role, and for its first few cells if it is read.
func (c *cells) width(column int, role string) float32 {
	const sample, arrow = 30, 48
	width := ui.Body.Measure(role).Width + arrow
	if below := c.list.Rows[c.list.Header+1:]; c.list.Roles[column] != importer.Ignored {
		for _, row := range below[:min(len(below), sample)] {
			width = max(width, ui.Body.Measure(plaintext.Excerpt(row.Cell(column))).Width+2)
		}
	}
	return min(max(width, narrowest), widest)
}

// fits reports whether every column is in sight in a width.
func (c *cells) fits(width float32) bool { return c.across.Content.MinSize().Width <= width }

// slide shows the columns that are out of sight to the right, and at the end goes back to the first.
func (c *cells) slide() {
	room, offset := c.across.Size().Width, c.across.Offset.X
	offset += room - widest
	if c.across.Offset.X+room+1 >= c.across.Content.Size().Width {
		offset = 0
	}
	c.across.ScrollToOffset(fyne.NewPos(min(offset, c.across.Content.Size().Width-room), 0))
}

func (c *cells) assign(column int, role importer.Role) {
	c.list.SetRole(column, role)
	for i, choice := range c.roles {
		choice.SetValue(c.list.Roles[c.columns[i]])
	}
	c.onChange()
}

func (c *cells) row(at int) []ui.Cell {
	row := c.list.Rows[at]
	shown := []ui.Cell{ui.Plain(strconv.Itoa(row.Line), ui.Caption)}
	for _, column := range c.columns {
		style := ui.Style{Bold: at == c.list.Header}
		if at < c.list.Header || c.list.Roles[column] == importer.Ignored {
			style.Color = theme.ColorNameDisabled
		}
		const plenty = 200 // a cell can be far longer than it is quick to measure
		text := []rune(row.Cell(column))
		shown = append(shown, ui.Plain(string(text[:min(len(text), plenty)]), style))
	}
	return shown
}

// point marks a line and scrolls to it, or with 0 marks none.
func (c *cells) point(line int) {
	c.grid.Reveal(slices.IndexFunc(c.list.Rows, func(r importer.Row) bool { return r.Line == line }))
}
