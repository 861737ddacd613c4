package tournament

import (
	"slices"

	"arbitro/internal/ranking"
	"arbitro/rules"
)

// placing is the players in order after some main rounds, in the terms of package ranking: an
// entrant is a place in the roster.
type placing struct {
	*ledger
	field *ranking.Field
	rows  ranking.Rows // the disqualified are still among them, since the others' tie-breaks need them

	measures [][]Measure  // by entrant, in a format that has any
	byGroup  ranking.Rows // each group's rows in turn, if there are groups
	annulled []PlayerID

	forfeitsMeet bool // a forfeit counts head to head
	counters     []rules.Counter
}

// place ranks the players after the finished games of the main rounds up to and including one.
// The method is that of the draw that asks, since a replay must see the order that the draw saw.
func (e *Event) place(through, method int) placing {
	if e.matches != nil {
		return e.matches.place(e, through)
	}
	p := placing{ledger: e.ledger(through), forfeitsMeet: method > 1 && e.format().allMeetAll(), counters: rules.CountersOf(e.rules)}
	p.annulled = e.annul(p.ledger)
	entrants := p.entrants()
	if p.forfeitsMeet {
		e.nameAbsentOpponents(p.ledger, entrants)
	}
	p.field = ranking.NewField(entrants)

	ranked := make([]int, 0, len(entrants))
	for i, player := range e.state.Players {
		if !player.StandIn && !player.Waiting && (method == 1 || !e.neverCame(player, p.ledger)) && !slices.Contains(p.annulled, player.ID) {
			ranked = append(ranked, i)
		}
	}
	criteria := []ranking.Criterion{ranking.Points()}
	for _, kind := range e.settings.TieBreaks {
		c, _ := p.criterion(kind) // the setting has been checked
		criteria = append(criteria, c)
	}
	if f, ranks := e.format().(ranker); ranks {
		f.rank(&p, ranked, criteria, min(through, e.mainRounds()))
		return p
	}
	p.rows = p.field.Rank(ranked, criteria)
	e.applyPlayoffs(p.rows, min(through, e.mainRounds()))
	return p
}

func (p placing) criterion(kind TieBreak) (ranking.Criterion, bool) {
	if kind == byHeadToHead {
		return ranking.HeadToHead(p.forfeitsMeet), true
	}
	if c, own := counterCriterion(p.counters, kind); own {
		return c, true
	}
	return kind.criterion()
}

// playerOf returns the player in a row of a placing.
func (e *Event) playerOf(row ranking.Row) *Player { return &e.state.Players[row.Entrant] }

// neverCame reports whether a player has dropped with no game played, no bye and no bonus.
func (e *Event) neverCame(p Player, l *ledger) bool {
	return p.Dropped && p.CutSeed == 0 &&
		!slices.ContainsFunc(l.linesOf(p.ID), func(line Line) bool { return line.Verdict != NoShow }) &&
		!slices.ContainsFunc(e.state.Adjustments, func(a Adjustment) bool { return a.Player == p.ID && a.Points > 0 }) &&
		!e.playedInCut(p.ID)
}

// playedInCut finds a team's reserve too, who has no seed of their own.
func (e *Event) playedInCut(id PlayerID) bool {
	for round := e.mainRounds() + 1; round <= e.LastRound(); round++ {
		g, _ := e.GameOf(round, id)
		if seat, in := g.SeatOf(id); in && g.Finished() && !g.Answers.Who(rules.FieldForfeit).Includes(seat) {
			return true
		}
	}
	return false
}

// entrants puts the ledger into the terms of package ranking.
func (l *ledger) entrants() []ranking.Entrant {
	count := 0
	for _, lines := range l.lines {
		count += len(lines)
	}
	entrants, room := make([]ranking.Entrant, len(l.lines)), make([]ranking.Encounter, count)
	for i, lines := range l.lines {
		entrants[i] = ranking.Entrant{Encounters: room[:len(lines)], Bonus: l.points[i]}
		for n := range lines {
			room[n] = l.encounter(&lines[n])
			entrants[i].Bonus -= lines[n].Points
		}
		room = room[len(lines):]
	}
	return entrants
}

func (l *ledger) encounter(line *Line) ranking.Encounter {
	e := ranking.Encounter{
		Round: line.Round, Won: line.Verdict == Win, Opponent: ranking.Nobody,
		Points: line.Points, OpponentPoints: line.conceded, Score: line.VP, OpponentScore: line.OpponentVP, Counts: line.counted(),
	}
	if line.Opponent != 0 {
		e.Opponent = l.index[line.Opponent]
	}
	switch {
	case line.free():
		e.Kind = ranking.Free
	case line.Verdict == NoShow:
		e.Kind = ranking.Missed
	}
	return e
}

// nameAbsentOpponents makes a forfeit of each bye that was had because the opponent on the schedule
// sat the round out or had dropped.
func (e *Event) nameAbsentOpponents(l *ledger, entrants []ranking.Entrant) {
	inRound := func(id PlayerID, round int) bool {
		return slices.ContainsFunc(l.linesOf(id), func(line Line) bool { return line.Round == round }) || e.IsIn(round, id)
	}
	for _, bye := range e.state.Byes {
		absent := e.format().scheduledOpponent(bye.Round, bye.Player)
		if bye.Awarded || absent == 0 || inRound(absent, bye.Round) {
			continue
		}
		encounters := entrants[l.index[bye.Player]].Encounters
		if at := slices.IndexFunc(encounters, func(e ranking.Encounter) bool { return e.Round == bye.Round }); at >= 0 {
			encounters[at].Opponent = l.index[absent]
		}
	}
}
