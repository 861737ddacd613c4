package teams

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/serving"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// teamItems lists the rarer things that can be done to a team.
func (s *Screen) teamItems(squad tournament.Squad) []*fyne.MenuItem {
	team, tied := squad.Team, s.tiedWith(squad.ID)
	items := []*fyne.MenuItem{
		host.Item(s.Key("day.adjust"), true, func() {
			actions.AskForPoints(s.Host, team.Name, func(points int, reason string) host.Change {
				return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
					return d.AdjustTeam(ctx, team, points, reason)
				}
			})
		}),
		host.Item(s.Key("day.playoff"), len(tied) > 1, func() {
			actions.AskForOrder(s.Host, tied, func(t tournament.Team) string { return t.Name }, (*desk.Desk).RecordTeamPlayoff)
		}),
	}
	for _, a := range s.Event.State().TeamAdjustments {
		if a.Team == team.ID {
			label := s.Text(msg.Key("day.take_back").Str("What", actions.Short(fmt.Sprintf("%+d %s", a.Points, a.Reason))))
			items = append(items, host.Item(label, true, func() {
				s.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RemoveTeamAdjustment(ctx, a) })
			}))
		}
	}
	if s.Event.Teams().HaveCaptainsChoose() {
		items = append(items, host.Item(s.Key("teams.link"), squad.Captain != 0, func() { s.showLink(squad) }))
	}
	if round := s.Event.LastRound(); round > 0 {
		items = append(append(items, fyne.NewMenuItemSeparator()), s.placeItems(round, team)...)
	}
	return items
}

// tiedWith lists the teams that have the same place as one, itself among them.
func (s *Screen) tiedWith(id tournament.TeamID) (tied []tournament.Team) {
	rows := s.Event.Teams().Standings(s.Event.LastRound())
	at := slices.IndexFunc(rows, func(row tournament.TeamStanding) bool { return row.Team == id })
	for _, row := range rows {
		if at >= 0 && row.Place == rows[at].Place {
			tied = append(tied, s.Event.Teams().Team(row.Team))
		}
	}
	return tied
}

// placeItems lists what can be done about one team's place in a round.
func (s *Screen) placeItems(round int, team tournament.Team) []*fyne.MenuItem {
	paired, _ := s.Event.Round(round) // it is on the screen
	open := paired.Stage == tournament.Main
	change := func(label msg.Text, do func(*desk.Desk, context.Context, int, tournament.Team) (desk.Receipt, error)) *fyne.MenuItem {
		return host.Item(s.Text(label.Int("Round", round)), open, func() {
			s.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return do(d, ctx, round, team) })
		})
	}
	if _, err := s.Event.Teams().FixtureOf(round, team.ID); err != nil {
		return []*fyne.MenuItem{change(msg.Key("day.seat"), (*desk.Desk).SeatTeam)}
	}
	return []*fyne.MenuItem{
		host.Item(s.Key("teams.why"), true, func() { s.why(round, team.ID) }),
		host.Item(s.Key("teams.swap"), open, func() { s.swap(round, team) }),
		change(msg.Key("day.unseat"), (*desk.Desk).UnseatTeam),
	}
}

func (s *Screen) why(round int, id tournament.TeamID) {
	why, err := s.View.TeamWhy(round, id)
	s.Fail(err)
	if err == nil {
		s.TellAtLength(s.Key("teams.why"), why.Reasons)
	}
}

func (s *Screen) swap(round int, team tournament.Team) {
	var options []ui.Option[tournament.Team]
	for _, other := range s.View.Teams() {
		if other.Squad.ID != team.ID && other.Active {
			options = append(options, ui.Option[tournament.Team]{Value: other.Squad.Team, Label: other.Name})
		}
	}
	other := ui.NewSelect(options, nil)
	s.Open(&host.Dialog{
		Title: s.Text(msg.Key("day.swap.title").Str("Name", team.Name)), First: other,
		Body: ui.Stack(8, ui.NewParagraph(s.Key("teams.swap.advice"), ui.Quiet), other),
		Actions: []host.Action{{Label: s.Key("dialog.save"), Run: func() error {
			return s.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.SwapTeams(ctx, round, team, other.Value())
			})
		}}},
	})
}

func (s *Screen) rename(team tournament.Team) {
	name := ui.NewEntry("", nil).TypeOver()
	name.SetText(team.Name)
	s.Open(&host.Dialog{
		Title: s.Key("teams.rename.title"), Body: name, First: name,
		Actions: []host.Action{{Label: s.Key("dialog.save"), Run: func() error {
			return s.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.RenameTeam(ctx, team, name.Text)
			})
		}}},
	})
}

// showLink shows a captain their link, to scan at the desk.
func (s *Screen) showLink(squad tournament.Squad) {
	room := s.Snapshot.Hall
	if room.Address == "" {
		s.Fail(msg.Conflict(msg.Key("teams.cards.need_address")))
		return
	}
	pass := hall.Pass{Purpose: hall.Captaincy, Player: squad.Captain}
	s.Open(&host.Dialog{
		Title: s.Text(msg.Key("teams.link.title").Str("Name", s.Event.Player(squad.Captain).Name).Str("Team", squad.Name)), Dismiss: s.Key("dialog.close"), Careful: true,
		Body: ui.Stack(8, ui.NewParagraph(s.Key("teams.cards.advice"), ui.Quiet), serving.NewCode(room.Address+room.PassPath(pass))),
		Actions: []host.Action{{Label: s.Key("teams.link.renew"), Run: func() error {
			err := s.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RenewPass(ctx, pass) })
			if err == nil {
				s.showLink(squad)
			}
			return err
		}}},
	})
}
