// Package generic is any two-player game whose table reports two scores.
package generic

import (
	"arbitro/internal/msg"
	"arbitro/rules"
)

const leastScore = -99_999

// Game describes the generic game.
func Game() rules.Game {
	return rules.Game{
		ID:        "generic",
		Name:      msg.Key("generic.name"),
		Configure: func(rules.Config) (rules.Rules, error) { return twoScores{}, nil },
	}
}

type twoScores struct{}

func (twoScores) Form(m rules.Match) rules.Form {
	return rules.Form{Sections: []rules.Section{rules.Totals(m, msg.Key("generic.scores"), rules.Required, leastScore)}}
}

func (twoScores) Score(_ rules.Match, answers rules.Answers) (rules.Score, []rules.Problem) {
	return rules.Score{Lines: rules.TotalLines(answers)}, nil
}
