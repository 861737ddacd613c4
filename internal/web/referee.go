package web

import (
	"cmp"
	"net/http"
	"slices"

	"arbitro/internal/hall"
	"arbitro/internal/view"
)

// referee is a visit by somebody who holds a referee's link.
type referee struct{ *helper }

func withReferee(serve func(*referee) error) func(*visit) error {
	return withHelper(hall.Referee, func(h *helper) error { return serve(&referee{h}) })
}

type refereeView struct {
	frame
	Name, Home string
	Claims     []claimLine
	Doubted    []view.Game // of every round
	Round      view.Round
	Progress   string
	Rounds     []int
	Done       string   // what the referee has just done, for as long as it stands
	Warnings   []string // what the desk said to that
}

// claimLine is a claim with all that a decision on it must name.
type claimLine struct {
	view.Claim
	Latest int // 0 if only the game's result is there
	Terms  hall.Terms
}

func claimLineOf(presenter *view.Presenter, claim hall.Claim) claimLine {
	line := claimLine{Claim: presenter.Claim(claim), Terms: hall.TermsOf(presenter.Event(), claim.Game)}
	if len(claim.Submissions) > 0 {
		line.Latest = claim.Latest()
	}
	return line
}

// tables lists what waits for a decision, and then the round's games. A new claim goes to the end, so
// that it moves no other from under the finger.
func (r *referee) tables() (err error) {
	presenter, event := r.private(), r.snapshot.Event
	model := refereeView{frame: r.privateFrame(r.say.Key("via.referee"), everything), Name: r.Name, Home: r.Path(), Rounds: presenter.RoundNumbers()}
	claims := r.snapshot.Claims()
	slices.SortFunc(claims, func(a, b hall.Claim) int { return cmp.Compare(a.Submissions[0].ID, b.Submissions[0].ID) })
	for _, claim := range claims {
		model.Claims = append(model.Claims, claimLineOf(presenter, claim))
	}
	for _, g := range event.State().Games {
		if len(event.Doubts(g)) > 0 {
			model.Doubted = append(model.Doubted, presenter.Game(g))
		}
	}
	if done, stands := r.server.decisions.standing(r.URL.Query().Get("done"), r.snapshot); stands {
		model.Done, model.Warnings = r.say.Text(done.Text), r.say.Texts(done.Warnings)
	}
	if event.LastRound() > 0 {
		model.Round, err = presenter.Round(r.round(event.LastRound()))
		if err != nil {
			return err
		}
		model.Stage, model.Progress = presenter.RoundTitle(event.LastRound()), presenter.Progress(model.Round.Round)
	}
	return show(r.visit, http.StatusOK, "referee", model)
}
