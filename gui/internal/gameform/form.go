// Package gameform is where an organiser makes or changes a game without seeing its file, and the list
// of games that New event offers.
package gameform

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/gamefile"
	"arbitro/internal/msg"
	"arbitro/rules"
)

const (
	dialogWidth, dialogHeight = 1240, 500
	trialWidth                = 540
	numberWidth               = 72
	buttonWidth               = 34
)

// form edits an outline, a page at a time, beside the score sheet that it gives.
type form struct {
	*host.Shell
	outline *gamefile.Outline
	trial   *trial

	tabs    []*ui.Button
	page    int
	scroll  *container.Scroll
	rows    *fyne.Container
	item    any            // the part of the outline that has just been added or changed, by its pointer
	wanted  fyne.Focusable // what is to have the keyboard once the page is built
	numbers []func() error // each number on the page says whether it can be read
}

// page is a part of the form that fits the window.
type page struct {
	title msg.Text
	build func(*form)
}

func pages() []page {
	return []page{
		{msg.Key("gameform.page.sheet"), (*form).sheetPage},
		{msg.Key("gameform.page.points"), (*form).pointsPage},
		{msg.Key("gameform.page.missions"), (*form).missionsPage},
	}
}

// Open shows the form, which changes the outline as it is filled in. If use fails, it stays open.
func Open(shell *host.Shell, outline *gamefile.Outline, use func(rules.Game) error) {
	f := &form{Shell: shell, outline: outline, trial: newTrial(shell), rows: ui.Stack(6)}
	tabs := ui.Row(6, nil)
	for i, p := range pages() {
		f.tabs = append(f.tabs, ui.NewButton(strconv.Itoa(i+1)+"  "+f.Text(p.title), nil, func() { f.turnTo(i) }))
		tabs.Add(f.tabs[i])
	}
	f.scroll = container.NewVScroll(ui.Row(0, []ui.Span{ui.Rest, ui.Fixed(12)}, f.rows, ui.Gap(0, 0)))
	f.turnTo(0)
	f.Open(&host.Dialog{
		Title: f.Key("gameform.title"), Width: dialogWidth, Height: dialogHeight, First: f.wanted, Careful: true,
		Body: ui.Row(8, []ui.Span{ui.Rest, ui.Fixed(trialWidth)}, ui.Column(8, []ui.Span{ui.Own, ui.Rest}, tabs, f.scroll), ui.Pad(2, 0, f.trial.content)),
		Actions: []host.Action{{Label: f.Key("gameform.use"), Run: func() error {
			game, err := f.game(f.outline)
			if err != nil {
				return err
			}
			return use(game)
		}}},
	})
}

func (f *form) game(outline *gamefile.Outline) (rules.Game, error) {
	for _, readable := range f.numbers {
		if err := readable(); err != nil {
			return rules.Game{}, err
		}
	}
	return outline.Game()
}

// changed tries the game as it stands, even before it has a name.
func (f *form) changed() {
	outline := *f.outline
	outline.Name = msg.Raw("–")
	f.trial.show(f.game(&outline))
}

func (f *form) turnTo(page int) {
	f.page = page
	for i, tab := range f.tabs {
		tab.Importance = widget.LowImportance
		if i == page {
			tab.Importance = widget.MediumImportance
		}
		tab.Refresh()
	}
	f.scroll.ScrollToTop()
	f.rebuild(nil)
}

// rebuild makes the page afresh, after rows have come or gone. The keyboard goes to the input of an
// item of the outline, or else to the page's first.
func (f *form) rebuild(item any) {
	f.rows.Objects, f.numbers, f.wanted, f.item = nil, nil, nil, item
	pages()[f.page].build(f)
	if next := f.page + 1; next < len(pages()) {
		label := f.Text(msg.Key("gameform.next").With("Page", pages()[next].title))
		f.add(ui.Row(0, []ui.Span{ui.Rest}, ui.Gap(0, 0), ui.NewButton(label, theme.NavigateNextIcon(), func() { f.turnTo(next) })))
	}
	f.scroll.Refresh()
	f.rows.Refresh()
	if f.App.Driver().CanvasForObject(f.scroll) != nil && f.InDialog() {
		f.Window.Canvas().Focus(f.wanted)
		f.reveal()
	}
	f.changed()
}

// offer names the input that stands for an item, or with nil the first of the page.
func (f *form) offer(item any, input fyne.Focusable) {
	if f.wanted == nil || (item != nil && item == f.item) {
		f.wanted = input
	}
}

// reveal scrolls to the input that has the keyboard.
func (f *form) reveal() {
	focused, ok := f.Window.Canvas().Focused().(fyne.CanvasObject)
	if !ok {
		return
	}
	const margin = 50 // so that the next row shows too
	at, page := f.App.Driver().AbsolutePositionForObject(focused), f.App.Driver().AbsolutePositionForObject(f.rows)
	top := at.Y - page.Y
	if at.X < page.X+f.rows.Size().Width && top >= 0 && top < f.rows.Size().Height {
		f.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(f.scroll.Offset.Y, top-margin), top+focused.Size().Height+margin-f.scroll.Size().Height)))
	}
}

func (f *form) add(objects ...fyne.CanvasObject) { f.rows.Objects = append(f.rows.Objects, objects...) }

func (f *form) heading(title, advice msg.Text) {
	f.add(ui.Gap(0, 2), ui.Stack(0, ui.NewText(f.Text(title), ui.Strong), ui.NewParagraph(f.Text(advice), ui.Caption)))
}

// entry returns a line to type, from which Enter goes on to the next.
func (f *form) entry(placeholder, text string, set func(typed string)) *ui.Entry {
	e := ui.NewEntry(placeholder, f.Window.Canvas().FocusNext)
	e.SetText(text)
	e.OnArrive = f.reveal
	e.OnChanged = func(typed string) {
		set(strings.TrimSpace(typed))
		f.changed()
	}
	return e
}

// words edits a text. One that is left alone keeps both its languages.
func (f *form) words(placeholder string, text *msg.Text) *ui.Entry {
	return f.entry(placeholder, f.Text(*text), func(typed string) { *text = msg.Raw(typed) }).TypeOver()
}

func (f *form) formula(formula *string) *ui.Entry {
	return f.entry(f.Key("gameform.formula"), *formula, func(typed string) { *formula = typed })
}

func (f *form) number(n *int) *ui.Entry {
	var e *ui.Entry
	e = f.entry("", strconv.Itoa(*n), func(string) {
		if read, err := ui.ReadNumber(e); err == nil {
			*n = read
		}
	})
	f.numbers = append(f.numbers, func() error {
		_, err := ui.ReadNumber(e)
		return err
	})
	return e.TypeOver()
}

// adder returns a button that adds an item to the outline.
func (f *form) adder(label string, room bool, add func() (item any)) *ui.Button {
	button := ui.NewButton(label, theme.ContentAddIcon(), func() { f.rebuild(add()) })
	ui.SetEnabled(button, room)
	return button
}

func (f *form) remover(remove func()) *ui.Button {
	return ui.NewButton("", theme.CancelIcon(), func() {
		remove()
		f.rebuild(nil)
	}).Flat()
}

// formulaRow edits a line that has a name and a formula. Its note goes once the formula is changed.
func (f *form) formulaRow(line *gamefile.Line, remove func()) {
	label := f.words(f.Key("gameform.line"), &line.Label)
	value := f.entry(f.Key("gameform.formula"), line.Value, func(typed string) { line.Value, line.Note = typed, msg.Text{} })
	f.offer(line, label)
	f.add(ui.Row(6, []ui.Span{ui.Fixed(200), ui.Rest, ui.Fixed(buttonWidth)}, label, value, f.remover(remove)))
}

func (f *form) formulaRows(lines *[]*gamefile.Line) {
	for i, line := range *lines {
		f.formulaRow(line, func() { *lines = slices.Delete(*lines, i, i+1) })
	}
}

func (f *form) formulaAdder(label string, lines *[]*gamefile.Line) *ui.Button {
	return f.adder(label, true, func() any {
		*lines = append(*lines, &gamefile.Line{})
		return (*lines)[len(*lines)-1]
	})
}
