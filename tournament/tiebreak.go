package tournament

import (
	"arbitro/internal/msg"
	"arbitro/internal/ranking"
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

// tieBreaks says how each is worked out, in the order in which they are offered.
var tieBreaks = []struct {
	id        TieBreak
	criterion ranking.Criterion
}{
	{byOpponents, ranking.Opponents()},
	{byOpponentsNet, ranking.OpponentsNet()},
	{byOpponentsCut, ranking.OpponentsCut()},
	{byOpponentsMean, ranking.OpponentsMean()},
	{byOpponentsExtended, ranking.OpponentsExtended()},
	{byVPDiff, ranking.ScoreDifference()},
	{byVPFor, ranking.Score()},
	{byWins, ranking.Wins()},
	{byHeadToHead, ranking.HeadToHead(false)},
}

func (t TieBreak) criterion() (c ranking.Criterion, known bool) {
	for _, tieBreak := range tieBreaks {
		if tieBreak.id == t {
			return tieBreak.criterion, true
		}
	}
	return c, false
}

// Name returns what the tie-break is called.
func (t TieBreak) Name() msg.Text { return msg.Key("tiebreak." + string(t)) }

// IsMean reports whether the tie-break is the mean of its parts, and not their sum.
func (t TieBreak) IsMean() bool {
	c, _ := t.criterion()
	return c.Mean
}

func tieBreaksSetting() rules.Setting {
	s := rules.Setting{Key: "tiebreaks", Kind: rules.ListOf, Default: "opponents_net,vp_diff,vp_for"}
	for _, t := range tieBreaks {
		s.Choices = append(s.Choices, rules.Choice{ID: string(t.id), Label: t.id.Name()})
	}
	return s
}

// Figure is an exact number: the value of a tie-break.
type Figure struct {
	value ranking.Figure
}

// Compare orders two figures exactly.
func (f Figure) Compare(g Figure) int { return f.value.Compare(g.value) }

// Float returns the nearest float64, for showing.
func (f Figure) Float() float64 { return f.value.Float() }

// Part is what one round adds to a tie-break.
type Part struct {
	Round   int
	Value   Figure
	LeftOut bool // the smallest part, where the tie-break drops it
}
