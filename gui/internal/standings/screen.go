// Package standings is the Standings screen: the live ranking, and the sums behind any row of it.
package standings

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/figures"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// Screen is the Standings screen.
type Screen struct {
	*host.Host
	content fyne.CanvasObject

	title    *ui.Text
	search   *ui.Entry
	list     *ui.FigureGrid
	empty    fyne.CanvasObject
	workings *container.Scroll
	view     *ui.Button // between the ranking and the bracket
	bracket  *container.Scroll
	body     *fyne.Container
	ranking  fyne.CanvasObject

	chooser    *ui.Select[view.RankingID]
	chooserBox fyne.CanvasObject
	other      view.Ranking // in sight in the place of the players' standings, unless it is zero
	hadMain    bool

	standings view.Standings
	selected  tournament.PlayerID
	onBracket bool
}

// New returns the Standings screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, title: ui.NewText("", ui.Title), workings: container.NewVScroll(ui.Gap(0, 0))}
	s.list = ui.NewFigureGrid()
	s.list.OnSelect = func(row int) {
		s.selected = tournament.PlayerID(s.list.KeyAt(row))
		s.showWorkings()
	}
	s.search = ui.NewSearch(h.Key("players.search"), s.Focus, s.filter)
	s.empty = ui.NewEmpty(h.Key("standings.empty"), h.Key("standings.empty.advice"))

	s.list.Menu = func(int) []*fyne.MenuItem { return s.menu() }
	s.bracket = container.NewScroll(ui.Gap(0, 0))
	s.view = ui.NewButton("", nil, func() {
		s.onBracket = !s.onBracket
		s.Refresh()
	})

	s.chooser = s.newChooser()
	s.chooserBox = ui.Wide(170, s.chooser)
	bar := ui.Row(8, []ui.Span{ui.Rest, ui.Own, ui.Own, ui.Fixed(220)},
		s.title, s.chooserBox, s.view, s.search, ui.NewMenuButton(h.Key("day.more"), theme.MenuDropDownIcon(), s.menu))
	s.ranking = ui.Row(10, []ui.Span{ui.Rest, ui.Fixed(280)}, container.NewStack(s.list.Framed(), s.empty), ui.NewCard(s.workings))
	s.body = container.NewStack(s.ranking, ui.NewCard(s.bracket))
	s.content = ui.Column(6, []ui.Span{ui.Own, ui.Rest}, bar, s.body)
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() { s.Shell.Focus(s.list.Grid) }

// Find puts the keyboard in the search.
func (s *Screen) Find() { s.Shell.Focus(s.search) }

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	s.standings, _ = s.View.Standings(0) // the latest round is always there
	s.title.SetText(view.Join(s.standings.Title, cmp.Or(s.View.FactionWins(s.standings), s.View.Camps(0).Score)))
	ui.SetVisible(s.empty, len(s.standings.Rows) == 0)
	s.chooseRanking()
	s.filter()
	s.showBracket()
}

// showBracket offers the bracket once there is one, and draws it while it is in sight.
func (s *Screen) showBracket() {
	bracket, err := s.View.Bracket()
	s.onBracket = s.onBracket && err == nil
	s.view.SetText(s.Key("standings.bracket"))
	if s.onBracket {
		s.view.SetText(s.Key("standings.ranking"))
		s.bracket.Content = s.drawBracket(bracket)
	}
	ui.SetVisible(s.view, err == nil)
	ui.SetVisible(s.ranking, !s.onBracket)
	ui.SetVisible(s.body.Objects[1], s.onBracket)
	if err == nil {
		s.content.Refresh()
	}
}

// menu lists what can be done for the selected player, and with the ranking.
func (s *Screen) menu() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	at := slices.IndexFunc(s.standings.Rows, func(row view.Standing) bool { return row.ID == s.selected })
	if s.list.Selected() >= 0 && at >= 0 && (s.other.ID == "" || s.other.OfPlayers) {
		var tied []tournament.Player
		for _, other := range s.standings.Rows {
			if other.Place == s.standings.Rows[at].Place {
				tied = append(tied, s.Event.Player(other.ID))
			}
		}
		items = append(actions.HonourItems(s.Host, s.Event.Player(s.selected)), actions.PlayoffItem(s.Host, tied), fyne.NewMenuItemSeparator())
	}
	return append(items, actions.CutItem(s.Host), host.Item(s.Key("section.prizes"), true, func() { s.Frame.Show(host.Prizes) }),
		s.CopyItem(func() string { return s.View.TableForChat(s.title.Text(), s.table()) }))
}

// table returns the ranking that is chosen.
func (s *Screen) table() figures.Table {
	if s.other.ID == "" {
		return s.View.StandingsTable(s.standings)
	}
	return s.other.Table
}

func (s *Screen) filter() {
	s.list.SetTable(s.table(), s.search.Text, int(s.selected))
	s.showWorkings()
}
