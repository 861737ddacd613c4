package view

import (
	"strings"

	"arbitro/internal/allowed"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// StepKind is one of the steps that take an event from its first round to its end.
type StepKind string

// The steps.
const (
	StepPair   StepKind = "pair" // the next round, which may be the first of the cut
	StepPrint  StepKind = "print"
	StepBoards StepKind = "boards" // those that the captains have yet to set
	StepFinish StepKind = "finish"
)

// Permission says whether something can be done now, and if not then why.
type Permission struct {
	Allowed bool   `json:"allowed"`
	Reason  string `json:"reason,omitempty"`
}

// Step is what the organiser does next.
type Step struct {
	Kind  StepKind `json:"step"`
	Label string   `json:"label"`
	Permission
}

// Action is something else that can be done to the event or its latest round.
type Action struct {
	ID    string `json:"action"`
	Label string `json:"label"`
	Permission
}

// Status is where an event stands.
type Status struct {
	Round      int      `json:"round"`
	Rounds     int      `json:"rounds"` // as planned, with those of the cut
	OpenTables []int    `json:"open_tables"`
	Absent     []string `json:"absent"` // those who hold up round 1, since they have not checked in
	Next       Step     `json:"next"`
	Actions    []Action `json:"actions"`
}

// Status shows where the event stands. It does not know what was printed, so that is never the next step.
func (r *Presenter) Status() Status {
	e, round := r.event, r.event.LastRound()
	action := func(id string, label msg.Text, refusal error) Action {
		return Action{id, strings.TrimSuffix(r.say.Text(label), "…"), r.permission(refusal)}
	}
	status := Status{
		Round: round, Rounds: e.PlannedRounds(), OpenTables: append([]int{}, e.OpenTables(round)...), Absent: []string{},
		Next: r.NextStep(round),
		Actions: []Action{
			action("rearrange", msg.Key("allowed.rearrange"), allowed.Rearrange(e, round)),
			action("redraw", msg.Key("day.redraw"), allowed.ReplaceRound(e, round)),
			action("remove_round", msg.Key("day.remove_round"), allowed.ReplaceRound(e, round)),
			action("add_round", msg.Key("day.add_round"), allowed.AddRound(e)),
			action("sit_out", msg.Key("allowed.sit_out"), allowed.GrantLeave(e)),
			action("cut", msg.Key("day.cut"), allowed.Cut(e)),
		},
	}
	for _, p := range e.Absent() {
		status.Absent = append(status.Absent, p.Name)
	}
	return status
}

// NextStep works out what comes next, given the latest round whose paper has been printed.
func (r *Presenter) NextStep(printed int) Step {
	if league, is := r.event.League(); is {
		return r.leagueStep(league)
	}
	e, round := r.event, r.event.LastRound()
	step := func(kind StepKind, label msg.Text, refusal error) Step {
		return Step{kind, r.say.Text(label), r.permission(refusal)}
	}
	switch games, awaiting := len(e.Games(round)), len(e.Teams().Awaiting(round)); {
	case games+awaiting > 0 && len(e.OpenTables(round)) == games && printed != round:
		return step(StepPrint, msg.Key("step.print"), nil)
	case awaiting > 0:
		return step(StepBoards, msg.Key("teams.set_boards"), nil)
	case e.Over():
		return step(StepFinish, msg.Key("step.finish"), nil)
	case round > 0 && round >= e.PlannedRounds():
		return step(StepFinish, msg.Key("step.finish"), e.CanPair()) // which names the missing results
	case e.NextStage() == tournament.Main:
		return step(StepPair, msg.Key("step.pair").Int("Round", round+1), e.CanPair())
	case e.CutSize() == 0:
		return step(StepPair, msg.Key("step.cut").Count(e.Settings().Cut), e.CanPair())
	}
	return step(StepPair, msg.Key("step.pair_stage").Str("Stage", r.RoundTitle(round+1)), e.CanPair())
}

func (r *Presenter) permission(refusal error) Permission {
	if refusal == nil {
		return Permission{Allowed: true}
	}
	return Permission{Reason: r.say.Text(msg.TextOf(refusal))}
}
