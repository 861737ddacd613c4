// Package round is the Round screen: the games on the left, and the result form on the right.
package round

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/serving"
	"arbitro/gui/internal/ui"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// rowsInSight is how many rows of the list the smallest window shows.
const rowsInSight = 7

// Screen is the Round screen.
type Screen struct {
	*host.Host
	content *fyne.Container
	empty   fyne.CanvasObject
	full    fyne.CanvasObject

	earlier  *earlierBanner
	rounds   *ui.Select[int]
	openOnly *widget.Check
	progress *ui.Text
	list     *ui.Grid
	aside    *fyne.Container
	left     *fyne.Container
	pane     *pane
	clock    *serving.Clock

	inLeague bool // as the screen is worded
	number   int  // the round in sight
	latest   int  // the latest round when the screen was last refreshed
	games    []tournament.Game
	byes     []tournament.Bye
	claims   []hall.Claim // of that round
}

// New returns the Round screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, content: container.NewStack(), progress: ui.NewText("", ui.Quiet.Aligned(fyne.TextAlignTrailing))}
	s.rounds = ui.NewSelect(nil, s.turnTo)
	s.openOnly = widget.NewCheck(h.Key("round.open_only"), func(bool) {
		s.Refresh()
		s.Focus()
	})
	s.aside = ui.Stack(4)
	s.list, s.pane = s.newList(), newPane(s)
	s.clock = serving.NewClock(h, false)
	s.clock.Table = s.pane.table

	bar := ui.Row(6, []ui.Span{ui.Fixed(146), ui.Own, ui.Rest}, s.rounds, s.openOnly, s.progress)
	s.left = ui.Column(6, []ui.Span{ui.Own, ui.Rest}, bar, s.list.Framed(), s.aside, s.clock.Content)
	s.earlier = newEarlierBanner(s)
	s.full = ui.Column(6, []ui.Span{ui.Own, ui.Rest}, s.earlier.content, ui.Row(10, []ui.Span{{Share: 44}, {Share: 56}}, s.left, s.pane.content))
	return s
}

func (s *Screen) turnTo(number int) {
	s.number = number
	s.pane.close()
	s.Refresh()
	s.Focus()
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
	s.followFormat()
	if last := len(s.View.RoundNumbers()); last != s.latest {
		// Follow the event to its latest round, unless a correction is half typed in this one.
		s.latest = last
		if !s.pane.busy() || s.number > last {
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
		options[i] = ui.Option[int]{Value: i + 1, Label: s.View.RoundTitle(i + 1)}
	}
	s.rounds.SetChoices(options)
	s.rounds.SetValue(s.number)
	s.earlier.refresh()
	s.progress.SetText(s.View.Progress(s.number))
	s.claims = slices.DeleteFunc(s.Snapshot.Claims(), func(c hall.Claim) bool { return c.Game.Round != s.number && !s.inLeague })
	ui.SetVisible(s.clock.Content, s.number == s.latest && !s.Event.Over() && !s.inLeague)
	s.clock.Refresh()
	s.showAside()
	s.pane.refresh()
	s.refreshList()
}

// Tick implements host.Ticker.
func (s *Screen) Tick() { s.clock.Refresh() }

func (s *Screen) refreshList() {
	s.games, s.byes = s.gamesInSight(), s.Event.Byes(s.number)
	s.list.SetColumns(s.columns())
	if s.openOnly.Checked {
		s.byes = nil
		s.games = slices.DeleteFunc(slices.Clone(s.games), func(g tournament.Game) bool {
			return !s.toPlay(g) && g.Table != s.pane.table() && !s.claimOn(g).Disputed()
		})
	}
	s.list.SetRows(len(s.games)+len(s.byes), s.rowOf(s.pane.table()))
}

func (s *Screen) rowOf(table int) int {
	return slices.IndexFunc(s.games, func(g tournament.Game) bool { return g.Table == table })
}

// showAside says what else the round needs: to be announced, its reports, a seat for one who came
// late. It also names those who have a bye, if the end of the list is out of sight.
func (s *Screen) showAside() {
	var lines []fyne.CanvasObject
	if fault := s.Event.CutFault(); fault.Round > 0 {
		repair := ui.NewButton(s.Key("cut.repair"), nil, func() { actions.RepairCut(s.Host, fault) })
		lines = append(lines, ui.Row(8, []ui.Span{ui.Rest}, ui.NewLines(s.Text(fault.Text), ui.Caution, 4), ui.Middle(repair)))
	}
	awaitsBoards := len(s.Event.Teams().Awaiting(s.number)) > 0
	if awaitsBoards {
		boards := ui.NewButton(s.Key("teams.set_boards"), nil, func() { s.Frame.Show(host.Teams) })
		lines = append(lines, ui.Row(8, []ui.Span{ui.Rest}, ui.NewLines(s.View.Progress(s.number), ui.Caution, 2), ui.Middle(boards)))
	}
	if s.Snapshot.Hall.Hides(s.number) {
		lines = append(lines, s.heldLine())
	}
	if len(s.claims) > 0 {
		lines = append(lines, s.waitingLine())
	}
	if line := s.doubtLine(); line != nil {
		lines = append(lines, line)
	}
	if byes := s.Event.Byes(s.number); len(byes) > 0 && len(s.Event.Games(s.number)) >= rowsInSight {
		names := msg.Few(byes, func(b tournament.Bye) msg.Text { return msg.Raw(s.Event.Player(b.Player).Name) })
		lines = append(lines, ui.NewLines(s.Text(msg.Key("round.byes").Count(len(byes)).With("Names", names)), ui.Quiet, 2))
	}
	if late := s.Event.Unplaced(s.number); len(late) > 0 && (awaitsBoards || len(s.Event.OpenTables(s.number)) > 0) {
		p := late[len(late)-1]
		who := msg.Key("round.unplaced").Str("Name", p.Name)
		if team := s.Event.Teams().Unseated(s.number, p.ID); team.ID != 0 {
			who = msg.Key("teams.unplaced").Str("Name", team.Name)
		}
		seat := ui.NewButton(s.Text(msg.Key("day.seat").Int("Round", s.number)), nil, func() {
			actions.SeatLate(s.Host, s.number, p)
			s.Focus()
		})
		lines = append(lines, ui.Row(8, []ui.Span{ui.Rest}, ui.NewText(s.Text(who), ui.Caution), seat))
	}
	s.aside.Objects = lines
	ui.SetVisible(s.aside, len(lines) > 0)
	s.left.Layout.Layout(s.left.Objects, s.left.Size())
	s.aside.Refresh()
}
