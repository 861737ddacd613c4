package actions

import (
	"cmp"
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/allowed"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// arrangementForm asks who meets whom in a league, and when. Where the game has factions, the first
// player has the first.
type arrangementForm struct {
	*host.Host
	players  [2]*picker
	day      *ui.DateInput
	scenario *ui.Select[rules.ScenarioID]
	factions []rules.Faction
}

func newArrangementForm(h *host.Host, day tournament.Day) *arrangementForm {
	f := &arrangementForm{Host: h, day: newDayInput(h, day)}
	titles := [2]string{h.Key("paper.player"), h.Key("paper.opponent")}
	if factions := h.Event.Game().Factions; len(factions) > 0 && !rules.BidsForFactions(h.Event.Rules()) {
		f.factions, titles = factions, [2]string{h.View.FactionName(factions[0]), h.View.FactionName(factions[1])}
	}
	active := func(p tournament.Player) (string, bool) { return "", p.Active() }
	f.players[rules.B] = newPicker(h, titles[rules.B], active, func() { h.Window.Canvas().Focus(f.day.Entry) })
	f.players[rules.A] = newPicker(h, titles[rules.A], active, func() { h.Window.Canvas().Focus(f.players[rules.B].search) })
	options := []ui.Option[rules.ScenarioID]{{Label: h.Key("league.scenario_as_dealt")}}
	for _, id := range h.Event.Settings().Scenarios {
		options = append(options, ui.Option[rules.ScenarioID]{Value: id, Label: h.Text(h.Event.Scenario(id).Name)})
	}
	f.scenario = ui.NewSelect(options, nil)
	return f
}

func newDayInput(h *host.Host, day tournament.Day) *ui.DateInput {
	input := ui.NewDateInput(h.Printer, nil)
	input.SetDay(day.Time())
	return input
}

// ask shows the form, and hands on the players and the day that are chosen.
func (f *arrangementForm) ask(title, dayLabel, button string, take func(tournament.Arrangement, tournament.Day) error) {
	halves := []ui.Span{ui.Rest, ui.Rest}
	scenario := ui.Gap(0, 0)
	if len(f.Event.Settings().Scenarios) > 0 {
		scenario = ui.Labelled(f.Key("paper.scenario"), f.scenario)
	}
	f.Open(&host.Dialog{
		Title: title, First: f.players[rules.A].search, Width: 720,
		Body: ui.Stack(8, ui.NewParagraph(f.Key("league.pick.advice"), ui.Quiet),
			ui.Row(12, halves, f.players[rules.A].content, f.players[rules.B].content), ui.Row(12, halves, ui.Labelled(dayLabel, f.day.Content), scenario)),
		Actions: []host.Action{{Label: button, Run: func() error {
			a := tournament.Arrangement{Scenario: f.scenario.Value()}
			for s, picker := range f.players {
				p, err := picker.picked()
				if err != nil {
					return err
				}
				a.Players[s] = p.ID
			}
			if len(f.factions) > 0 {
				a.Faction = f.factions[0]
			}
			day, err := f.day.Value()
			if err != nil {
				return err
			}
			return take(a, tournament.Day(day))
		}}},
	})
}

// RecordGame asks which of a league's games was played, and hands it on for its result to be typed.
func RecordGame(h *host.Host, typeResult func(tournament.Game)) {
	f := newArrangementForm(h, h.View.Today())
	f.ask(h.Key("step.record"), h.Key("role.date"), h.Key("league.to_result"), func(a tournament.Arrangement, day tournament.Day) error {
		a.Played = day
		err := h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.ArrangeGame(ctx, a) })
		league, _ := h.Event.League()
		if g, open := league.Open(a); open && err == nil {
			typeResult(g)
		}
		return err
	})
}

// LeagueItems lists what can be done to a league as a whole.
func LeagueItems(h *host.Host) []*fyne.MenuItem {
	league, _ := h.Event.League()
	label, state := h.Key("league.close"), "closed"
	if league.Closed() {
		label, state = h.Key("league.reopen"), ""
	}
	return []*fyne.MenuItem{
		host.Item(h.Key("league.add"), !league.Closed(), func() {
			newArrangementForm(h, "").ask(h.Key("league.add.title"), h.Key("role.due"), h.Key("players.add"), func(a tournament.Arrangement, day tournament.Day) error {
				a.Due = day
				return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.AddGame(ctx, a) })
			})
		}),
		host.Item(label, true, func() {
			h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.Set(ctx, rules.Values{"league_state": state})
			})
		}),
	}
}

// LeagueGameItems lists what can be done to one of a league's games.
func LeagueGameItems(h *host.Host, g tournament.Game) []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		host.Item(h.Key("day.why"), true, func() { explainPairing(h, g.Round, g.Seats[rules.A].Player) }),
		host.Item(h.Key("league.dates"), true, func() { askForDates(h, g) }),
		host.Item(h.Key("round.clear"), allowed.ClearResult(g) == nil, changing(h, g, (*desk.Desk).ClearResult)),
		host.Item(h.Key("league.remove"), true, changing(h, g, (*desk.Desk).RemoveGame)),
	}
	if len(h.Event.Doubts(g)) > 0 {
		items = append(items, host.Item(h.Key("doubt.confirm"), true, changing(h, g, (*desk.Desk).ConfirmResult)))
	}
	if len(h.Event.Game().Factions) > 0 {
		items = slices.Insert(items, 2, host.Item(h.Key("day.swap_factions"), true, changing(h, g, (*desk.Desk).SwapFactions)))
	}
	return items
}

func askForDates(h *host.Host, g tournament.Game) {
	league, _ := h.Event.League()
	played, due := newDayInput(h, league.Dates(g).Played), newDayInput(h, league.Dates(g).Due)
	h.Open(&host.Dialog{
		Title: h.Text(msg.Key("league.dates.title").Int("Number", g.Table)), First: played.Entry,
		Body: ui.Row(12, []ui.Span{ui.Rest, ui.Rest}, ui.Labelled(h.Key("role.date"), played.Content), ui.Labelled(h.Key("role.due"), due.Content)),
		Actions: []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
			playedOn, badPlayed := played.Value()
			dueBy, badDue := due.Value()
			if err := cmp.Or(badPlayed, badDue); err != nil {
				return err
			}
			return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.DateGame(ctx, g, tournament.Day(dueBy), tournament.Day(playedOn))
			})
		}}},
	})
}
