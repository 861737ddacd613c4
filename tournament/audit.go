package tournament

import (
	"slices"

	"arbitro/rules"
)

// Audit is what one change in an event's history did to the draw.
type Audit struct {
	Rounds, Layouts int   // how many of each it drew, and were drawn again alike
	WrongRound      int   // a round that it stored as drawn, but that the seed does not give
	WrongTables     []int // likewise for layouts
	OtherMethod     bool  // it drew by a later release's method, which this one cannot replay
	ByHand          bool  // it changed who plays whom, or where, or on what
}

// AuditChange replays the draws that one change made, from the event as it stood at that moment.
func AuditChange(game rules.Game, before, after State) (a Audit, err error) {
	if SameDraw(before, after) {
		return a, nil
	}
	e, err := Restore(game, after)
	if err != nil {
		return a, err
	}
	if e.isLeague() {
		a.auditLeague(e, before)
		return a, nil
	}
	sameRounds := slices.Equal(before.Rounds, after.Rounds)
	if last := len(after.Rounds); !sameRounds && last > 0 && last >= len(before.Rounds) && after.Rounds[last-1].Method != 0 {
		a.auditRound(e, after.Rounds[last-1])
	} else if !samePairing(before, after) && (!e.hasTeams() || !e.Teams().onlyGotBoards(before)) {
		a.ByHand = true
	}
	if f := e.floor(); f.terrain != nil {
		a.auditLayouts(f, before)
	}
	return a, nil
}

// SameDraw reports whether a change left all that is drawn as it was. The states need hold only the
// records that it touched.
func SameDraw(before, after State) bool {
	return samePairing(before, after) && slices.EqualFunc(before.Setups, after.Setups, Setup.Equal)
}

func samePairing(before, after State) bool { return before.SameRounds(after, keepsTheDraw) }

// SameRounds reports whether two states agree in every list that a round's draw fills. Games are compared
// by a test, since they hold results too.
func (s State) SameRounds(other State, sameGame func(a, b Game) bool) bool {
	return slices.Equal(s.Rounds, other.Rounds) && slices.Equal(s.Byes, other.Byes) &&
		slices.EqualFunc(s.Games, other.Games, sameGame) && slices.EqualFunc(s.Matches, other.Matches, TeamMatch.Equal)
}

// keepsTheDraw reports whether a game is still as it was drawn. What was left to the table, such as
// factions that are bid for, comes and goes with its result.
func keepsTheDraw(was, is Game) bool {
	for s, seat := range is.Seats {
		if was.Seats[s].Faction == "" || seat.Faction == "" {
			was.Seats[s].Faction = seat.Faction
		}
	}
	sameAttacker := was.Attacker == is.Attacker || was.Attacker == rules.Nobody || is.Attacker == rules.Nobody
	return was.Key() == is.Key() && was.Seats == is.Seats && sameAttacker
}

func (a *Audit) auditRound(e *Event, round Round) {
	a.ByHand = round.Redraws > 0
	if round.Method > roundMethod {
		a.OtherMethod = true
		return
	}
	replay := e.Clone()
	replay.forgetLastRound()
	if replay.pair(round) == nil && replay.sameRound(e, round.Number) {
		a.Rounds++
	} else {
		a.WrongRound = round.Number
	}
}

// sameRound reports whether two events have one round alike in every respect.
func (e *Event) sameRound(other *Event, round int) bool {
	return e.drawnIn(round).SameRounds(other.drawnIn(round), Game.Equal)
}

// drawnIn returns a state with only the records that one round's draw made.
func (e *Event) drawnIn(round int) State {
	return State{Games: e.Games(round), Byes: e.Byes(round), Matches: within(e.state.Matches, round)}
}
