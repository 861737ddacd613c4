// Package round is the Round screen: the games on the left, and the result form on the right.
package round

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/report"
	"arbitro/tournament"
)

// Screen is the Round screen.
type Screen struct {
	*host.Host
	content *fyne.Container
	empty   fyne.CanvasObject
	full    fyne.CanvasObject

	rounds   *ui.Select[int]
	openOnly *widget.Check
	progress *ui.Text
	list     *ui.Grid
	byes     *ui.Text
	pane     *pane

	number int // the round in sight
	latest int // the latest round when the screen was last refreshed
	games  []tournament.Game
}

// New returns the Round screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, content: container.NewStack(), progress: ui.NewText("", ui.Quiet.Aligned(fyne.TextAlignTrailing))}
	s.rounds = ui.NewSelect(nil, func(number int) {
		s.number = number
		s.pane.close()
		s.Refresh()
		s.Focus()
	})
	s.openOnly = widget.NewCheck(h.Key("round.open_only"), func(bool) {
		s.Refresh()
		s.Focus()
	})
	s.byes = ui.NewLines("", ui.Quiet, 2)
	s.list, s.pane = s.newList(), newPane(s)

	bar := ui.Row(6, []ui.Span{ui.Fixed(146), ui.Own, ui.Rest}, s.rounds, s.openOnly, s.progress)
	left := ui.Column(6, []ui.Span{ui.Own, ui.Rest}, bar, s.list.Framed(), s.byes)
	s.full = ui.Row(10, []ui.Span{{Share: 40}, {Share: 60}}, left, s.pane.content)
	s.empty = ui.NewEmpty(h.Key("round.empty"), h.Key("round.empty.advice"))
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() {
	if s.number > 0 {
		s.pane.focus()
	}
}

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	if last := s.Event.LastRound(); last != s.latest {
		// Follow the event to its latest round, unless a correction is half typed in this one.
		if s.latest = last; !s.pane.busy() || s.number > last {
			s.number = last
			s.pane.close()
			s.list.ScrollTo(0)
		}
	}
	if s.number == 0 {
		ui.Replace(s.content, s.empty)
		return
	}
	if len(s.content.Objects) == 0 || s.content.Objects[0] != s.full {
		ui.Replace(s.content, s.full)
	}
	options := make([]ui.Option[int], s.latest)
	for i := range options {
		options[i] = ui.Option[int]{Value: i + 1, Label: s.Report.RoundTitle(i + 1)}
	}
	s.rounds.SetChoices(options)
	s.rounds.SetValue(s.number)
	s.progress.SetText(s.Report.Progress(s.number))
	s.byes.SetText(s.aside())
	s.pane.refresh()
	s.refreshList()
}

func (s *Screen) refreshList() {
	s.games = s.Event.Games(s.number)
	if s.openOnly.Checked {
		s.games = slices.DeleteFunc(slices.Clone(s.games), func(g tournament.Game) bool { return g.Finished() && g.Table != s.pane.table() })
	}
	s.list.SetRows(len(s.games), s.rowOf(s.pane.table()))
}

func (s *Screen) rowOf(table int) int {
	return slices.IndexFunc(s.games, func(g tournament.Game) bool { return g.Table == table })
}

// aside names those who have no game in the round.
func (s *Screen) aside() string {
	var parts []string
	if byes := s.Event.Byes(s.number); len(byes) > 0 {
		names := msg.Few(byes, func(b tournament.Bye) msg.Text { return msg.Raw(s.Event.Player(b.Player).Name) })
		parts = append(parts, s.Text(msg.Key("round.byes").Count(len(byes)).With("Names", names)))
	}
	return report.Join(parts...)
}
