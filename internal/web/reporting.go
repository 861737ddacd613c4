package web

import (
	"context"
	"net/http"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// player is a visit by somebody who holds a game's link.
type player struct {
	*visit
	game tournament.Game
	home string // the link's path
}

func withGame(serve func(*player) error) func(*visit) error {
	return func(v *visit) error {
		g, err := unlock(v, func(s *desk.Snapshot, secret string) (tournament.Game, error) { return s.Hall.GameFor(s.Event, secret) })
		if err != nil {
			return err
		}
		return serve(&player{v, g, v.snapshot.Hall.Path(v.snapshot.Event, g)})
	}
}

func (p *player) fill(answers rules.Answers, insisted bool) sheetView {
	model := p.sheet(p.game, answers, insisted)
	model.Receipt = p.home + "/receipt"
	return model
}

func (p *player) form() error { return show(p.visit, http.StatusOK, "sheet", p.fill(nil, false)) }

func (p *player) send() error {
	return p.submit(p.fill, func(answers rules.Answers) (next string, err error) {
		var fate hall.Fate
		err = p.server.change(p.Context(), func(ctx context.Context) (err error) {
			fate, err = p.server.desk.Submit(ctx, p.PathValue("secret"), answers)
			return err
		})
		next = p.home + "/receipt"
		if fate == hall.Overruled {
			next += "?" + string(fate)
		}
		return next, err
	})
}

type receiptView struct {
	frame
	Game            view.Game
	Fate            hall.Fate
	Heading, Advice string
	Claim           view.Claim
	Form            string
}

// receipt shows where the game stands with the desk, and follows it.
func (p *player) receipt() error {
	r := p.private()
	claim := p.snapshot.Hall.ClaimOn(r.Event(), p.game)
	model := receiptView{frame: p.gameFrame(r, p.game), Game: r.Game(p.game), Fate: claim.Fate(), Claim: r.Claim(claim), Form: p.home}
	if model.Fate == hall.Counted && p.URL.Query().Has(string(hall.Overruled)) {
		model.Fate = hall.Overruled
	}
	key := "fate." + string(model.Fate)
	model.Heading, model.Advice = p.say.Key(key), p.say.Key(key+".advice")
	return show(p.visit, http.StatusOK, "receipt", model)
}
