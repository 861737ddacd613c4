package serving

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
)

// Screen is the Hall screen.
type Screen struct {
	*host.Host
	content, left fyne.CanvasObject

	server  *serverCard
	helpers *helpers
	clock   *Clock
	queue   *queue

	announcement        *ui.Entry
	announced           string // what the entry was last given
	takeDown            *ui.Button
	pairings, standings *widget.Check
	ticks               int
}

// New returns the Hall screen.
func New(h *host.Host, service *Service) *Screen {
	s := &Screen{Host: h, server: newServerCard(h, service), helpers: newHelpers(h), clock: NewClock(h, true), queue: newQueue(h)}
	announce := func() { s.announce(s.announcement.Text) }
	s.announcement = ui.NewEntry(h.Key("serving.announcement"), announce)
	s.takeDown = ui.NewButton(h.Key("serving.take_down"), nil, func() { s.announce("") })
	s.pairings, s.standings = s.holdCheck("", (*desk.Desk).HoldPairings), s.holdCheck(h.Key("serving.hold_standings"), (*desk.Desk).HoldStandings)

	card := func(content fyne.CanvasObject) fyne.CanvasObject { return ui.NewCard(ui.Pad(10, 12, content)) }
	controls := ui.Stack(4, ui.Row(6, []ui.Span{ui.Rest}, s.announcement, ui.NewButton(h.Key("serving.announce"), nil, announce), s.takeDown),
		ui.Stack(0, s.pairings, s.standings))
	s.left = ui.Column(10, []ui.Span{ui.Own, ui.Rest}, card(s.server.content), s.helpers.content)
	s.content = ui.Row(10, []ui.Span{ui.Fixed(290), ui.Rest}, s.left,
		ui.Column(10, []ui.Span{ui.Own, ui.Rest}, ui.Row(10, []ui.Span{ui.Fixed(250), ui.Rest}, card(s.clock.Content), card(controls)), s.queue.content))
	return s
}

func (s *Screen) announce(text string) {
	s.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Announce(ctx, text) })
}

func (s *Screen) holdCheck(label string, hold func(*desk.Desk, context.Context, bool) (desk.Receipt, error)) *widget.Check {
	return widget.NewCheck(label, func(held bool) {
		s.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return hold(d, ctx, held) })
		s.Refresh() // if that failed, the tick goes back
	})
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() {
	switch {
	case len(s.queue.claims) > 0:
		s.Shell.Focus(s.queue.list)
	case s.server.service.server == nil:
		s.Shell.Focus(s.server.toggle)
	default:
		s.Window.Canvas().Unfocus() // the next submission takes the keyboard
	}
}

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	controls := s.Snapshot.Hall.Controls
	if controls.Announcement != s.announced {
		s.announced = controls.Announcement
		s.announcement.SetText(s.announced)
	}
	ui.SetEnabled(s.takeDown, s.announced != "")
	s.pairings.Text = s.Text(msg.Key("serving.hold_round").Int("Round", cmp.Or(controls.HeldFrom, hall.RoundToHold(s.Event))))
	s.pairings.Checked, s.standings.Checked = controls.HeldFrom > 0, controls.RankingHeld
	ui.SetVisible(s.pairings, controls.HeldFrom > 0 || (hall.RoundToHold(s.Event) <= s.Event.PlannedRounds() && !s.View.InLeague()))
	s.pairings.Refresh()
	s.standings.Refresh()
	s.server.refresh()
	s.helpers.refresh()
	s.clock.Refresh()
	s.queue.refresh()
	s.left.Refresh()
	if s.Window.Canvas().Focused() == nil && len(s.queue.claims) > 0 {
		s.Focus()
	}
}

// Tick implements host.Ticker.
func (s *Screen) Tick() {
	const ticksBetweenLooks = 6
	s.clock.Refresh()
	s.ticks++
	if s.ticks%ticksBetweenLooks == 0 && s.server.lookAround() {
		s.Refresh()
	}
}
