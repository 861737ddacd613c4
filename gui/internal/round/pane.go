package round

import (
	"maps"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/serving"
	"arbitro/gui/internal/sheet"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// entry is a result being typed, and the game as it was when the typing began.
type entry struct {
	*sheet.Draft
	game tournament.Game
}

// pane is where results are typed: a table's number, and then its sheet.
type pane struct {
	*Screen
	content fyne.CanvasObject

	tableNumber *ui.Entry
	label       *ui.Text
	title, note *ui.Text
	heading     *fyne.Container
	body        *fyne.Container
	help, sheet fyne.CanvasObject
	form        *sheet.Form
	totals      [2]*sheet.Totals
	message     *ui.Text
	save        *ui.Button
	versions    fyne.CanvasObject
	panel       *serving.Panel
	reviewing   bool // the table's submissions stand in the place of its sheet

	mistyped bool // the last number typed was no table's, so the keys after it may be a sheet's

	current *entry
	entries map[tournament.Key]*entry // kept until they are saved or cancelled
}

func newPane(s *Screen) *pane {
	p := &pane{
		Screen: s, entries: map[tournament.Key]*entry{}, body: container.NewStack(),
		title: ui.NewLabel("", ui.Title), note: ui.NewLines("", ui.Caption, 2), message: ui.NewLines("", ui.Caption, 3),
		form: sheet.NewForm(s.Printer), totals: [2]*sheet.Totals{sheet.NewTotals(), sheet.NewTotals()},
	}
	p.label = ui.NewLabel(s.word("round.table"), ui.Title)
	p.tableNumber = ui.NewEntry("", p.openTyped)
	p.tableNumber.OnKey, p.tableNumber.OnEscape = p.browse, p.leave
	p.form.OnChange, p.form.OnSave, p.form.OnCancel = p.showScore, p.submit, p.cancel
	p.save = ui.NewButton("", theme.ConfirmIcon(), p.pressSave).Primary()

	p.heading = ui.Row(8, []ui.Span{ui.Own, ui.Fixed(72), ui.Rest},
		p.label, ui.Middle(p.tableNumber), ui.Row(10, []ui.Span{ui.Own, ui.Rest}, p.title, p.note),
		ui.Middle(ui.NewMenuButton(s.Key("day.more"), theme.MenuDropDownIcon(), p.menu)))
	foot := ui.Row(8, []ui.Span{ui.Rest}, container.NewStack(p.message),
		ui.Middle(ui.NewButton(s.Key("dialog.cancel"), nil, p.cancel)), ui.Middle(p.save))
	p.sheet = ui.Column(6, []ui.Span{ui.Rest}, p.form, ui.Row(8, []ui.Span{ui.Rest, ui.Rest}, p.totals[rules.A], p.totals[rules.B]), foot)
	p.help, p.versions = p.newHelp(), p.newReview()
	p.content = ui.NewCard(ui.Pad(8, 10, ui.Column(6, []ui.Span{ui.Fixed(40), ui.Own, ui.Rest}, p.heading, ui.NewRule(), p.body)))
	p.close()
	return p
}

// head writes beside the table's number.
func (p *pane) head(title, note string, style ui.Style) {
	p.title.SetText(title)
	p.note.Set(note, style)
	p.heading.Refresh()
}

func (p *pane) table() int {
	if p.current == nil {
		return 0
	}
	return p.current.game.Table
}

func (p *pane) busy() bool { return p.current != nil && p.current.Changed() }

func (p *pane) halfTyped(g tournament.Game) bool {
	e := p.entries[g.Key()]
	return e != nil && e.Changed()
}

func (p *pane) focus() {
	switch {
	case p.reviewing:
		p.Shell.Focus(p.panel)
	case p.current != nil:
		p.Shell.Focus(p.form)
	default:
		p.Shell.Focus(p.tableNumber)
		p.tableNumber.SelectAll()
	}
}

// openTyped opens the table whose number is typed. With no number, Enter does nothing.
func (p *pane) openTyped() {
	typed := strings.TrimSpace(p.tableNumber.Text)
	if typed == "" {
		return
	}
	table, err := strconv.Atoi(typed)
	g, missing := p.Event.GameAt(p.number, table)
	if err != nil {
		missing = msg.Invalid(msg.Key("round.not_a_table").Str("Value", typed))
	}
	if missing != nil {
		p.close()
		p.tableNumber.SetText(typed)
		p.head("", p.Error(missing), ui.Mistake)
	} else {
		p.open(g)
		p.current.Rewind()
		if p.mistyped {
			p.current.MarkOutOfStep()
		}
		p.form.SetDraft(p.current.Draft)
	}
	p.mistyped = missing != nil
	p.refreshList()
	p.list.Reveal(p.rowOf(p.table()))
	p.focus()
}

// browse lets the arrow keys go through the list from the table's number.
func (p *pane) browse(key *fyne.KeyEvent) bool {
	if key.Name != fyne.KeyDown && key.Name != fyne.KeyUp {
		return false
	}
	p.list.TypedKey(key)
	p.tableNumber.SelectAll()
	return true
}

// open shows a game's sheet, as far as it was typed.
func (p *pane) open(g tournament.Game) {
	event := p.Event
	assess := func(answers rules.Answers) rules.Assessment { return event.Assess(g, answers) }
	e, opening := p.entries[g.Key()], p.current == nil || p.current.game.Key() != g.Key()
	if e != nil && e.game.SameMeeting(g) && (e.Changed() || maps.Equal(e.game.Answers, g.Answers)) {
		e.Reform(event.Form(g), assess)
	} else {
		e = &entry{Draft: sheet.NewDraft(event.Form(g), assess, g.Answers), game: g}
		p.entries[g.Key()] = e
	}
	if e != p.current {
		p.tableNumber.SetText(strconv.Itoa(g.Table))
	}
	p.current, p.form.Intercept = e, nil

	shown := p.View.Game(g)
	p.head(shown.ScenarioName, view.Join(append([]string{p.View.MatchLine(g), shown.When, shown.TableName}, p.View.Flags(g)...)...), ui.Quiet)
	for s, seat := range shown.Seats() {
		p.totals[s].SetPlayer(seat.Player, view.Join(seat.Team, seat.FactionName, seat.SideName))
	}
	p.form.SetDraft(e.Draft)
	if body := p.review(g, opening); p.body.Objects[0] != body {
		ui.Replace(p.body, body)
	}
	if !p.reviewing && p.Window.Canvas().Focused() == p.panel {
		p.focus()
	}
}

// close puts the sheet away, keeping what is typed in it. Keys that were meant for it must land nowhere.
func (p *pane) close() {
	if focused := p.Window.Canvas().Focused(); focused == p.form || focused == p.panel {
		p.Window.Canvas().Unfocus()
	}
	p.current, p.reviewing = nil, false
	p.form.Clear() // under a dialog, these two keep the keyboard
	p.panel.Clear()
	p.tableNumber.SetText("")
	p.head("", "", ui.Quiet)
	ui.Replace(p.body, p.help)
}

// leave empties the table's number, and puts away any sheet that the arrows have brought up.
func (p *pane) leave() {
	p.mistyped = false
	p.close()
	p.refreshList()
}

// cancel throws away what is typed, and goes back to the table's number.
func (p *pane) cancel() {
	delete(p.entries, p.current.game.Key())
	p.leave()
	p.focus()
}

// refresh keeps the open sheet true to the event. If its table has another game now, it goes.
func (p *pane) refresh() {
	maps.DeleteFunc(p.entries, func(_ tournament.Key, e *entry) bool {
		g, err := p.Event.GameAt(e.game.Round, e.game.Table)
		return err != nil || !g.SameMeeting(e.game)
	})
	if p.current == nil {
		return
	}
	was := p.current.game
	if g, err := p.Event.GameAt(was.Round, was.Table); err == nil && g.SameMeeting(was) {
		p.open(g)
		return
	}
	p.close()
	p.head("", p.Text(p.Event.Worded(msg.Key("round.game_gone").Int("Table", was.Table))), ui.Caution)
}
