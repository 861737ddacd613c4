package web

import (
	"slices"
	"sync"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/judged"
	"arbitro/internal/view"
)

// showPrizes is the prize-giving, which the projector turns to by itself with the first prize revealed.
const showPrizes programme = "prizes"

// publicResults returns a way to all that the hall may know of the judging. Until the event is over, while
// the standings are held back, and during the prize-giving, that has only the prizes revealed so far.
func publicResults(s *desk.Snapshot, controls hall.Controls) func() judged.Results {
	return sync.OnceValue(func() judged.Results {
		if !s.Judging.HasRevealed() && !s.Event.Over() {
			return judged.Results{}
		}
		results, held := s.Results().Public(), controls.RankingHeld || controls.Hides(s.Event.LastRound())
		if held {
			results.Overall = nil
		}
		onlyRevealed := held || !s.Event.Over() || len(results.Revealed()) > 0
		results.Prizes = slices.DeleteFunc(results.Prizes, func(p judged.Prize) bool { return len(p.Winners) == 0 || onlyRevealed && p.Turn == 0 })
		return results
	})
}

func (e *edition) hasPrizes() bool { return len(e.results().Prizes)+len(e.results().Rankings()) > 0 }

func presentPrizes(r *view.Presenter, prizes []judged.Prize) (shown []view.Prize) {
	for _, prize := range prizes {
		shown = append(shown, r.Prize(prize))
	}
	return shown
}

type prizesView struct {
	frame
	Prizes []view.Prize
	Scores []scoresView
}

type scoresView struct {
	Name, About string
	Table       phoneTable
}

func (v *visit) prizes() error {
	return showShared(v, "prizes", "", func() (prizesView, error) {
		model := prizesView{frame: v.frame("prizes", v.say.Key("paper.awards")), Prizes: presentPrizes(v.public, v.results().Prizes)}
		for _, scores := range v.public.AllScores(v.results()) {
			model.Scores = append(model.Scores, scoresView{scores.Name, scores.About, newPhoneTable(scores.Table, "/players/")})
		}
		return model, nil
	})
}

// ceremony is the prize just revealed, and the few before it.
type ceremony struct {
	Latest  view.Prize
	Earlier []view.Prize
}

func (model *displayView) addCeremony(r *view.Presenter, results judged.Results) {
	const roomForEarlier = 8
	model.Heading = r.Printer().Key("prizes.closing")
	revealed := presentPrizes(r, results.Revealed())
	if len(revealed) == 0 {
		model.Notice = r.Printer().Key("web.prizes.none")
		return
	}
	model.Ceremony = &ceremony{revealed[0], revealed[1:min(len(revealed), 1+roomForEarlier)]}
}
