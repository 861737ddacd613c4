package web

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// leaguePath is the page, under a player's own, on which they record a game of a league.
const leaguePath = "/league"

func (o *owner) leagueLinks() []ownLink {
	if league, is := o.snapshot.Event.League(); !is || league.Closed() || !o.Player.Active() {
		return nil
	}
	return []ownLink{{Title: o.say.Key("step.record"), Note: o.say.Key("web.league.note"), Path: o.home + leaguePath}}
}

type leagueView struct {
	frame
	Home, Action, Problem string
	Date                  tournament.Day
	Opponents             []optionView
	Factions, Scenarios   []optionView
	Awaited               []view.Game
}

// leagueForm asks whom the player met, and when. The game's own sheet follows.
func (o *owner) leagueForm() error {
	if _, is := o.snapshot.Event.League(); !is {
		return o.missing()
	}
	return show(o.visit, http.StatusOK, "league", o.leagueView())
}

func (o *owner) leagueView() leagueView {
	r, event := o.private(), o.snapshot.Event
	league, _ := event.League()
	model := leagueView{
		frame: o.privateFrame(o.say.Key("step.record"), everything), Home: o.home, Action: o.home + leaguePath,
		Date: tournament.Day(cmp.Or(o.PostFormValue("date"), string(r.Today()))), Awaited: awaitedBy(r, o.Player.ID),
	}
	option := func(field, id, label string) optionView {
		return optionView{ID: id, Label: label, Checked: o.PostFormValue(field) == id}
	}
	for _, p := range r.Roster().Players {
		if league.CanRecord(o.Player.ID, p.Player.ID) == nil {
			model.Opponents = append(model.Opponents, option("opponent", strconv.Itoa(int(p.Player.ID)), p.Name))
		}
	}
	if !rules.BidsForFactions(event.Rules()) {
		for _, faction := range event.Game().Factions {
			model.Factions = append(model.Factions, option("faction", string(faction), r.FactionName(faction)))
		}
	}
	for _, id := range event.Settings().Scenarios {
		if !league.Listed() { // where it is dealt with the lists
			model.Scenarios = append(model.Scenarios, option("scenario", string(id), o.say.Text(event.Scenario(id).Name)))
		}
	}
	return model
}

// awaitedBy lists the games that a player of a league has still to play.
func awaitedBy(r *view.Presenter, id tournament.PlayerID) (games []view.Game) {
	league, _ := r.Event().League()
	theirs := slices.DeleteFunc(league.Games(), func(g tournament.Game) bool {
		_, seated := g.SeatOf(id)
		return !seated || !league.Awaits(g)
	})
	for _, g := range theirs {
		games = append(games, r.Game(g))
	}
	return games
}

// beginGame makes the game ready, and leads to its sheet. If that fails, the form comes back as it was filled in.
func (o *owner) beginGame() error {
	a := tournament.Arrangement{
		Players: [2]tournament.PlayerID{o.Player.ID, tournament.PlayerID(number(o.PostFormValue("opponent")))},
		Faction: rules.Faction(o.PostFormValue("faction")), Scenario: rules.ScenarioID(o.PostFormValue("scenario")),
		Played: tournament.Day(cmp.Or(o.PostFormValue("date"), string(o.private().Today()))),
	}
	var after *desk.Snapshot
	err := o.server.change(o.Context(), func(ctx context.Context) error {
		_, err := o.desk.ArrangeGame(ctx, a)
		after = o.desk.Snapshot()
		return err
	})
	if err != nil {
		status, text := explain(err)
		model := o.leagueView()
		model.Problem, model.Version = o.say.Text(text), ""
		return show(o.visit, status, "league", model)
	}
	league, _ := after.Event.League()
	g, open := league.Open(a)
	if !open { // the desk has given it a result this instant
		return o.redirect(o.home)
	}
	return o.redirect(after.Hall.Path(after.Event, g))
}

// outdated reports whether the day has changed under a league's edition, so that more may be overdue.
func (e *edition) outdated() bool {
	r := e.presenters[i18n.English]
	return r != nil && r.InLeague() && r.Today() != tournament.DayOf(time.Now())
}
