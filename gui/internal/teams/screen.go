// Package teams is the Teams screen of a team event: the teams with their players in order, and the
// matches of a round with their boards.
package teams

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/view"
)

// Screen is the Teams screen.
type Screen struct {
	*host.Host
	content *fyne.Container

	shown   *ui.Select[int] // a round, or 0 for the teams themselves
	summary *ui.Text
	search  *ui.Entry
	warning *ui.Text
	squads  *squadsPane
	matches *matchesPane

	// The latest round when the screen was last refreshed, and how many of its matches had no boards.
	latest, awaiting int
}

// New returns the Teams screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, summary: ui.NewText("", ui.Quiet), warning: ui.NewLines("", ui.Caution, 2)}
	s.shown = ui.NewSelect(nil, func(int) {
		s.Refresh()
		s.Focus()
	})
	s.search = ui.NewSearch(h.Key("players.search"), s.Focus, s.Refresh)
	s.squads, s.matches = newSquadsPane(s), newMatchesPane(s)
	bar := ui.Row(10, []ui.Span{ui.Fixed(260), ui.Rest, ui.Fixed(220)}, s.shown, s.summary, s.search)
	s.content = ui.Column(8, []ui.Span{ui.Own, ui.Own, ui.Rest}, bar, s.warning, container.NewStack(s.squads.content, s.matches.content))
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() {
	if s.shown.Value() == 0 {
		s.Shell.Focus(s.squads.teams)
	} else {
		s.Shell.Focus(s.matches.list)
	}
}

// Find puts the keyboard in the search.
func (s *Screen) Find() { s.Shell.Focus(s.search) }

// Refresh implements host.Screen. It follows the event to each round that is paired, and to each
// new match that needs boards.
func (s *Screen) Refresh() {
	options := []ui.Option[int]{{Label: s.Key("teams.screen.squads")}}
	for round := 1; round <= s.Event.LastRound(); round++ {
		options = append(options, ui.Option[int]{Value: round, Label: view.Join(s.Key("teams.matches"), s.View.RoundTitle(round))})
	}
	s.shown.SetChoices(options)
	latest := s.Event.LastRound()
	awaiting := len(s.Event.Teams().Awaiting(latest))
	if latest != s.latest || awaiting > s.awaiting {
		s.shown.SetValue(latest)
		s.matches.selected = 0
	}
	s.latest, s.awaiting = latest, awaiting
	round := s.shown.Value()
	ui.SetVisible(s.squads.content, round == 0)
	ui.SetVisible(s.matches.content, round > 0)
	if round == 0 {
		s.warning.SetText(view.Join(s.Texts(s.Event.Teams().Warnings(s.Event.LastRound() + 1))...))
		s.squads.refresh()
	} else {
		s.warning.SetText("")
		s.matches.refresh(round)
	}
	s.content.Refresh()
}
