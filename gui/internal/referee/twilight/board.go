package twilight

import (
	"strings"
	"unicode"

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
		if v.tabs[r].show(scored, r == current); r != current {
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
		if ui.SetVisible(row.content, at < end); at < end {
			row.show(shown[at])
		}
	}
	if v.letters == "" {
		v.hint.Set(v.say.Key("twilight.screen.keys"), ui.Caption)
	} else {
		v.hint.Set(v.say.Text(msg.Key("twilight.screen.finding").Str("Letters", v.letters)), ui.Strong.Small())
	}
}

// click moves the cursor with the mouse, after which the keyboard carries on from there.
func (v *boardView) click(c board.Country, s board.Side) {
	v.moveTo(c, s)
	fyne.CurrentApp().Driver().CanvasForObject(v).Focus(v)
	v.onChange()
}

func (v *boardView) settle(more bool) {
	if v.onChange(); !more {
		v.onEnd()
	}
}

// TypedRune implements fyne.Focusable.
func (v *boardView) TypedRune(r rune) {
	more := true
	switch {
	case r >= '0' && r <= '9':
		more = v.digit(int(r - '0'))
	case r == '+':
		v.addTen()
	case r == ' ' && v.letters == "":
		more = v.nextCountry()
	case unicode.IsLetter(r), r == ' ':
		v.letter(r, func(c board.Country, letters string) bool {
			return strings.HasPrefix(ui.Searchable(v.say.Text(c.Name())), ui.Searchable(letters))
		})
	}
	v.settle(more)
}

// TypedKey implements fyne.Focusable.
func (v *boardView) TypedKey(key *fyne.KeyEvent) {
	more := true
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		if v.letters == "" {
			more = v.nextCountry()
		}
		v.letters = "" // after a name, Enter only ends it
	case fyne.KeyEscape:
		v.moveTo(v.country, v.side)
	case fyne.KeyDown:
		v.step(2)
	case fyne.KeyUp:
		v.step(-2)
	case fyne.KeyRight:
		v.step(1)
	case fyne.KeyLeft:
		v.step(-1)
	case fyne.KeyPageDown:
		v.turnRegion(1)
	case fyne.KeyPageUp:
		v.turnRegion(-1)
	case fyne.KeyBackspace:
		v.back()
	case fyne.KeyDelete:
		v.board[v.country] = board.Pair{}
	default:
		return
	}
	v.settle(more)
}

// FocusGained implements fyne.Focusable.
func (v *boardView) FocusGained() {
	v.focused = true
	v.onChange()
}

// FocusLost implements fyne.Focusable.
func (v *boardView) FocusLost() {
	v.focused = false
	v.moveTo(v.country, v.side)
	v.onChange()
}
