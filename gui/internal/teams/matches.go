package teams

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/search"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// matchesPane lists a round's matches, and beside them the selected one's boards, or its captains' procedure.
type matchesPane struct {
	*Screen
	content fyne.CanvasObject

	list         *ui.Grid
	detail       *container.Scroll
	boards, more *ui.Button

	round    int
	rows     []tournament.Fixture
	selected tournament.TeamID // the first team of the selected match, or 0 for the first match that needs boards
}

func newMatchesPane(s *Screen) *matchesPane {
	p := &matchesPane{Screen: s, detail: container.NewVScroll(ui.Gap(0, 0))}
	p.list = ui.NewGrid(ui.TallRows, func(row int) []ui.Cell { return p.cells(p.rows[row]) })
	p.list.SetColumns([]ui.GridColumn{
		{Title: s.Key("teams.tables"), Span: ui.Fixed(64)},
		{Title: s.Key("teams.name"), Span: ui.Span{Share: 3}},
		{Title: s.Key("team_figure.game_points.short"), Span: ui.Fixed(36), Align: fyne.TextAlignTrailing},
		{Span: ui.Span{Share: 2.6}},
	})
	p.list.OnSelect = func(row int) {
		p.selected = p.rows[row].Teams[rules.A]
		p.showDetail()
	}
	p.list.OnOpen = func(int) { p.boards.Tapped(nil) }
	p.list.Menu = func(int) []*fyne.MenuItem { return p.menu() }
	p.boards = ui.NewButton(s.Key("teams.type_boards"), theme.DocumentCreateIcon(), func() { p.typeBoards(p.rows[p.list.Selected()]) })
	p.more = ui.NewMenuButton(s.Key("day.more"), theme.MenuDropDownIcon(), p.menu)
	left := ui.Column(8, []ui.Span{ui.Rest}, p.list.Framed(), ui.Row(8, nil, p.boards, p.more))
	p.content = ui.Row(10, []ui.Span{ui.Rest, ui.Rest}, left, ui.NewCard(p.detail))
	return p
}

func (p *matchesPane) cells(f tournament.Fixture) []ui.Cell {
	if f.IsBye() {
		return []ui.Cell{ui.Plain("–", ui.Strong), ui.Plain(p.Event.Teams().Team(f.Teams[rules.A]).Name, ui.Body), {}, ui.Plain(p.Key("verdict.bye"), ui.Caption)}
	}
	m := p.View.Match(f)
	var names, score ui.Cell
	for side, name := range m.Names() {
		names[side] = ui.Line{Text: name, Style: ui.Body}
		if rules.Who(m.Winner).Includes(rules.Seat(side)) {
			names[side].Style = ui.Strong
		}
		if m.Score != "" {
			score[side] = ui.Line{Text: strconv.Itoa(m.GamePoints[side]), Style: names[side].Style}
		}
	}
	state := ui.Cell{{Text: m.State, Style: ui.Caption}, {Text: view.Join(p.View.Flags(tournament.Game{Notes: f.Notes})...), Style: ui.Caution.Small()}}
	if m.AwaitsBoards {
		state[0].Style = ui.Caution.Small()
		state[1] = ui.Line{Text: p.View.Procedure(p.Snapshot.Hall.Procedure(p.Event, f)).Stage, Style: ui.Caption}
	}
	return []ui.Cell{ui.Plain(m.TableSpan, ui.Strong), names, score, state}
}

func (p *matchesPane) refresh(round int) {
	teams := p.Event.Teams()
	p.round = round
	p.rows = search.Filter(teams.Fixtures(round), p.search.Text, func(f tournament.Fixture) search.Key {
		return search.KeyOf(teams.Team(f.Teams[rules.A]).Name, teams.Team(f.Teams[rules.B]).Name)
	})
	p.summary.SetText(p.View.Progress(round))
	selected := slices.IndexFunc(p.rows, func(f tournament.Fixture) bool { return f.Teams[rules.A] == p.selected })
	if selected < 0 && len(p.rows) > 0 {
		selected = max(0, slices.IndexFunc(p.rows, tournament.Fixture.AwaitsBoards))
		p.selected = p.rows[selected].Teams[rules.A]
	}
	p.list.SetRows(len(p.rows), selected)
	p.showDetail()
}

func (p *matchesPane) menu() (items []*fyne.MenuItem) {
	for _, id := range p.rows[p.list.Selected()].Teams {
		if team := p.Event.Teams().Team(id); team.ID != 0 {
			items = append(items, &fyne.MenuItem{Label: actions.Short(team.Name), ChildMenu: fyne.NewMenu("", p.placeItems(p.round, team)...)})
		}
	}
	for _, squad := range p.Event.Teams().Squads() {
		if squad.Active() && p.Event.Teams().Unseated(p.round, squad.Captain).ID != 0 && p.round <= p.Event.PlannedMainRounds() {
			label := p.Text(msg.Key("teams.unplaced").Str("Name", actions.Short(squad.Name)))
			items = append(items, &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", p.placeItems(p.round, squad.Team)...)})
		}
	}
	return append(append(items, fyne.NewMenuItemSeparator()), actions.RoundItems(p.Host, p.round)...)
}

func (p *matchesPane) showDetail() {
	row, lines := p.list.Selected(), ui.Stack(8)
	ui.SetEnabled(p.more, row >= 0)
	ui.SetEnabled(p.boards, row >= 0 && !p.rows[row].IsBye())
	switch {
	case row < 0:
	case p.rows[row].IsBye():
		name := p.Event.Teams().Team(p.rows[row].Teams[rules.A]).Name
		lines.Add(host.Paragraphs([]string{p.Text(msg.Key("teams.has_bye").Str("Name", name).Int("Round", p.round))}))
	case p.rows[row].AwaitsBoards():
		lines.Objects = p.procedureLines(p.Snapshot.Hall.Procedure(p.Event, p.rows[row]))
	default:
		lines.Objects = p.boardLines(p.View.Match(p.rows[row]))
	}
	p.detail.Content = ui.Pad(12, 16, lines)
	p.detail.Refresh()
	lines.Refresh()
}

// boardLine is a table, a player of each team, and between them what they scored.
func boardLine(table, a, score, b string, style ui.Style) fyne.CanvasObject {
	return ui.Row(8, []ui.Span{ui.Fixed(34), ui.Rest, ui.Fixed(72), ui.Rest}, ui.NewText(table, ui.Quiet),
		ui.NewText(a, style.Aligned(fyne.TextAlignTrailing)), ui.NewText(score, style.Aligned(fyne.TextAlignCenter)), ui.NewText(b, style))
}

func (p *matchesPane) boardLines(m view.Match) []fyne.CanvasObject {
	lines := []fyne.CanvasObject{boardLine("", m.A, m.Score, m.B, ui.Strong), ui.NewRule()}
	for _, g := range m.Boards {
		score := "–"
		if g.Winner != "" {
			score = view.Scoreline(*g.A.Points, *g.B.Points)
		}
		lines = append(lines, boardLine(strconv.Itoa(g.Table), g.A.Player, score, g.B.Player, ui.Body))
	}
	for side, names := range m.Unopposed {
		for _, name := range names {
			pair := [2]string{p.Key("teams.unopposed"), p.Key("teams.unopposed")}
			pair[side] = name
			lines = append(lines, boardLine("", pair[rules.A], "", pair[rules.B], ui.Quiet))
		}
	}
	lines = append(lines, ui.NewRule(), ui.NewText(m.State, ui.Quiet))
	for _, note := range m.Notes {
		lines = append(lines, ui.NewParagraph(note, ui.Caption))
	}
	return lines
}
