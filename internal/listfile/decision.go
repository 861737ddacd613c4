package listfile

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// The headings of the rows that follow the games in a list of results, one row for each Decision.
const (
	DecisionKind   = "decision_kind"
	DecisionPlayer = "decision_player"
	DecisionFigure = "decision_figure"
	DecisionReason = "decision_reason"
)

// Kind is a kind of Decision.
type Kind string

// The kinds.
const (
	Adjustment   Kind = "adjustment" // its figure is the points of a bonus or a penalty
	Disqualified Kind = "disqualified"
	Playoff      Kind = "playoff" // its figure is the player's place in it; each 1 begins another
)

// Decision is something that the ranking rests on besides the games.
type Decision struct {
	Line   int // where a list has it
	Kind   Kind
	Player string
	Figure int
	Reason string
}

// Decisions lists those that count in an event's ranking now.
func Decisions(e *tournament.Event) (all []Decision) {
	all = places(e)
	for _, a := range e.State().Adjustments {
		// A roster does not say that somebody who dropped never had a place, and a bonus would rank them.
		if p := e.Player(a.Player); !p.Waiting || !p.Dropped {
			all = append(all, Decision{Kind: Adjustment, Player: p.Name, Figure: a.Points, Reason: a.Reason})
		}
	}
	for _, p := range e.Players() {
		if p.Disqualified {
			all = append(all, Decision{Kind: Disqualified, Player: p.Name})
		}
	}
	for _, order := range playoffs(e) {
		for i, id := range order {
			all = append(all, Decision{Kind: Playoff, Player: e.Player(id).Name, Figure: i + 1})
		}
	}
	return append(all, teamDecisions(e)...)
}

// playoffs lists those that follow the latest main round, and whose players are still equal.
func playoffs(e *tournament.Event) (orders [][]tournament.PlayerID) {
	if len(e.State().Playoffs) == 0 {
		return nil
	}
	replay := beforePlayoffs(e)
	for _, p := range e.State().Playoffs {
		if p.Round == latestMainRound(e) && replay.RecordPlayoff(p.Order) == nil {
			// Whoever is disqualified may have no row to be equal in, once the list is read back.
			orders = append(orders, slices.DeleteFunc(slices.Clone(p.Order), func(id tournament.PlayerID) bool { return e.Player(id).Disqualified }))
		}
	}
	return orders
}

// beforePlayoffs returns a copy of an event in which they can be tried in their turn, since each
// settles a tie that those before it left.
func beforePlayoffs(e *tournament.Event) *tournament.Event {
	state := e.State().Clone()
	state.Playoffs, state.TeamPlayoffs = nil, nil
	replay, _ := tournament.Restore(e.Game(), state) // it was sound with them, and nothing refers to one
	return replay
}

func latestMainRound(e *tournament.Event) int { return min(e.LastRound(), e.PlannedMainRounds()) }

// Decide makes the decisions that an event lacks, once it has the games. It returns how many those were.
func Decide(e *tournament.Event, all []Decision) (made int, err error) {
	d := decider{Event: e, adjustments: slices.Clone(e.State().Adjustments), teamAdjustments: slices.Clone(e.State().TeamAdjustments)}
	var problems msg.Problems
	for len(all) > 0 && !problems.Full() {
		rows := 1
		for (all[0].Kind == Playoff || all[0].Kind == TeamPlayoff) && rows < len(all) && all[rows].Kind == all[0].Kind && all[rows].Figure == rows+1 {
			rows++
		}
		problems.Add(msg.AtLine(all[0].Line, d.decide(all[:rows])))
		all = all[rows:]
	}
	return d.made, problems.Err()
}

type decider struct {
	*tournament.Event
	adjustments     []tournament.Adjustment // those that the event had, and that no row has matched yet
	teamAdjustments []tournament.TeamAdjustment
	made            int
}

// decide takes the rows of one decision, of which only a play-off has several.
func (d *decider) decide(rows []Decision) error {
	if rows[0].Kind == TeamAdjustment || rows[0].Kind == TeamPlayoff {
		return d.decideForTeams(rows)
	}
	ids := make([]tournament.PlayerID, len(rows))
	for i, row := range rows {
		p, err := d.FindPlayer(row.Player)
		if err != nil {
			return err
		}
		ids[i] = p.ID
	}
	switch row := rows[0]; row.Kind {
	case Place:
		return d.place(ids[0], row.Figure)
	case Adjustment:
		return d.adjust(ids[0], row)
	case Disqualified:
		if d.Player(ids[0]).Disqualified {
			return nil
		}
		d.made++
		return d.Disqualify(ids[0], true)
	case Playoff:
		if row.Figure != 1 {
			return msg.Invalid(msg.Key("import.playoff"))
		}
		if slices.ContainsFunc(playoffs(d.Event), func(order []tournament.PlayerID) bool { return slices.Equal(order, ids) }) {
			return nil
		}
		d.made++
		return d.RecordPlayoff(ids)
	default:
		return msg.Invalid(msg.Key("value.choice").Str("Value", string(row.Kind)).With("Choices", msg.AnyOf([]Kind{Adjustment, Disqualified, Playoff})))
	}
}

func (d *decider) adjust(id tournament.PlayerID, row Decision) error {
	same := func(a tournament.Adjustment) bool {
		return a.Player == id && a.Points == row.Figure && tournament.NameKey(a.Reason) == tournament.NameKey(row.Reason)
	}
	if at := slices.IndexFunc(d.adjustments, same); at >= 0 {
		d.adjustments = slices.Delete(d.adjustments, at, at+1)
		return nil
	}
	d.made++
	return d.Adjust(id, row.Figure, row.Reason)
}
