package teams

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/search"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// squadsPane lists the teams, and beside them the selected one's players in order.
type squadsPane struct {
	*Screen
	content fyne.CanvasObject

	teams, players *ui.Grid
	empty          fyne.CanvasObject
	drop           *ui.Button
	ofTeam         []*ui.Button
	ofPlayer       []*ui.Button

	rows   []view.Team
	team   view.Team // the selected one
	player tournament.PlayerID
}

func newSquadsPane(s *Screen) *squadsPane {
	p := &squadsPane{Screen: s, empty: ui.NewEmpty(s.Key("teams.screen.empty"), s.Key("teams.screen.empty.advice"))}
	p.teams, p.players = p.newTeamList(), p.newPlayerList()
	p.drop = ui.NewButton("", theme.LogoutIcon(), func() {
		team := p.team
		p.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			return d.DropTeam(ctx, team.Squad.Team, team.Active)
		})
	})
	p.ofTeam = []*ui.Button{
		ui.NewButton(s.Key("teams.rename"), theme.DocumentCreateIcon(), func() { p.rename(p.team.Squad.Team) }), p.drop,
		ui.NewMenuButton(s.Key("day.more"), theme.MenuDropDownIcon(), func() []*fyne.MenuItem { return p.teamItems(p.team.Squad) }),
	}
	p.ofPlayer = []*ui.Button{
		ui.NewButton(s.Key("teams.up"), theme.MoveUpIcon(), func() { p.move(-1) }),
		ui.NewButton(s.Key("teams.down"), theme.MoveDownIcon(), func() { p.move(1) }),
		ui.NewButton(s.Key("teams.make_captain"), nil, p.nameCaptain),
	}
	half := func(list fyne.CanvasObject, buttons []*ui.Button, hint string) fyne.CanvasObject {
		bar := ui.Row(8, []ui.Span{ui.Own, ui.Own, ui.Own, ui.Rest}, buttons[0], buttons[1], buttons[2], ui.NewLines(hint, ui.Caption.Aligned(fyne.TextAlignTrailing), 2))
		return ui.Column(8, []ui.Span{ui.Rest}, list, bar)
	}
	p.content = ui.Row(10, []ui.Span{ui.Rest, ui.Rest},
		half(container.NewStack(p.teams.Framed(), p.empty), p.ofTeam, ""), half(p.players.Framed(), p.ofPlayer, s.Key("teams.keys")))
	return p
}

func (p *squadsPane) newTeamList() *ui.Grid {
	list := ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell {
		team, style, status := p.rows[row], ui.Body, ui.Caution
		if !team.Active {
			style, status = ui.Quiet, ui.Quiet
		}
		return []ui.Cell{ui.Plain(team.Name, style), ui.Plain(team.Captain, ui.Quiet), ui.Plain(team.Status, status.Small())}
	})
	list.SetColumns([]ui.GridColumn{
		{Title: p.Key("teams.team"), Span: ui.Span{Share: 3}}, {Title: p.Key("teams.captain"), Span: ui.Span{Share: 2.4}}, {Span: ui.Fixed(110)},
	})
	list.OnSelect = func(row int) {
		p.team = p.rows[row]
		p.refresh()
	}
	list.OnOpen = func(int) { p.Shell.Focus(p.players) }
	list.Menu = func(int) []*fyne.MenuItem { return p.teamItems(p.team.Squad) }
	return list
}

func (p *squadsPane) newPlayerList() *ui.Grid {
	list := ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell {
		player, style := p.team.Players[row], ui.Body
		if player.Reserve || !player.Active {
			style = ui.Quiet
		}
		return []ui.Cell{ui.Plain(strconv.Itoa(row+1), style), ui.Plain(player.Name, style), ui.Plain(player.Status, ui.Caption)}
	})
	list.SetColumns([]ui.GridColumn{{Title: "#", Span: ui.Fixed(24)}, {Title: p.Key("paper.player"), Span: ui.Span{Share: 3}}, {Span: ui.Span{Share: 2}}})
	list.OnSelect = func(row int) {
		p.player = p.team.Squad.Players[row].ID
		p.refresh()
	}
	list.OnRune = func(r rune) {
		switch r {
		case '+':
			p.move(-1)
		case '-':
			p.move(1)
		case 'c', 'C':
			p.nameCaptain()
		}
	}
	list.OnKey = func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyEscape {
			p.Shell.Focus(p.teams)
		}
	}
	return list
}

func (p *squadsPane) refresh() {
	all := p.View.Teams()
	p.summary.SetText(p.Text(msg.Key("teams.count").Count(len(all))))
	ui.SetVisible(p.empty, len(all) == 0)
	p.rows = search.Filter(all, p.search.Text, func(team view.Team) search.Key {
		names := []string{team.Name}
		for _, player := range team.Players {
			names = append(names, player.Name)
		}
		return search.KeyOf(names...)
	})
	selected := slices.IndexFunc(p.rows, func(team view.Team) bool { return team.Squad.ID == p.team.Squad.ID })
	p.team = view.Team{Active: true}
	if selected >= 0 {
		p.team = p.rows[selected]
	}
	p.teams.SetRows(len(p.rows), selected)
	p.players.SetRows(len(p.team.Players), slices.IndexFunc(p.team.Squad.Players, func(player tournament.Player) bool { return player.ID == p.player }))
	p.drop.SetText(p.Key("players.return"))
	if p.team.Active {
		p.drop.SetText(p.Key("players.drop"))
	}
	for i := range p.ofTeam {
		ui.SetEnabled(p.ofTeam[i], selected >= 0)
		ui.SetEnabled(p.ofPlayer[i], p.players.Selected() >= 0)
	}
}

// move takes the selected player up or down the team's order.
func (p *squadsPane) move(by int) {
	from, squad := p.players.Selected(), p.team.Squad
	if from < 0 || from+by < 0 || from+by >= len(squad.Players) {
		return
	}
	order := slices.Clone(squad.Players)
	order[from], order[from+by] = order[from+by], order[from]
	p.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.OrderTeam(ctx, squad.Team, order)
	})
}

func (p *squadsPane) nameCaptain() {
	if row := p.players.Selected(); row >= 0 {
		player := p.team.Squad.Players[row]
		p.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.NameCaptain(ctx, player) })
	}
}
