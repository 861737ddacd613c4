package teams

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/captains"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// seats is one team's column in the dialog for a match's boards. Nobody is in it twice: a player who is
// chosen for one board changes places with whoever had it.
type seats struct {
	lists  []*ui.Select[tournament.PlayerID]
	chosen []tournament.PlayerID
}

// newSeats offers a line-up by its numbers on the match sheet, so that a digit picks a player, and then the rest of the team.
func newSeats(squad tournament.Squad, lineup []tournament.Player, chosen []tournament.PlayerID) *seats {
	var options []ui.Option[tournament.PlayerID]
	offered := map[tournament.PlayerID]bool{}
	for _, p := range slices.Concat(lineup, squad.Players) {
		if !offered[p.ID] && (p.Active() || slices.Contains(chosen, p.ID)) {
			offered[p.ID] = true
			options = append(options, ui.Option[tournament.PlayerID]{Value: p.ID, Label: strconv.Itoa(len(options)+1) + ". " + p.Name})
		}
	}
	s := &seats{chosen: chosen}
	for board, id := range chosen {
		list := ui.NewSelect(options, func(id tournament.PlayerID) {
			if other := slices.Index(s.chosen, id); other >= 0 {
				s.chosen[other] = s.chosen[board]
				s.lists[other].SetValue(s.chosen[other])
			}
			s.chosen[board] = id
		})
		list.SetValue(id)
		s.lists = append(s.lists, list)
	}
	return s
}

// startingBoards returns a match's boards, or else those that its captains have chosen and then the rest in order.
func (s *Screen) startingBoards(f tournament.Fixture) (boards []tournament.Board) {
	if f.AwaitsBoards() {
		p := s.Snapshot.Hall.Procedure(s.Event, f)
		return p.InOrder()
	}
	for _, g := range f.Boards {
		board := tournament.Board{Players: [2]tournament.PlayerID{g.Seats[rules.A].Player, g.Seats[rules.B].Player}, Table: g.Table}
		if s.Event.Teams().Of(board.Players[rules.A]).ID != f.Teams[rules.A] {
			slices.Reverse(board.Players[:])
		}
		boards = append(boards, board)
	}
	return s.withEmptyBoardsFilled(f, boards)
}

// withEmptyBoardsFilled adds the boards that both teams can now fill, with players who have come since the others were set.
func (s *Screen) withEmptyBoardsFilled(f tournament.Fixture, boards []tournament.Board) []tournament.Board {
	teams := s.Event.Teams()
	needed := teams.Size()
	var left [2][]tournament.Player
	for side, id := range f.Teams {
		lineup := teams.Lineup(teams.Squad(id), f.Round)
		needed = min(needed, len(lineup))
		left[side] = slices.DeleteFunc(lineup, func(p tournament.Player) bool {
			return slices.ContainsFunc(boards, func(b tournament.Board) bool { return b.Players[side] == p.ID })
		})
	}
	free := slices.DeleteFunc(teams.Tables(f), func(table int) bool {
		return slices.ContainsFunc(boards, func(b tournament.Board) bool { return b.Table == table })
	})
	for i := range min(needed-len(boards), len(free)) {
		boards = append(boards, tournament.Board{Players: [2]tournament.PlayerID{left[rules.A][i].ID, left[rules.B][i].ID}, Table: free[i]})
	}
	return boards
}

// typeBoards asks who meets whom at each of a match's tables.
func (s *Screen) typeBoards(f tournament.Fixture) {
	boards, m := s.startingBoards(f), s.View.Match(f)
	slices.SortFunc(boards, func(a, b tournament.Board) int { return a.Table - b.Table })
	var sides [2]*seats
	for side, id := range f.Teams {
		chosen := make([]tournament.PlayerID, len(boards))
		for i, board := range boards {
			chosen[i] = board.Players[side]
		}
		squad := s.Event.Teams().Squad(id)
		sides[side] = newSeats(squad, s.Event.Teams().Lineup(squad, f.Round), chosen)
	}
	spans := []ui.Span{ui.Fixed(170), ui.Rest, ui.Rest}
	body := ui.Stack(4, ui.NewParagraph(s.Key("teams.type_boards.advice"), ui.Quiet),
		ui.Row(8, spans, ui.NewText(s.Key("paper.table"), ui.Caption), ui.NewText(m.A, ui.Strong), ui.NewText(m.B, ui.Strong)))
	dialog := &host.Dialog{Title: m.Title, Body: body, Width: 760}
	if len(boards) == 0 {
		dialog.Body = ui.NewParagraph(s.Key("teams.type_boards.none"), ui.Body)
	}
	for i, board := range boards {
		table := view.Join(strconv.Itoa(board.Table), s.View.TableOption(f.Round, board.Table).Details)
		body.Add(ui.Row(8, spans, ui.NewText(table, ui.Body), sides[rules.A].lists[i], sides[rules.B].lists[i]))
		dialog.First = sides[rules.A].lists[0]
	}
	dialog.Actions = []host.Action{{Label: s.Key("teams.set_boards"), Run: func() error {
		for i := range boards {
			boards[i].Players = [2]tournament.PlayerID{sides[rules.A].chosen[i], sides[rules.B].chosen[i]}
		}
		err := s.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.SetBoards(ctx, f, boards) })
		if err == nil && f.AwaitsBoards() && len(s.Event.Teams().Awaiting(f.Round)) > 0 {
			s.matches.selected = 0 // on to the next match sheet
			s.Refresh()
		}
		return err
	}}}
	s.Open(dialog)
}

// procedureLines shows how far the captains have got, and lets the desk answer for either.
func (s *Screen) procedureLines(p hall.Procedure) []fyne.CanvasObject {
	shown := s.View.Procedure(p)
	lines := []fyne.CanvasObject{ui.NewParagraph(shown.Stage, ui.Title)}
	for i, side := range shown.Sides {
		state := ui.Quiet
		if side.Waiting {
			state = ui.Caution
		}
		answer := ui.NewButton(s.Key("teams.answer"), nil, func() { s.answer(p, rules.Seat(i), side) })
		ui.SetEnabled(answer, side.Prompt != "")
		about := ui.Stack(0, ui.NewText(side.Team, ui.Strong), ui.NewText(side.State, state.Small()), ui.NewParagraph(side.Revealed, ui.Caption))
		lines = append(lines, ui.Row(8, []ui.Span{ui.Rest}, about, ui.Middle(answer)))
	}
	back := ui.NewButton(s.Key("teams.step_back"), nil, func() {
		s.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.TakeBackStep(ctx, p) })
	})
	lines = append(lines, ui.Row(8, nil, back), ui.NewRule())
	for _, board := range shown.Boards {
		lines = append(lines, boardLine(view.UnlessZero(board.Table), board.A, "–", board.B, ui.Body))
	}
	return append(lines, ui.NewParagraph(s.Key("teams.procedure.advice"), ui.Caption))
}

// answer takes one captain's choice at the desk, in place of any that they have sent.
func (s *Screen) answer(p hall.Procedure, side rules.Seat, shown view.CaptainSide) {
	var players []ui.Option[tournament.PlayerID]
	for _, c := range shown.Options {
		players = append(players, ui.Option[tournament.PlayerID]{Value: c.ID, Label: view.Join(c.Name, c.Details)})
	}
	var tables []ui.Option[int]
	for _, t := range shown.Tables {
		tables = append(tables, ui.Option[int]{Value: t.Table, Label: view.Join(s.Text(msg.Key("report.table").Int("Table", t.Table)), t.Details)})
	}
	table, body := ui.NewSelect(tables, nil), ui.Stack(8, ui.NewParagraph(shown.Prompt, ui.Body))
	dialog := &host.Dialog{Title: shown.Team, Body: body, First: table}
	picks := [2]*ui.Select[tournament.PlayerID]{ui.NewSelect[tournament.PlayerID](nil, nil), ui.NewSelect[tournament.PlayerID](nil, nil)}
	for i := range p.Picks() {
		picks[i].SetChoices(players)
		picks[i].SetValue(players[i].Value)
		body.Add(picks[i])
		dialog.First = picks[0]
	}
	if len(tables) > 0 {
		body.Add(table)
	}
	dialog.Actions = []host.Action{{Label: s.Key("dialog.save"), Run: func() error {
		choice := captains.Choice{Step: p.Step, Side: side, First: picks[0].Value(), Second: picks[1].Value(), Table: table.Value()}
		return s.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Choose(ctx, p, choice) })
	}}}
	s.Open(dialog)
}
