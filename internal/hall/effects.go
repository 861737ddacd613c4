package hall

import (
	"maps"
	"slices"

	"arbitro/rules"
	"arbitro/tournament"
)

// Effects is what a change to the event does to the claims that wait, short of deciding them.
type Effects struct {
	Orphaned []Claim // their games are gone
	Turned   []Claim // they were sent for other sides, and no longer wait
	Rescored []Rescored
}

// Rescored is a waiting submission that a change gives another outcome, as a new ruling can.
type Rescored struct {
	Before, After tournament.Game // each with the submission's answers
}

// EffectsOf compares the claims on an event with what a change leaves of them.
func (s *State) EffectsOf(before, after *tournament.Event) (effects Effects) {
	for _, c := range s.Claims(before) {
		g, exists := MeetingOf(before, c.Game).GameIn(after)
		switch {
		case !exists:
			effects.Orphaned = append(effects.Orphaned, c)
		case !maps.Equal(g.Answers, c.Game.Answers): // it is decided
		case slices.ContainsFunc(c.Waiting(), func(s Submission) bool { return !s.fits(after, g) }):
			effects.Turned = append(effects.Turned, c)
		default:
			effects.Rescored = append(effects.Rescored, c.rescored(before, after, g)...)
		}
	}
	return effects
}

func (c Claim) rescored(before, after *tournament.Event, g tournament.Game) (list []Rescored) {
	for _, s := range c.Submissions {
		r := Rescored{c.Game, g}
		r.Before.Answers, r.After.Answers = s.Answers, s.Answers
		if was, is := before.Outcome(r.Before), after.Outcome(r.After); was.VP != is.VP || was.Won != is.Won || ownPointsDiffer(was, is) {
			list = append(list, r)
		}
	}
	return list
}

// ownPointsDiffer compares the points that a game awards itself, which its sheet shows.
func ownPointsDiffer(a, b tournament.Outcome) bool {
	return !slices.EqualFunc(a.Score.Points[:], b.Score.Points[:], func(x, y rules.Lines) bool { return x.VP() == y.VP() })
}

// Revived lists the submissions that wait after a change and did not wait before it.
func (s *State) Revived(before, after *tournament.Event) (revived []Submission) {
	for _, c := range s.Claims(after) {
		g, existed := MeetingOf(after, c.Game).GameIn(before)
		for _, submission := range c.Waiting() {
			if !existed || !submission.waitsOn(before, g) {
				revived = append(revived, submission)
			}
		}
	}
	return revived
}
