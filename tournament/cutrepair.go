package tournament

import (
	"slices"

	"arbitro/internal/msg"
)

// CutFault is a knock-out round that no longer follows from the results before it, since one of them
// was corrected. No correction pairs a round again unasked.
type CutFault struct {
	Round int // the first that would now be paired otherwise, or 0 if all is well
	Text  msg.Text
}

// CutFault compares the knock-out rounds with the results that they should follow from.
func (e *Event) CutFault() CutFault {
	if e.CutSize() == 0 {
		return CutFault{}
	}
	if e.hasTeams() {
		return e.Teams().asEvent().CutFault()
	}
	if text := e.seedingFault(); !text.IsZero() {
		return CutFault{e.mainRounds() + 1, text}
	}
	bracket := e.Bracket()
	for r := 1; r < len(bracket) && bracket[r][0].Round <= e.LastRound(); r++ {
		if round := bracket[r][0].Round; !e.follows(bracket[r], bracket[r-1]) {
			return CutFault{round, msg.Key("cut.winner_changed").Int("Round", round)}
		}
	}
	return CutFault{}
}

// seedingFault says how the seeds differ from the standings, if they do.
func (e *Event) seedingFault() msg.Text {
	if slices.ContainsFunc(e.state.Games, func(g Game) bool { return g.Slot == 0 && !g.Finished() }) {
		return msg.Text{} // a result is being typed again
	}
	if f, chooses := e.format().(cutChooser); chooses {
		return f.choiceFault()
	}
	// Seeds that were imported may rest on a draw or a play-off of which the event knows nothing.
	seededHere := e.state.Rounds[e.mainRounds()].Method != 0
	var outsider, previous *Player
	var outsiderPlace int
	var fault msg.Text
	for tied := range e.place(e.mainRounds(), roundMethod).rows.SharedPlaces() {
		above := previous
		for _, row := range tied {
			if p := e.playerOf(row); outsider == nil && p.CutSeed == 0 && p.Active() {
				outsider, outsiderPlace = p, row.Place
			}
		}
		for _, row := range tied {
			p := e.playerOf(row)
			switch {
			case p.CutSeed == 0 || p.Disqualified:
				continue
			case outsider != nil && outsiderPlace < row.Place:
				return msg.Key("cut.outsider_above").Str("Name", outsider.Name).Str("Other", p.Name)
			case outsider != nil && seededHere:
				fault = msg.Key("cut.outsider_level").Str("Name", outsider.Name).Str("Other", p.Name)
			case above != nil && above.CutSeed > p.CutSeed && seededHere && e.CutSize() > 2 && fault.IsZero():
				fault = msg.Key("cut.seeds_changed").Str("Name", above.Name).Str("Other", p.Name)
			}
			if previous == nil || p.CutSeed > previous.CutSeed {
				previous = p
			}
		}
	}
	return fault
}

// follows reports whether a paired round has those who, by the results, came from the round before.
func (e *Event) follows(ties, earlier []Tie) bool {
	for i, tie := range ties {
		from, cameFrom := earlier, Tie.loser
		if !tie.ThirdPlace {
			from, cameFrom = earlier[2*i:], func(t Tie) PlayerID { return t.Winner }
		}
		if e.undecided(from[0]) || e.undecided(from[1]) {
			continue
		}
		due := [2]PlayerID{cameFrom(from[0]), cameFrom(from[1])}
		for s, id := range tie.Players {
			unearned := id != 0 && !slices.Contains(due[:], id)
			leftOut := due[s] != 0 && e.Player(due[s]).Active() && !e.IsIn(tie.Round, due[s])
			if unearned || leftOut {
				return false
			}
		}
	}
	return true
}

// RepairCut takes back the knock-out rounds from the one that CutFault names, with their results, and
// pairs that round again.
func (e *Event) RepairCut() error {
	fault := e.CutFault()
	if fault.Round == 0 {
		return msg.Conflict(msg.Key("cut.sound"))
	}
	for e.LastRound() >= fault.Round {
		if err := e.RemoveRound(); err != nil {
			return err
		}
	}
	return e.pair(Round{Method: roundMethod})
}
