package twilight

import (
	"math/rand/v2"
	"strconv"

	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/terms"
	"arbitro/rules"
)

// span is the whole numbers from one to another.
type span struct{ least, most int }

func (s span) draw(rng *rand.Rand) string { return strconv.Itoa(s.least + rng.IntN(s.most-s.least+1)) }

// courses are ways for a game to go. The shares are invented, and add up to 100.
var courses = []struct {
	share      int
	ending     string
	turn, lead span
}{
	{30, terms.TwentyVP, span{3, 10}, span{20, 23}},
	{20, terms.FinalScoring, span{10, 10}, span{1, 28}},
	{12, terms.NuclearWar, span{2, 9}, span{-8, 10}},
	{12, terms.Concession, span{4, 9}, span{6, 18}},
	{10, terms.Wargames, span{8, 10}, span{1, 9}},
	{7, terms.Adjudicated, span{7, 9}, span{1, 18}},
	{4, terms.EuropeControl, span{3, 9}, span{-4, 14}},
	{2, terms.HeldCard, span{1, 7}, span{-6, 6}},
	{2, terms.OutOfTime, span{7, 10}, span{-6, 6}},
	{1, terms.MissileCrisis, span{4, 9}, span{-6, 6}},
}

func (g game) TypicalResult(m rules.Match, rng *rand.Rand) rules.Answers {
	const drawsOneIn = 12 // of the games that go to final scoring
	seat := func() string { return string(rules.Seats()[rng.IntN(2)].Who()) }
	course, lot := courses[0], rng.IntN(100)
	for _, course = range courses {
		lot -= course.share
		if lot < 0 {
			break
		}
	}
	answers := rules.Answers{terms.Winner: seat(), terms.Ending: course.ending, terms.Turn: course.turn.draw(rng), terms.Lead: course.lead.draw(rng)}
	if course.turn.least == board.LastTurn && !m.Knockout && rng.IntN(drawsOneIn) == 0 {
		answers[terms.Winner] = terms.Draw
		delete(answers, terms.Lead)
	}
	if g.bidding {
		answers[terms.PlayedUS], answers[terms.Bid] = seat(), span{1, 4}.draw(rng)
	}
	return answers
}
