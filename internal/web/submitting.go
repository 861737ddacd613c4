package web

import (
	"cmp"
	"context"
	"net/http"
	"net/url"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// A phone is known by a cookie, and by the address of its receipt in case it keeps none. Its form
// names it, so bare answers that a program posts never replace anybody's.
const (
	senderCookie = "arbitro_sender"
	querySender  = "from"
	fieldSender  = "_sender"
	queryCorrect = "correct" // start from what has been said of the game
)

// player is a visit by somebody who holds a game's link.
type player struct {
	*visit
	game     tournament.Game
	claim    hall.Claim
	home     string // the link's path
	sender   hall.Sender
	stranger bool // the sender was made up for this visit
}

func withGame(serve func(*player) error) func(*visit) error {
	return func(v *visit) error {
		g, err := unlock(v, func(s *desk.Snapshot, secret string) (tournament.Game, error) { return s.Hall.GameFor(s.Event, secret) })
		if err != nil {
			return err
		}
		state, event := v.snapshot.Hall, v.snapshot.Event
		p := &player{visit: v, game: g, claim: state.ClaimOn(event, g), home: state.Path(event, g)}
		p.identify()
		return serve(p)
	}
}

func (p *player) identify() {
	const longest = 64
	named := p.PostFormValue(fieldSender)
	if p.Method != http.MethodPost {
		named = cmp.Or(p.URL.Query().Get(querySender), cookie(p.Request, senderCookie))
	}
	p.stranger = named == "" || len(named) > longest
	if p.stranger {
		named = hall.NewSecret()
	}
	p.sender = hall.Sender(named)
}

// own returns what this phone last sent for the game, and what has become of it.
func (p *player) own() (hall.Submission, hall.Fate) {
	own, sent := p.snapshot.Hall.LatestFrom(p.snapshot.Event, p.game, p.sender)
	if !sent {
		return own, hall.Unheard
	}
	return own, p.claim.FateOf(p.snapshot.Event, own)
}

func (p *player) receiptPath() string {
	return p.home + "/receipt?" + url.Values{querySender: {string(p.sender)}}.Encode()
}

func (p *player) fill(answers rules.Answers, insisted bool) sheetView {
	model := p.sheet(p.game, answers, insisted)
	model.Hidden.Set(fieldSender, string(p.sender))
	model.Receipt = p.receiptPath()
	switch own, _ := p.own(); {
	case p.claim.Has(own.ID):
		model.SoFar = p.say.Key("web.own_waits")
	case p.claim.Disputed():
		model.SoFar = p.say.Key("web.dispute_waits")
	case len(p.claim.Submissions) > 0:
		model.SoFar = p.say.Key("web.another_waits")
	case p.game.Finished():
		model.SoFar = p.say.Key("web.has_a_result")
	}
	return model
}

// form opens with what this phone has sent, so that a correction changes only what was wrong.
func (p *player) form() error {
	own, fate := p.own()
	var answers rules.Answers
	switch correcting := p.URL.Query().Has(queryCorrect); {
	case fate != hall.Unheard && (correcting || fate != hall.SetAside):
		answers = own.Answers
	case correcting && len(p.claim.Submissions) > 0:
		answers = p.claim.Submissions[0].Answers
	case correcting:
		answers = p.game.Answers
	}
	if p.stranger {
		setCookie(p.w, senderCookie, string(p.sender))
	}
	return show(p.visit, http.StatusOK, "sheet", p.fill(answers, false))
}

func (p *player) send() error {
	return p.submit(p.fill, func(answers rules.Answers) (next string, err error) {
		sheet := hall.Sheet{Answers: answers, Sender: p.sender, Terms: hall.Terms(p.PostFormValue(fieldTerms))}
		setCookie(p.w, senderCookie, string(p.sender))
		return p.receiptPath(), p.server.change(p.Context(), func(ctx context.Context) error {
			_, err := p.server.desk.SubmitSheet(ctx, p.PathValue("secret"), sheet)
			return err
		})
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

// receipt shows what has become of this phone's submission, and follows it. For a phone that has sent
// none it shows where the game stands, and for one that is not known, the game's latest submission.
func (p *player) receipt() error {
	presenter, shown := p.private(), p.claim
	own, fate := p.own()
	if sent := p.snapshot.Hall.SentFor(presenter.Event(), p.game); p.stranger && len(sent) > 0 {
		own = sent[len(sent)-1]
		fate = p.claim.FateOf(presenter.Event(), own)
	}
	switch fate {
	case hall.Unheard:
		fate = p.claim.Fate()
	case hall.Overruled, hall.SetAside:
		shown.Submissions = []hall.Submission{own}
	case hall.Counted, hall.Waiting, hall.Disputed:
	}
	claim := presenter.Claim(shown)
	for i, version := range claim.Versions {
		if own.ID != 0 && version.Submission == own.ID && len(claim.Versions) > 1 && !p.stranger {
			claim.Versions[i].Title = view.Join(p.say.Key("web.yours"), version.Title)
		}
	}
	key := "fate." + string(fate)
	return show(p.visit, http.StatusOK, "receipt", receiptView{
		frame: p.gameFrame(presenter, p.game), Game: presenter.Game(p.game), Claim: claim,
		Fate: fate, Heading: p.say.Key(key), Advice: p.say.Text(p.event.Worded(msg.Key(key + ".advice"))),
		Form: p.home + "?" + url.Values{queryCorrect: {"1"}, querySender: {string(p.sender)}}.Encode(),
	})
}
