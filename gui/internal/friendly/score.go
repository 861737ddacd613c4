package friendly

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/sheet"
	"arbitro/gui/internal/ui"
	"arbitro/internal/friendly"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

const totalsWidth = 290

// score is the score sheet, as in an event. Nothing is saved: the totals are the result.
type score struct {
	*host.Shell
	content fyne.CanvasObject
	form    *sheet.Form
	totals  [2]*sheet.Totals
	outcome *ui.Text
	message *ui.Text

	game  *friendly.Game
	draft *sheet.Draft
}

func newScore(shell *host.Shell, onLeave func()) *score {
	s := &score{
		Shell: shell, form: sheet.NewForm(shell.Printer), totals: [2]*sheet.Totals{sheet.NewTotals(), sheet.NewTotals()},
		outcome: ui.NewParagraph("", ui.Title), message: ui.NewParagraph("", ui.Caption),
	}
	s.form.OnChange, s.form.OnSave, s.form.OnCancel = s.show, s.show, onLeave
	side := ui.Stack(8, s.totals[rules.A], s.totals[rules.B], s.outcome, s.message,
		ui.Row(0, nil, ui.NewButton(s.Key("friendly.clear"), nil, func() {
			s.start(s.game)
			s.Focus(s.form)
		})))
	s.content = ui.NewCard(ui.Pad(10, 10, ui.Row(12, []ui.Span{ui.Rest, ui.Fixed(totalsWidth)}, s.form, side)))
	return s
}

func (s *score) begun() bool { return s.draft != nil && s.draft.Changed() }

func (s *score) start(game *friendly.Game) {
	s.draft = sheet.NewDraft(game.Form(), game.Assess, nil)
	s.reform(game)
}

// reform keeps the answers for the same game under other settings.
func (s *score) reform(game *friendly.Game) {
	s.game = game
	s.draft.Reform(game.Form(), game.Assess)
	for seat, player := range game.Report(s.Printer).Players {
		s.totals[seat].SetPlayer(player.Name, player.Detail)
	}
	s.form.SetDraft(s.draft)
}

func (s *score) show() {
	a := s.form.Assessment()
	complete := len(a.Problems) == 0
	winner, won := a.Score.Winner().Seat()
	for seat, tally := range view.ScoreOf(a, s.Printer).Tallies() {
		s.totals[seat].SetScore(tally, "", complete && won && int(winner) == seat)
	}
	outcome := msg.Key("verdict.draw")
	if won {
		outcome = msg.Key("cli.wins").Str("Name", s.game.Players[winner].Name)
	}
	s.outcome.SetText("")
	if complete {
		s.outcome.SetText(view.Join(s.Text(outcome), s.Text(a.Score.Remark)))
	}
	switch {
	case len(a.Warnings) > 0:
		s.message.Set(view.Join(s.Texts(a.Warnings)...), ui.Caution.Small())
	case complete:
		s.message.SetText("")
	default:
		s.message.Set(s.Key("friendly.hint"), ui.Caption)
	}
	s.content.Refresh()
}
