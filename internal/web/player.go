package web

import (
	"net/http"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

type playerView struct {
	frame
	Player tournament.Player
	Team   string
	Match  *view.Match // their team's, in the latest round
	Mine   bool
	Fields []string // the public ones
	List   string   // where anybody can read their army list, if they can

	Game     *tableCard // nil without a game in the latest round
	Seat     view.Seat
	Opponent view.Seat
	Rival    tournament.PlayerID
	Verdict  string // of the game, once it is over
	Score    string
	Idle     string      // why there is no game
	Awaited  []view.Game // in a league
	Partners string      // of a doubles pair
	Disputes []string    // one for each of the player's games that the desk must decide

	Workings *view.Workings // nil while there is nothing to rank, or it is held back
	Held     bool
}

func (v *visit) player() error {
	id := tournament.PlayerID(number(v.PathValue("id")))
	if v.event.Player(id).ID == 0 {
		return v.missing()
	}
	return v.showPlayer(id, id == v.me())
}

func (v *visit) showPlayer(id tournament.PlayerID, mine bool) error {
	p, round, tab := v.event.Player(id), v.event.LastRound(), "standings"
	if mine {
		tab = "me"
	}
	model := playerView{frame: v.frame(tab, p.Name), Player: p, Mine: mine, Held: v.controls.RankingHeld}
	model.Fields, model.List = v.public.PublicFields(id), v.publicListPath(id)
	for _, g := range v.disputed {
		if _, theirs := g.SeatOf(id); theirs {
			model.Disputes = append(model.Disputes, v.say.Text(v.event.Worded(msg.Key("web.disputed").Int("Round", g.Round).Int("Table", g.Table))))
		}
	}
	g, plays := v.event.GameOf(round, id)
	model.Partners = v.public.PartnersNote(p)
	switch out := v.public.OutNote(id); {
	case v.public.InLeague():
		model.Awaited = awaitedBy(v.public, id)
	case plays:
		seat, _ := g.SeatOf(id)
		model.frame, model.Game = v.atTable(model.frame, v.public, g), v.card(g)
		seats := model.Game.Seats()
		model.Seat, model.Opponent, model.Rival = seats[seat], seats[seat.Other()], g.Seats[seat.Other()].Player
		if g.Finished() {
			o := v.event.Outcome(g)
			model.Verdict = v.say.Key("verdict." + string(o.Verdict(seat)))
			model.Score = view.PlayedRound{Verdict: o.Verdict(seat), VP: o.VP[seat], OpponentVP: o.VP[seat.Other()]}.Scoreline()
		}
	case out != "":
		model.Idle = out
	case p.Waiting && !p.Dropped:
		model.Idle = v.say.Key("waiting.status")
	case round == 0:
		model.Idle = v.say.Key("web.not_begun")
	case slices.ContainsFunc(v.event.Byes(round), func(b tournament.Bye) bool { return b.Player == id }):
		model.Idle = v.say.Key("web.has_bye")
	case v.public.SitsOut(round, id):
		model.Idle = v.say.Key("web.sits_out")
	default:
		model.Idle = v.say.Key("web.no_game")
	}
	model.addTeam(v)
	// A stand-in has no workings.
	if w, err := v.public.Workings(id); err == nil && !model.Held && len(w.Rounds)+len(w.Adjustments) > 0 {
		model.Workings = &w
	}
	return show(v, http.StatusOK, "player", model)
}
