package twilight

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/terms"
	"arbitro/rules"
)

// drawable are the endings that compare the two scores, and so can find them level.
var drawable = []string{terms.FinalScoring, terms.Wargames, terms.Adjudicated}

// sheet is a result's answers, read.
type sheet struct {
	winner rules.Who // Both for a draw
	ending string
	turn   int // 0 if it is not given
	lead   int
	led    bool // the lead is given, or follows from the ending
}

func read(answers rules.Answers) sheet {
	s := sheet{
		winner: answers.Who(terms.Winner), ending: answers[terms.Ending], turn: answers.Number(terms.Turn, 0),
		lead: answers.Number(terms.Lead, 0), led: answers[terms.Lead] != "",
	}
	if s.winner == terms.Draw {
		s.winner = rules.Both
	}
	if s.ending == terms.FinalScoring && s.turn == 0 {
		s.turn = board.LastTurn
	}
	if s.ending == terms.TwentyVP && s.winner != rules.Both && !s.led {
		s.lead, s.led = board.WinningVP, true
	}
	return s
}

// Score gives the lead on the track to whoever had it. That may be the loser, as after a nuclear war.
func (game) Score(_ rules.Match, answers rules.Answers) (rules.Score, []rules.Problem) {
	s := read(answers)
	score := rules.Score{Named: s.winner, Turn: s.turn, Doubts: s.doubts()}
	if s.ending != "" {
		score.Remark = endingName(s.ending)
	}
	if leader, won := s.winner.Seat(); won && s.lead != 0 {
		if s.lead < 0 {
			leader = leader.Other()
		}
		score.Lines[leader] = rules.Lines{{Text: msg.Key("twilight.line.lead"), VP: max(s.lead, -s.lead)}}
	}
	if us, said := answers.Who(terms.PlayedUS).Seat(); said {
		score.Factions[us], score.Factions[us.Other()] = board.US.Faction(), board.USSR.Faction()
	}
	return score, s.problems()
}

func (s sheet) problems() (problems []rules.Problem) {
	add := func(field rules.FieldID, text msg.Text) {
		problems = append(problems, rules.Problem{Field: field, Text: text})
	}
	if s.winner == rules.Both && s.ending != "" && !slices.Contains(drawable, s.ending) {
		add(terms.Ending, msg.Key("twilight.problem.draw").With("Ending", endingName(s.ending)))
	}
	switch {
	case s.turn == 0:
	case s.ending == terms.FinalScoring && s.turn != board.LastTurn:
		add(terms.Turn, msg.Key("twilight.problem.final_turn"))
	case s.ending == terms.Wargames && s.turn < board.FirstLateWar:
		add(terms.Turn, msg.Key("twilight.problem.wargames_turn"))
	}
	if s.winner == rules.Both && s.lead != 0 {
		add(terms.Lead, msg.Key("twilight.problem.draw_lead"))
	}
	return problems
}

// doubts questions a lead that does not go with the ending. The winner is still the one named.
func (s sheet) doubts() []msg.Text {
	_, won := s.winner.Seat()
	switch {
	case !won || !s.led:
	case s.ending == terms.TwentyVP && s.lead < board.WinningVP:
		return []msg.Text{msg.Key("twilight.doubt.twenty").Int("Lead", s.lead)}
	case (s.ending == terms.FinalScoring || s.ending == terms.Wargames) && s.lead <= 0:
		return []msg.Text{msg.Key("twilight.doubt.behind").Int("Lead", s.lead)}
	}
	return nil
}
