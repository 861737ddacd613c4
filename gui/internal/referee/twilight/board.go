package twilight

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
)

// rowsPerColumn holds half of Europe, the largest region.
const rowsPerColumn = 11

// boardView shows one region of the board at a time. Like the result form, it is one widget with a
// cursor of its own.
type boardView struct {
	widget.BaseWidget
	typist
	typing ui.Typing[typist]

	onChange func()
	onEnd    func() // the last country is done

	say      *i18n.Printer
	content  fyne.CanvasObject
	tabs     []*regionTab
	rows     [2 * rowsPerColumn]*countryRow
	workings [3]*ui.Text
	hint     *ui.Text
	focused  bool
}

func newBoardView(say *i18n.Printer) *boardView {
	v := &boardView{say: say, hint: ui.NewLines("", ui.Caption, 2)}
	tabs, columns, workings := ui.Row(4, equalSpans(len(board.Regions()))), ui.Row(14, equalSpans(2)), ui.Stack(0)
	for _, r := range board.Regions() {
		v.tabs = append(v.tabs, newRegionTab(v, r))
		tabs.Add(v.tabs[r].box)
	}
	for column := range 2 {
		rows := ui.Stack(1, v.headings())
		for i := column * rowsPerColumn; i < (column+1)*rowsPerColumn; i++ {
			v.rows[i] = newCountryRow(v)
			rows.Add(v.rows[i].content)
		}
		columns.Add(rows)
	}
	for i := range v.workings {
		v.workings[i] = ui.NewText("", ui.Body.Small())
		workings.Add(v.workings[i])
	}
	v.content = ui.NewCard(ui.Pad(8, 10, ui.Column(5, []ui.Span{ui.Own, ui.Rest, ui.Own, ui.Own, ui.Fixed(34)}, tabs, columns, ui.NewRule(), workings, v.hint)))
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer implements fyne.Widget.
func (v *boardView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.content) }

// show brings the countries and the totals up to date.
func (v *boardView) show(formosan bool) {
	current := v.country.Region()
	for _, r := range board.Regions() {
		scored := calc.Region{Region: r, Influence: v.board, Formosan: formosan}.Score()
		v.tabs[r].show(scored, r == current)
		if r != current {
			continue
		}
		lines := append(v.say.Texts(scored.Steps), "")
		for i, line := range v.workings {
			line.SetText(lines[i])
		}
	}
	shown := current.Countries()
	left := (len(shown) + 1) / 2
	for i, row := range v.rows {
		at, end := i, left
		if i >= rowsPerColumn {
			at, end = left+i-rowsPerColumn, len(shown)
		}
		ui.SetVisible(row.content, at < end)
		if at < end {
			row.show(shown[at])
		}
	}
	switch {
	case v.letters == "":
		v.hint.Set(v.say.Key("twilight.screen.keys"), ui.Caption)
	case v.lost():
		v.hint.Set(v.say.Text(msg.Key("twilight.screen.lost").Str("Letters", v.letters)), ui.Mistake.Small())
	default:
		v.hint.Set(v.say.Text(msg.Key("twilight.screen.finding").Str("Letters", v.letters)), ui.Strong.Small())
	}
}
