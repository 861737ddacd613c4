package view

import (
	"slices"

	"arbitro/internal/judged"
	"arbitro/internal/msg"
)

// Prize is a prize and whoever wins it as things stand.
type Prize struct {
	Title    string   `json:"title"`
	Rule     string   `json:"rule"`
	Winners  []string `json:"winners"`
	Named    bool     `json:"named"`
	Secret   bool     `json:"secret"`
	Revealed bool     `json:"revealed"`

	Place    int    `json:"-"` // in the standings, if it is for one
	Names    string `json:"-"` // the winners in one line
	Detail   string `json:"-"` // a lone winner's club, or a team's players
	Remark   string `json:"-"` // "Shared", "Passed down"
	Exposure string `json:"-"` // "Secret", "Revealed"
}

// Prizes lists the prizes, the greatest first. With no results, those are just the event's awards.
func (r *Presenter) Prizes(results judged.Results) []Prize {
	prizes := []Prize{}
	for _, p := range results.OrAwards(r.event).Prizes {
		prizes = append(prizes, r.Prize(p))
	}
	return prizes
}

// WonPrizes is Prizes without those that have no winner to show. Until the event is over, it also leaves
// out those that may still change hands.
func (r *Presenter) WonPrizes(results judged.Results) []Prize {
	over := r.event.Over()
	return slices.DeleteFunc(r.Prizes(results), func(p Prize) bool { return len(p.Winners) == 0 || !over && !p.Named && !p.Revealed })
}

// Prize shows one prize.
func (r *Presenter) Prize(p judged.Prize) Prize {
	out := Prize{Title: p.Title, Place: p.Place, Rule: r.say.Text(p.Rule), Winners: []string{}, Named: p.Named, Secret: p.Secret, Revealed: p.Turn > 0}
	for _, w := range p.Winners {
		out.Winners = append(out.Winners, w.Name)
	}
	out.Names = r.say.Text(judged.Names(p.Winners))
	if len(p.Winners) == 1 {
		out.Detail = p.Winners[0].Detail
	}
	switch {
	case len(p.Winners) > 1:
		out.Remark = r.say.Key("prize.shared")
	case p.PassedDown:
		out.Remark = r.say.Key("prize.passed_down")
	case p.Named:
		out.Remark = r.say.Key("prize.named")
	}
	if out.Revealed {
		out.Exposure = r.say.Key("prize.revealed")
	} else if out.Secret {
		out.Exposure = r.say.Key("prize.secret")
	}
	return out
}

// PodiumStep is one place on the podium.
type PodiumStep struct {
	Place   int
	Winners []judged.Winner // in order of name, and no more than a step has room for
	Note    string          // how many more share it, and the points
}

// Podium lists the steps that have somebody on them, as they stand from the left: 2, 1, 3.
func (r *Presenter) Podium() (steps []PodiumStep) {
	const most = 3
	collator := r.Collator()
	for _, step := range judged.Podium(r.event) {
		slices.SortFunc(step.Winners, func(a, b judged.Winner) int { return collator.CompareString(a.Name, b.Name) })
		var notes []string
		if more := len(step.Winners) - most; more > 0 {
			notes = append(notes, r.say.Text(msg.Key("list.more").Count(more)))
		}
		if r.event.CutSize() == 0 { // after a cut, points do not explain the order
			notes = append(notes, r.say.Text(msg.Key("paper.points").Count(step.Points)))
		}
		at := len(steps)
		if step.Place == 2 {
			at = 0
		}
		steps = slices.Insert(steps, at, PodiumStep{step.Place, step.Winners[:min(most, len(step.Winners))], Join(notes...)})
	}
	return steps
}
