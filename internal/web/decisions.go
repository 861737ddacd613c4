package web

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/rules"
)

// decision is what a referee did to a game, kept for the page that follows it.
type decision struct {
	desk.Receipt
	id      string // a digest of the request, so the same for a second tap
	meeting hall.Meeting
	result  rules.Answers // as it left the game
}

// stands reports whether the game is still as the decision left it.
func (d decision) stands(s *desk.Snapshot) bool {
	g, exists := d.meeting.GameIn(s.Event)
	return exists && maps.Equal(g.Answers, d.result) && len(s.Hall.ClaimOn(s.Event, g).Submissions) == 0
}

// decisions holds the latest few of all the referees.
type decisions struct {
	sync.Mutex
	latest []decision
}

func (all *decisions) add(d decision) {
	const most = 256
	all.Lock()
	defer all.Unlock()
	all.latest = append(all.latest[max(0, len(all.latest)+1-most):], d)
}

// standing returns a decision, unless it is forgotten or its game has changed since.
func (all *decisions) standing(id string, s *desk.Snapshot) (decision, bool) {
	all.Lock()
	defer all.Unlock()
	for _, d := range slices.Backward(all.latest) {
		if d.id == id {
			return d, d.stands(s)
		}
	}
	return decision{}, false
}

// carryOut makes the change that a referee has posted about one game, and returns the page that tells
// of it. A second tap leads to the same page.
func (r *referee) carryOut(meeting hall.Meeting, change func(context.Context) (desk.Receipt, error)) (next string, err error) {
	id := digest([]byte(r.URL.Path + r.PostForm.Encode()))
	err = r.server.change(r.Context(), func(ctx context.Context) error {
		if _, done := r.server.decisions.standing(id, r.desk.Snapshot()); done {
			return nil
		}
		receipt, err := change(ctx)
		if err == nil {
			g, _ := meeting.GameIn(r.desk.Event()) // if it is gone, the decision does not stand
			r.server.decisions.add(decision{receipt, id, meeting, g.Answers})
		}
		return err
	})
	if meeting.Round == r.snapshot.Event.LastRound() {
		return fmt.Sprintf("%s?done=%s", r.Path(), id), err
	}
	return fmt.Sprintf("%s?round=%d&done=%s", r.Path(), meeting.Round, id), err
}
