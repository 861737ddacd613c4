package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// TieBreak is a way to order players who have the same points. Its value is as the setting
// "tiebreaks" has it.
type TieBreak string

// The tie-breaks.
const (
	byOpponents         TieBreak = "opponents"
	byOpponentsNet      TieBreak = "opponents_net"
	byOpponentsCut      TieBreak = "opponents_cut"
	byOpponentsMean     TieBreak = "opponents_mean"
	byOpponentsExtended TieBreak = "opponents_extended"
	byVPDiff            TieBreak = "vp_diff"
	byVPFor             TieBreak = "vp_for"
	byWins              TieBreak = "wins"
	byHeadToHead        TieBreak = "head_to_head"
)

// Name returns what the tie-break is called.
func (t TieBreak) Name() msg.Text { return msg.Key("tiebreak." + string(t)) }

// IsMean reports whether the tie-break is the mean of its parts, and not their sum.
func (t TieBreak) IsMean() bool { return t == byOpponentsMean || t == byOpponentsExtended }

func tieBreaksSetting() rules.Setting {
	s := rules.Setting{Key: "tiebreaks", Kind: rules.ListOf, Default: "opponents_net,vp_diff,vp_for"}
	for _, t := range []TieBreak{byOpponents, byOpponentsNet, byOpponentsCut, byOpponentsMean, byOpponentsExtended, byVPDiff, byVPFor, byWins, byHeadToHead} {
		s.Choices = append(s.Choices, rules.Choice{ID: string(t), Label: t.Name()})
	}
	return s
}

// Part is what one round adds to a tie-break.
type Part struct {
	Round   int
	Value   Figure
	LeftOut bool // the smallest part, where the tie-break drops it
}

// tally works out tie-breaks. A figure is always made from the parts that explain it.
type tally struct {
	*ledger
	means map[PlayerID]Figure // byOpponentsMean, which byOpponentsExtended needs many times over
}

// figure returns a player's tie-break. For byHeadToHead, rivals are the players still tied, or nil if
// they have not all met.
func (t *tally) figure(kind TieBreak, id PlayerID, rivals []PlayerID) Figure {
	var room [8]Part
	var sum Figure
	parts := t.appendParts(room[:0], kind, id, rivals)
	for _, part := range parts {
		if !part.LeftOut {
			sum = sum.plus(part.Value)
		}
	}
	if kind.IsMean() {
		return sum.over(len(parts))
	}
	return sum
}

func (t *tally) appendParts(parts []Part, kind TieBreak, id PlayerID, rivals []PlayerID) []Part {
	for _, line := range t.linesOf(id) {
		if value, counts := t.part(kind, line, rivals); counts {
			parts = append(parts, Part{Round: line.Round, Value: value})
		}
	}
	if kind == byOpponentsCut && len(parts) > 0 {
		least := 0
		for i, part := range parts {
			if part.Value.Compare(parts[least].Value) < 0 {
				least = i
			}
		}
		parts[least].LeftOut = true
	}
	return parts
}

func (t *tally) part(kind TieBreak, line Line, rivals []PlayerID) (value Figure, counts bool) {
	switch {
	case line.Verdict == NoShow:
		return Figure{}, false
	case kind == byVPDiff:
		return whole(line.VP - line.OpponentVP), true
	case kind == byVPFor:
		return whole(line.VP), true
	case line.free():
		return Figure{}, kind == byOpponents || kind == byOpponentsNet || kind == byOpponentsCut
	}
	switch kind {
	case byOpponentsNet:
		return whole(t.pointsOf(line.Opponent) - line.conceded), true
	case byOpponentsMean:
		return whole(t.pointsOf(line.Opponent)).over(t.roundsTakenPartIn(line.Opponent)), true
	case byOpponentsExtended:
		return t.mean(line.Opponent), true
	case byWins:
		return whole(1), line.Verdict == Win
	case byHeadToHead:
		return whole(line.Points), slices.Contains(rivals, line.Opponent)
	default:
		return whole(t.pointsOf(line.Opponent)), true
	}
}

func (t *tally) roundsTakenPartIn(id PlayerID) int {
	rounds := 0
	for _, line := range t.linesOf(id) {
		if line.Verdict != NoShow {
			rounds++
		}
	}
	return rounds
}

func (t *tally) mean(id PlayerID) Figure {
	mean, known := t.means[id]
	if !known {
		mean = t.figure(byOpponentsMean, id, nil)
		t.means[id] = mean
	}
	return mean
}

// findRivals tells each of a group of tied players who the others are, if all of them have met.
func (t *tally) findRivals(tied []Standing) {
	var ids []PlayerID
	for _, row := range tied {
		for _, other := range ids {
			if _, met := t.meeting(row.Player, other); !met {
				return
			}
		}
		ids = append(ids, row.Player)
	}
	for i := range tied {
		tied[i].rivals = ids
	}
}
