package web

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	"arbitro/internal/captains"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// captain is a visit by somebody who holds a captain's link.
type captain struct {
	*visit
	squad tournament.Squad
	home  string
}

func withCaptain(serve func(*captain) error) func(*visit) error {
	return func(v *visit) error {
		squad, err := unlockAfresh(v, func(s *desk.Snapshot, secret string) (tournament.Squad, error) {
			return s.Hall.CaptainFor(s.Event, secret)
		})
		if err != nil {
			return err
		}
		return serve(&captain{v, squad, v.snapshot.Hall.CaptainPath(squad)})
	}
}

type captainView struct {
	frame
	Team    string
	Home    string
	Idle    string // why there is no match
	Problem string // what was wrong with the choice that was sent

	Round     int
	Match     *view.Match
	Procedure *view.Procedure // nil once the match has its boards
	Own       view.CaptainSide
	Hidden    url.Values
}

// match returns the team's match in the latest round, or says why there is none to show.
func (c *captain) match() (match tournament.Fixture, idle msg.Text) {
	e := c.snapshot.Event
	match, err := e.Teams().FixtureOf(e.LastRound(), c.squad.ID)
	switch {
	case c.snapshot.Hall.Hides(e.LastRound()):
		return match, msg.Key("web.round_held").Int("Round", c.snapshot.Hall.HeldFrom)
	case e.LastRound() == 0:
		return match, msg.Key("web.not_begun")
	case err != nil:
		return match, msg.TextOf(err)
	case match.IsBye():
		return match, msg.Key("teams.has_bye").Str("Name", c.squad.Name).Int("Round", match.Round)
	}
	return match, msg.Text{}
}

func (c *captain) page() error { return c.show(http.StatusOK, msg.Text{}) }

func (c *captain) show(status int, problem msg.Text) error {
	model := captainView{frame: c.privateFrame(c.squad.Name, everything), Team: c.squad.Name, Home: c.home, Problem: c.say.Text(problem)}
	match, idle := c.match()
	if !idle.IsZero() {
		model.Idle = c.say.Text(idle)
		return show(c.visit, status, "captain", model)
	}
	r := c.private()
	model.Round, model.Match = match.Round, new(r.Match(match))
	if match.AwaitsBoards() {
		p := c.snapshot.Hall.Procedure(c.snapshot.Event, match)
		side, _ := match.SideOf(c.squad.ID)
		model.Procedure = new(r.Procedure(p))
		model.Own = model.Procedure.Sides[side]
		model.Hidden = url.Values{"sitting": {string(p.Sitting)}, "step": {strconv.Itoa(p.Step)}}
	}
	return show(c.visit, status, "captain", model)
}

// choose takes the captain's answer to the step that their page showed.
func (c *captain) choose() error {
	match, idle := c.match()
	if !idle.IsZero() {
		return c.show(http.StatusConflict, msg.Key("captains.moved_on"))
	}
	seen := hall.Procedure{Match: match, Sitting: hall.Sitting(c.PostFormValue("sitting"))}
	seen.Step = number(c.PostFormValue("step"))
	side, _ := match.SideOf(c.squad.ID)
	err := c.change(func(ctx context.Context) (desk.Receipt, error) {
		return c.server.desk.As(desk.Phone, c.snapshot.Event.Player(c.squad.Captain).Name).Choose(ctx, seen, c.postedChoice(seen.Step, side))
	})
	if err != nil {
		return c.show(explain(err))
	}
	return c.redirect(c.home)
}

func (c *captain) postedChoice(step int, side rules.Seat) captains.Choice {
	choice := captains.Choice{Step: step, Side: side, Table: max(0, number(c.PostFormValue("table")))}
	switch named := c.PostForm["player"]; len(named) {
	case 1:
		choice.First = tournament.PlayerID(number(named[0]))
	case 2:
		choice.First, choice.Second = tournament.PlayerID(number(named[0])), tournament.PlayerID(number(named[1]))
	}
	return choice
}

// captainLinks leads a captain from their own page to the boards of their match.
func (o *owner) captainLinks() []ownLink {
	teams := o.snapshot.Event.Teams()
	squad := teams.Squad(teams.Of(o.Player.ID).ID)
	if !teams.HaveCaptainsChoose() || squad.Captain != o.Player.ID {
		return nil
	}
	return []ownLink{{Title: o.say.Key("web.captain.title"), Note: squad.Name, Path: o.snapshot.Hall.CaptainPath(squad)}}
}
