package gui

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/prizes"
	"arbitro/gui/internal/round"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/tournament"
)

// nextStep is the one button for what comes next, and the reason when it cannot be pressed.
type nextStep struct {
	*frame
	content *fyne.Container
	button  *ui.Button
	reason  *ui.Text
	reprint *printing.Reprint
	printed int // the latest round whose pack has been printed from here
}

func newNextStep(f *frame) *nextStep {
	s := &nextStep{frame: f, button: ui.NewButton("", nil, nil).Primary(), reason: ui.NewLines("", ui.Caption, 2)}
	s.reprint = printing.NewReprint(f.Host, func() { s.content.Refresh() })
	s.content = ui.Row(10, []ui.Span{ui.Rest}, ui.Middle(s.reason), s.reprint.Content, ui.Middle(ui.Wide(190, s.button)))
	return s
}

func (s *nextStep) refresh() {
	s.printed = min(s.printed, s.Event.LastRound())
	s.reprint.Check()
	step := s.View.NextStep(s.printed)
	s.button.Text = step.Label
	switch step.Kind {
	case view.StepPair:
		s.button.Icon, s.button.OnTapped = theme.NavigateNextIcon(), s.despiteDoubts(s.pair)
	case view.StepRecord:
		s.button.Icon, s.button.OnTapped = theme.ContentAddIcon(), s.recordGame
	case view.StepPrint:
		s.button.Icon, s.button.OnTapped = theme.DocumentPrintIcon(), s.printPack
	case view.StepBoards:
		s.button.Icon, s.button.OnTapped = theme.NavigateNextIcon(), func() { s.Show(host.Teams) }
	case view.StepFinish:
		s.button.Icon, s.button.OnTapped = theme.ConfirmIcon(), s.finish
	}
	ui.SetEnabled(s.button, step.Allowed)
	reason, style := step.Reason, ui.Caption
	if step.Allowed {
		reason, style = view.Join(s.Texts(append(s.Snapshot.Disputes(), s.View.DoubtWarnings()...))...), ui.Caution.Small()
	}
	s.reason.Set(reason, style.Aligned(fyne.TextAlignTrailing))
	s.content.Refresh()
}

// press presses the button from the keyboard.
func (s *nextStep) press() { s.button.Tapped(nil) }

// despiteDoubts returns a step that asks first if it would build on an impossible score, or pair a short team.
func (s *nextStep) despiteDoubts(step func()) func() {
	return func() {
		if warnings := append(s.Event.DoubtWarnings(), s.Event.Teams().Warnings(s.Event.LastRound()+1)...); len(warnings) > 0 {
			s.Confirm(s.Key("dialog.sure"), s.Texts(warnings), s.Key("dialog.go_ahead"), step)
		} else {
			step()
		}
	}
}

func (s *nextStep) pair() {
	absent := s.Event.Absent()
	if len(absent) == 0 {
		s.pairWith(tournament.AskAboutAbsentees)
		return
	}
	action := func(label string, absentees tournament.Absentees) host.Action {
		return host.Action{Label: label, Run: func() error {
			s.pairWith(absentees)
			return nil
		}}
	}
	names := make([]string, len(absent))
	for i, p := range absent {
		names[i] = p.Name
	}
	s.Open(&host.Dialog{
		Title: s.Text(msg.Key("step.absent").Count(len(absent))), Careful: true, Width: 560,
		Body:    host.Paragraphs([]string{strings.Join(names[:min(len(names), 200)], ", "), s.Key("step.absent.advice")}),
		Actions: []host.Action{action(s.Key("step.absent.drop"), tournament.DropAbsentees), action(s.Key("step.absent.pair"), tournament.PairAbsentees)},
	})
}

func (s *nextStep) pairWith(absentees tournament.Absentees) {
	round := s.Event.LastRound() + 1
	s.DoLong(msg.Key("step.pairing"), func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.Pair(ctx, round, absentees)
	}, s.showRound)
}

// showRound brings up the latest round: its games, or its matches while they await their boards.
func (s *nextStep) showRound() {
	if len(s.Event.Teams().Awaiting(s.Event.LastRound())) > 0 {
		s.Show(host.Teams)
	} else {
		s.Show(host.Round)
	}
}

func (s *nextStep) recordGame() {
	s.Show(host.Round)
	s.screens[host.Round].(*round.Screen).RecordGame()
}

func (s *nextStep) printPack() {
	round := s.Event.LastRound()
	printing.Open(s.Host, pdf.RoundPack, pdf.Options{Round: round}, func() {
		s.printed = round
		s.showRound()
	})
}

// finish needs no question about doubts, since the closing page lists them.
func (s *nextStep) finish() {
	s.Show(host.Prizes)
	s.screens[host.Prizes].(*prizes.Screen).ShowClosing()
}
