// Package twilight is the Referee screen of Twilight Struggle: the board on the left, and on the
// right any question of the calculator. In an event it also records an adjudication.
package twilight

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/paper"
	"arbitro/internal/twilight/adjudication"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
	"arbitro/internal/twilight/ruling"
	"arbitro/internal/twilight/terms"
	"arbitro/rules"
)

// screen is the calculator, which is all there is without an event.
type screen struct {
	*host.Shell
	printForm func()
	content   fyne.CanvasObject
	view      *boardView
	panel     *panel
	first     *ui.Button // where the keyboard goes once final scoring is typed

	chinaCardVP calc.VP
	more        []rules.Section // what the form of final scoring asks besides
}

// Alone returns the screen for a referee who has no event.
func Alone(shell *host.Shell) host.Screen {
	s := &screen{Shell: shell}
	s.printForm = func() {
		form, language := adjudication.Form(nil), s.Language()
		printing.Show(shell, printing.Job{
			Name: form.Title, Path: filepath.Join(host.HomeFolder(), s.Text(form.Title)+".pdf"),
			Compose: func() (*paper.Document, error) { return ruling.ComposeForm(form, language, "") },
		})
	}
	worth := ui.NewSelect([]ui.Option[calc.VP]{{Value: 1, Label: s.Key("setting.china_card_vp.1")}, {Value: 0.5, Label: s.Key("setting.china_card_vp.0.5")}},
		func(vp calc.VP) {
			s.chinaCardVP = vp
			s.show()
		})
	s.first = ui.NewButton(s.Key("twilight.screen.print"), theme.DocumentPrintIcon(), s.printAlone).Primary()
	s.build(ui.Row(8, []ui.Span{ui.Rest, ui.Own, ui.Fixed(90)}, ui.NewText(terms.Title, ui.Title), ui.NewLabel(s.Key("twilight.china"), ui.Quiet), worth), s.first)
	return s
}

// build sets a bar over the board, and some buttons under final scoring.
func (s *screen) build(bar fyne.CanvasObject, buttons ...fyne.CanvasObject) {
	s.view = newBoardView(s.Printer)
	s.panel = newPanel(s, ui.Row(8, []ui.Span{ui.Rest}, append([]fyne.CanvasObject{ui.Gap(0, 0)}, buttons...)...))
	s.view.onChange, s.view.onEnd = s.show, s.panel.focus
	bar = ui.Row(8, []ui.Span{ui.Rest}, bar,
		ui.NewButton(s.Key("twilight.form.button"), theme.DocumentPrintIcon(), s.printForm),
		ui.NewButton(s.Key("twilight.screen.clear"), theme.ContentClearIcon(), s.askToClear))
	s.content = ui.Row(10, []ui.Span{{Share: 61}, {Share: 39}},
		ui.Column(6, []ui.Span{ui.Own, ui.Rest}, bar, s.view), ui.NewCard(ui.Pad(8, 10, s.panel.content)))
	s.load(calc.Final{}, nil)
}

// Content implements host.Screen.
func (s *screen) Content() fyne.CanvasObject { return s.content }

// Refresh implements host.Screen.
func (s *screen) Refresh() { s.show() }

// Focus implements host.Screen.
func (s *screen) Focus() { s.focusBoard() }

func (s *screen) focusBoard() { s.Shell.Focus(s.view) }

func (s *screen) show() {
	s.view.show(s.panel.final().Formosan)
	s.panel.reply()
}

// load puts a board on the screen, with the answers that go with it.
func (s *screen) load(q calc.Final, answers rules.Answers) {
	s.view.typist, s.view.typing = typist{board: q.Influence}, ui.Typing[typist]{}
	s.panel.which.SetValue(finalTopic)
	s.panel.setFinal(answers, s.more)
}

func (s *screen) askToClear() {
	wipe := func() {
		s.load(calc.Final{}, nil)
		s.focusBoard()
	}
	if s.view.board == (board.Board{}) {
		wipe()
		return
	}
	s.Confirm(s.Key("twilight.screen.clear.title"), []string{s.Key("twilight.screen.clear.loses")}, s.Key("twilight.screen.clear"), wipe)
}

// complete reports whether final scoring has all that it needs. If not, the form says what is missing.
func (s *screen) complete() bool {
	if len(s.panel.drafts[finalTopic].Assessment().Problems) > 0 {
		s.panel.form.Save()
		return false
	}
	return true
}

func (s *screen) printAlone() {
	if !s.complete() {
		return
	}
	sheet, err := adjudication.Sheet(s.panel.final())
	s.Fail(err)
	if err != nil {
		return
	}
	s.print(filepath.Join(host.HomeFolder(), s.Text(sheet.Title)+".pdf"), sheet, s.Language())
}

func (s *screen) print(path string, sheet ruling.Sheet, language i18n.Language) {
	compose := func() (*paper.Document, error) { return ruling.Compose(sheet, language, "") }
	printing.Show(s.Shell, printing.Job{Name: sheet.Title, Path: path, Compose: compose})
}
