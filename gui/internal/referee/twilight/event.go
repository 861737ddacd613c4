package twilight

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/twilight/adjudication"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
	"arbitro/internal/twilight/ruling"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// eventScreen is the calculator in an event, where the board can belong to a table.
type eventScreen struct {
	*screen
	host *host.Host

	rounds  *ui.Select[int]
	table   *ui.Entry
	players [2]*ui.Text

	game   tournament.Game // the one at the table typed; its Table is 0 if there is none
	latest int             // the latest round when the screen was last refreshed
	kept   board.Board     // the influence as it was last recorded or reopened
}

// InEvent returns the screen for an event of this game.
func InEvent(h *host.Host) host.Screen {
	s := &eventScreen{screen: &screen{Shell: h.Shell}, host: h, players: [2]*ui.Text{ui.NewText("", ui.Body), ui.NewText("", ui.Body)}}
	s.printForm = func() {
		form := adjudication.Form(h.Event)
		printing.OpenComposed(h, form.Title, func() (*paper.Document, error) { return ruling.ComposeForm(form, "", "") })
	}
	s.rounds = ui.NewSelect(nil, func(int) { s.choose() })
	s.table = ui.NewEntry("", s.open)
	s.table.OnChanged = func(string) { s.choose() }
	s.first = ui.NewButton(s.Key("twilight.screen.record_print"), theme.ConfirmIcon(), func() { s.record(s.printKept) }).Primary()
	s.build(ui.Row(8, []ui.Span{ui.Fixed(130), ui.Own, ui.Fixed(52), ui.Rest},
		s.rounds, ui.NewLabel(s.Text(h.Event.Worded(msg.Key("round.table"))), ui.Strong), s.table, ui.Stack(0, s.players[0], s.players[1])),
		ui.NewButton(s.Key("twilight.screen.print_only"), nil, s.printShown), ui.NewButton(s.Key("twilight.screen.record"), nil, func() { s.record(func() {}) }), s.first)
	return s
}

// Focus implements host.Screen.
func (s *eventScreen) Focus() {
	if s.latest > 0 && s.settled() {
		s.Shell.Focus(s.table)
		s.table.SelectAll()
	} else {
		s.focusBoard()
	}
}

// settled reports whether the board on the screen is empty or recorded, and so can go.
func (s *eventScreen) settled() bool {
	return s.view.board == board.Board{} || s.view.board == s.kept
}

// Refresh implements host.Screen.
func (s *eventScreen) Refresh() {
	last := len(s.host.View.RoundNumbers())
	options := make([]ui.Option[int], last)
	for i := range options {
		options[i] = ui.Option[int]{Value: i + 1, Label: s.host.View.RoundTitle(i + 1)}
	}
	s.rounds.SetChoices(options)
	ui.SetVisible(s.rounds, last > 0 && !s.host.View.InLeague())
	// A board must not land on a game that has taken the place of the one it was typed for.
	now, err := s.host.Event.GameAt(s.game.Round, s.game.Table)
	gone := s.game.Table > 0 && (err != nil || !now.SameMeeting(s.game))
	if gone || (last != s.latest && (s.game.Table == 0 || s.settled())) {
		s.rounds.SetValue(last)
		s.table.SetText("")
	}
	s.latest, s.chinaCardVP = last, adjudication.ChinaCardVP(s.host.Event)
	s.choose()
}

// choose ties the screen to the table that is typed, without touching the board.
func (s *eventScreen) choose() {
	typed := strings.TrimSpace(s.table.Text)
	table, _ := strconv.Atoi(typed) // there is no table 0
	g, err := s.host.Event.GameAt(s.rounds.Value(), table)
	answers := s.panel.drafts[finalTopic].Answers()
	if err != nil {
		g = tournament.Game{}
	}
	if !g.SameMeeting(s.game) { // "a" and "b" are other people now
		maps.DeleteFunc(answers, func(id rules.FieldID, _ string) bool { return slices.Contains(adjudication.Details(), id) })
	}
	more := s.details(g)
	changed := !g.SameMeeting(s.game) || !reflect.DeepEqual(more, s.more)
	s.game, s.more = g, more
	if changed {
		s.panel.setFinal(answers, more)
	}
	s.name(typed)
	s.show()
}

// details lists the questions of a game's own form that a board leaves open.
func (s *eventScreen) details(g tournament.Game) (sections []rules.Section) {
	if g.Table == 0 {
		return nil
	}
	for _, field := range adjudication.OpenFields(s.host.Event, g) {
		field.Hint = msg.Text{}
		sections = append(sections, one(field))
	}
	return sections
}

// name says who is at the table, or what to type.
func (s *eventScreen) name(typed string) {
	if s.game.Table > 0 {
		for i, seat := range s.host.View.Game(s.game).Seats() {
			s.players[i].Set(view.Join(seat.FactionName, seat.Player), ui.Body.Small())
		}
		return
	}
	first, style := s.worded(msg.Key("twilight.screen.no_table")), ui.Caption
	if typed != "" {
		first, style = s.worded(msg.Key("twilight.screen.bad_table").Str("Value", typed)), ui.Mistake.Small()
	}
	s.players[0].Set(first, style)
	s.players[1].Set(s.worded(s.keptTables()), ui.Caption)
}

// worded says a text about a table. Each has a counterpart for a league, which speaks of games.
func (s *eventScreen) worded(t msg.Text) string {
	if s.host.View.InLeague() && !t.IsZero() {
		t.Key = "in_league." + t.Key
	}
	return s.Text(t)
}

// keptTables names the round's tables that have a board to reopen.
func (s *eventScreen) keptTables() msg.Text {
	games := s.host.Event.Games(s.rounds.Value())
	if s.host.View.InLeague() {
		games = s.host.View.LeagueGames()
	}
	kept := slices.DeleteFunc(slices.Clone(games), func(g tournament.Game) bool { return g.Evidence == "" })
	if len(kept) == 0 {
		return msg.Text{}
	}
	return msg.Key("twilight.screen.kept").Count(len(kept)).With("Tables", msg.Few(kept, func(g tournament.Game) msg.Text { return msg.Number(g.Table) }))
}

// open goes on to the board: the table's own if it has one. Work that is not recorded stays.
func (s *eventScreen) open() {
	switch {
	case s.game.Table == 0 && strings.TrimSpace(s.table.Text) != "":
		s.table.SelectAll()
		return
	case s.game.Evidence != "" && !s.settled():
		s.Confirm(s.Key("twilight.screen.reopen.title"), []string{s.Key("twilight.screen.clear.loses")}, s.Key("twilight.screen.reopen"), s.reopen)
		return
	case s.game.Evidence != "":
		s.reopen()
	case s.game.Table > 0 && s.view.board == s.kept && s.kept != board.Board{}:
		s.load(calc.Final{}, nil)
	}
	s.focusBoard()
}

func (s *eventScreen) reopen() {
	q, err := adjudication.Stored(s.game)
	s.Fail(err)
	if err != nil {
		return
	}
	answers := finalAnswers(q)
	for _, id := range adjudication.Details() {
		if value := s.game.Answers[id]; value != "" {
			answers[id] = value
		}
	}
	s.kept = q.Influence
	s.load(q, answers)
	s.focusBoard()
}
