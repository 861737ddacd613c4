package round

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// doubtLine offers the first of the event's doubted results, in whichever round. It is nil if there is none.
func (s *Screen) doubtLine() fyne.CanvasObject {
	if len(s.View.DoubtWarnings()) == 0 {
		return nil
	}
	doubted := slices.DeleteFunc(slices.Clone(s.Event.State().Games), func(g tournament.Game) bool { return len(s.Event.Doubts(g)) == 0 })
	show := ui.NewButton(s.Key("serving.show"), nil, func() {
		s.number = min(doubted[0].Round, s.latest) // a league is all one list
		s.pane.close()
		s.Refresh()
		s.pane.open(doubted[0])
		s.refreshList()
		s.list.Reveal(s.rowOf(doubted[0].Table))
		s.Focus()
	})
	return ui.Row(8, []ui.Span{ui.Rest}, ui.NewText(s.Text(msg.Key("doubt.to_check").Count(len(doubted))), ui.Caution), show)
}

// doubted reports whether the open sheet is a saved result that is still in doubt.
func (p *pane) doubted() bool {
	g, err := p.Event.GameAt(p.current.game.Round, p.current.game.Table)
	return err == nil && !p.current.Changed() && len(p.Event.Doubts(g)) > 0
}

// askToConfirm offers to let a doubted result stand.
func (p *pane) askToConfirm(g tournament.Game) {
	shown := p.View.Game(g)
	p.ask(msg.Key("doubt.ask").Str("A", shown.A.Mark).Str("B", shown.B.Mark), p.Key("doubt.confirm"), func() {
		p.cancel()
		p.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.ConfirmResult(ctx, g) })
	})
}
