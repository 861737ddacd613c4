package tournament

import (
	"slices"

	"arbitro/rules"
)

func (s Settings) annulsLeavers() bool { return s.Values[keyEarlyLeavers] == "annul" }

// earlyLeavers lists those whose games count for nobody: under that setting, whoever dropped out of a
// round robin with less than half of their games played. A disqualified player's games always count.
func (e *Event) earlyLeavers() (leavers []PlayerID) {
	schedule, scheduled := e.format().(scheduler)
	if !scheduled || !e.settings.annulsLeavers() {
		return nil
	}
	played := map[PlayerID]int{}
	for _, g := range e.state.Games {
		if g.Slot == 0 && g.Finished() && g.Answers[rules.FieldForfeit] == "" {
			played[g.Seats[rules.A].Player]++
			played[g.Seats[rules.B].Player]++
		}
	}
	for _, p := range e.state.Players {
		if !p.Dropped || p.Disqualified || p.CutSeed > 0 || (p.Slot == 0 && !e.hasBeenInARound(p.ID)) {
			continue
		}
		if games, _ := schedule.due(p); 2*played[p.ID] < games {
			leavers = append(leavers, p.ID)
		}
	}
	return leavers
}

// annul takes out of a ledger the early leavers' games and the byes in their place, and returns who they are.
func (e *Event) annul(l *ledger) []PlayerID {
	leavers := e.earlyLeavers()
	if len(leavers) == 0 {
		return nil
	}
	for i, p := range e.state.Players {
		_, ownByes := e.format().(scheduler).due(p)
		l.lines[i] = slices.DeleteFunc(l.lines[i], func(line Line) bool {
			void := slices.Contains(leavers, p.ID) || slices.Contains(leavers, line.Opponent)
			if bye, had := find(e.state.Byes, Bye{Round: line.Round, Player: p.ID}.Key()); had && !void {
				void = slices.Contains(leavers, e.format().scheduledOpponent(line.Round, p.ID))
				// Rounds that were paired elsewhere do not say whose place a bye took. A player keeps as
				// many as the size of the field gives.
				if p.Slot == 0 && !bye.Awarded {
					ownByes--
					void = ownByes < 0
				}
			}
			if void {
				l.points[i] -= line.Points
			}
			return void
		})
	}
	return leavers
}

// due implements scheduler.
func (r roundRobin) due(Player) (games, byes int) {
	field := r.circle().taken()
	if field == 0 {
		field = len(r.members()) + r.leavers()
	}
	return r.legs * (field - 1), r.legs * (field % 2)
}

// taken counts the places that have a player.
func (c circle) taken() (count int) {
	for _, id := range c {
		if id != 0 {
			count++
		}
	}
	return count
}
