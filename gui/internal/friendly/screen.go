// Package friendly is the Friendly game screen, which needs no event: it rolls a game up, shows each
// roll beside the plan, prints the sheets and adds up the score.
package friendly

import (
	"path/filepath"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/plan"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/ui"
	"arbitro/internal/drawing"
	"arbitro/internal/friendly"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/rules"
)

const meetingWidth, titleWidth, rollsWidth = 280, 230, 350

type screen struct {
	*host.Shell
	meeting *meeting
	score   *score
	holder  *fyne.Container

	title, status *ui.Text
	players       [2]*ui.Text
	tabs          [2]*ui.Button
	pages         [2]fyne.CanvasObject
	page          *fyne.Container
	paper         *ui.Select[string]
	rolls         *container.Scroll
	plan          *plan.View
	briefing      *fyne.Container
	rolled        fyne.CanvasObject

	request friendly.Request // as the game in sight was rolled
	game    *friendly.Game
}

// The pages of a game that has been rolled.
const (
	tablePage = iota
	scorePage
)

// Fill makes a window the Friendly game screen.
func Fill(shell *host.Shell) {
	s := &screen{Shell: shell, title: ui.NewText("", ui.Title), status: ui.NewLines("", ui.Caption, 2)}
	s.players = [2]*ui.Text{ui.NewText("", ui.Quiet), ui.NewText("", ui.Quiet)}
	s.meeting, s.score = newMeeting(shell, s.rollAfresh, s.reconsider), newScore(shell, func() { s.turnTo(tablePage) })
	s.rolls, s.plan, s.page = container.NewVScroll(ui.Gap(0, 0)), plan.NewView(drawing.Drawing{}), container.NewStack()
	s.briefing = container.NewStack()
	s.pages[tablePage] = ui.Row(8, []ui.Span{ui.Fixed(rollsWidth), ui.Rest}, ui.NewCard(ui.Pad(2, 2, s.rolls)),
		ui.NewCard(ui.Pad(8, 12, ui.Column(6, []ui.Span{ui.Rest}, s.plan, ui.NewRule(), s.briefing))))
	s.pages[scorePage] = s.score.content
	s.tabs[tablePage] = ui.NewButton(s.Key("friendly.table"), theme.GridIcon(), func() { s.turnTo(tablePage) })
	s.tabs[scorePage] = ui.NewButton(s.Key("friendly.score"), theme.DocumentCreateIcon(), func() { s.turnTo(scorePage) })
	s.paper = ui.NewSelect([]ui.Option[string]{{Value: "a4", Label: s.Key("setting.paper.a4")}, {Value: "letter", Label: s.Key("setting.paper.letter")}}, nil)
	actions := ui.Row(6, []ui.Span{ui.Own, ui.Own, ui.Fixed(10), ui.Fixed(92)},
		s.tabs[tablePage], s.tabs[scorePage], ui.Gap(0, 0), s.paper, ui.NewButton(s.Key("friendly.print"), theme.DocumentPrintIcon(), s.print))
	players := ui.Stack(0, s.players[rules.A], s.players[rules.B])
	heading := ui.Row(8, []ui.Span{ui.Fixed(titleWidth), ui.Rest}, s.title, players, ui.Middle(actions))
	s.rolled = ui.Column(8, []ui.Span{ui.Own, ui.Rest}, heading, s.page, s.status)
	s.holder = container.NewStack(ui.NewEmpty(s.Key("friendly.empty"), s.Key("friendly.empty.advice")))
	s.Window.SetContent(ui.Pad(12, 12, ui.Row(12, []ui.Span{ui.Fixed(meetingWidth), ui.Rest}, s.meeting.content, s.holder)))
	s.Focus(s.meeting.names[rules.A])
}

// rollAfresh rolls a new game, after asking if that would lose a score.
func (s *screen) rollAfresh(request friendly.Request) error {
	game, err := friendly.Roll(request, s.Printer)
	if err != nil {
		return err
	}
	start := func() {
		s.score.start(game)
		s.show(request, game)
		s.turnTo(tablePage)
	}
	if s.score.begun() {
		s.Confirm(s.Key("dialog.sure"), []string{s.Key("friendly.lose_score")}, s.Key("dialog.go_ahead"), start)
	} else {
		start()
	}
	return nil
}

// reconsider shows the same rolls under other settings, and keeps what is typed of the score.
func (s *screen) reconsider(settings rules.Values) error {
	if s.game == nil {
		return nil
	}
	request := s.request
	request.Settings = settings
	game, err := friendly.Roll(request, s.Printer)
	if err == nil {
		s.score.reform(game)
		s.show(request, game)
	}
	return err
}

func (s *screen) show(request friendly.Request, game *friendly.Game) {
	s.request, s.game = request, game
	r := game.Report(s.Printer)
	s.title.SetText(r.Title)
	for seat, p := range r.Players {
		s.players[seat].SetText(p.Detail + ": " + p.Name)
	}
	s.status.Set(s.Text(msg.Key("friendly.seed.is").Str("Seed", strconv.FormatInt(r.Seed, 10))), ui.Caption)
	s.rolls.Content = newRolls(r.Stages)
	s.rolls.ScrollToTop()
	if terrain, ok := game.Rules.(rules.Terrain); ok {
		s.plan.Set(drawing.Of(terrain.Plan(game.Setup.Layout), s.Printer, drawing.Options{}))
	}
	if scenic, ok := game.Rules.(rules.Scenic); ok {
		ui.Replace(s.briefing, newBriefing(scenic.Briefing(r.Scenario, r.Deployment), s.Printer))
	}
	ui.Replace(s.holder, s.rolled)
}

func (s *screen) turnTo(page int) {
	for i, tab := range s.tabs {
		tab.Importance = widget.MediumImportance
		if i == page {
			tab.Importance = widget.HighImportance
		}
	}
	s.page.Objects = []fyne.CanvasObject{s.pages[page]}
	s.rolled.Refresh()
	s.Window.Canvas().Unfocus()
	if page == scorePage {
		s.Focus(s.score.form)
	} else {
		s.Focus(s.meeting.roll)
	}
}

func (s *screen) print() {
	game, options := s.game, pdf.Options{Language: s.Language(), Paper: s.paper.Value()}
	path := filepath.Join(host.HomeFolder(), host.FileName(s.Key("paper.friendly")+" "+strconv.FormatInt(game.Seed, 10))+".pdf")
	printing.Show(s.Shell, printing.Job{
		Name: msg.Key("paper.friendly"), Path: path,
		Compose: func() (*paper.Document, error) { return pdf.ComposeFriendly(game.Friendly, options) },
		Done: func(r printing.Receipt) {
			s.status.Set(view.Join(s.Texts(append(r.Warnings, r.Text()))...), ui.Caption.In(theme.ColorNameSuccess))
		},
	})
}
