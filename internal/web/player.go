package web

import (
	"net/http"
	"slices"

	"arbitro/internal/report"
	"arbitro/tournament"
)

type playerView struct {
	frame
	Player tournament.Player
	Mine   bool

	Game     *tableCard // nil without a game in the latest round
	Seat     report.Seat
	Opponent report.Seat
	Rival    tournament.PlayerID
	Verdict  string // of the game, once it is over
	Score    string
	Idle     string // why there is no game

	Workings *report.Workings // nil while there is nothing to rank, or it is held back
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
	view := playerView{frame: v.frame(tab, p.Name), Player: p, Mine: mine, Held: v.board.RankingHeld}
	g, plays := v.event.GameOf(round, id)
	switch {
	case plays:
		seat, _ := g.SeatOf(id)
		view.frame, view.Game = v.atTable(view.frame, round, g.Table), v.card(g)
		seats := view.Game.Seats()
		view.Seat, view.Opponent, view.Rival = seats[seat], seats[seat.Other()], g.Seats[seat.Other()].Player
		if g.Finished() {
			o := v.event.Outcome(g)
			view.Verdict = v.say.Key("verdict." + string(o.Verdict(seat)))
			view.Score = report.PlayedRound{Verdict: o.Verdict(seat), VP: o.VP[seat], OpponentVP: o.VP[seat.Other()]}.Scoreline()
		}
	case round == 0:
		view.Idle = v.say.Key("web.not_begun")
	case slices.ContainsFunc(v.event.Byes(round), func(b tournament.Bye) bool { return b.Player == id }):
		view.Idle = v.say.Key("web.has_bye")
	default:
		view.Idle = v.say.Key("web.no_game")
	}
	// A stand-in has no workings.
	if w, err := v.public.Workings(id); err == nil && !view.Held && len(w.Rounds)+len(w.Adjustments) > 0 {
		view.Workings = &w
	}
	return show(v, http.StatusOK, "player", view)
}
