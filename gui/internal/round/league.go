package round

import (
	"cmp"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/ui"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// In a league this screen has all the games as one list, and a game's number stands for its table.

// RecordGame asks which of a league's games was played, and opens its sheet.
func (s *Screen) RecordGame() {
	actions.RecordGame(s.Host, func(g tournament.Game) {
		s.pane.open(g)
		s.refreshList()
		s.list.Reveal(s.rowOf(g.Table))
		s.Focus()
	})
}

// gamesInSight lists the games of the round in sight, or all of a league's.
func (s *Screen) gamesInSight() []tournament.Game {
	if s.View.InLeague() {
		return s.View.LeagueGames()
	}
	return s.Event.Games(s.number)
}

// word returns a word of this screen, or what a league says in its place.
func (s *Screen) word(key string) string {
	if s.View.InLeague() {
		return s.Key("in_league." + key)
	}
	return s.Key(key)
}

// followFormat words the screen afresh if the event has become a league, or is one no longer.
func (s *Screen) followFormat() {
	if s.empty != nil && s.inLeague == s.View.InLeague() {
		return
	}
	s.inLeague, s.empty = s.View.InLeague(), ui.NewEmpty(s.word("round.empty"), s.word("round.empty.advice"))
	ui.SetVisible(s.rounds, !s.inLeague)
	s.openOnly.SetText(s.word("round.open_only"))
	s.pane.label.SetText(s.word("round.table"))
	s.pane.help = s.pane.newHelp()
	s.pane.close()
}

// leagueMenu lists what can be done to the open game, and to the league.
func (p *pane) leagueMenu() (items []*fyne.MenuItem) {
	if g, err := p.Event.GameAt(p.number, p.table()); err == nil {
		items = append(actions.LeagueGameItems(p.Host, g), fyne.NewMenuItemSeparator())
	}
	return append(append(items, actions.LeagueItems(p.Host)...), p.chatItem())
}

// toPlay reports whether a game's result is still to come.
func (s *Screen) toPlay(g tournament.Game) bool {
	if league, is := s.Event.League(); is {
		return league.Awaits(g)
	}
	return !g.Finished()
}

// dayLine is a league game's date as the list has room for it.
func dayLine(g view.Game, lapsed bool) ui.Line {
	line := ui.Line{Style: ui.Caption}
	if day := cmp.Or(g.Played, g.Due); day != "" {
		line.Text = day.Time().Format("02/01/2006") // as it is typed
	}
	if lapsed {
		line.Text = g.When
	}
	if g.Overdue {
		line.Style = ui.Mistake.Small()
	}
	return line
}
