// Package generic is any two-player game whose table reports two scores.
package generic

import (
	"arbitro/internal/msg"
	"arbitro/rules"
)

// Some games end below zero.
const leastScore = -99_999

// Game describes the generic game.
func Game() rules.Game {
	return rules.Game{
		ID:        "generic",
		Name:      msg.Key("generic.name"),
		Configure: func(rules.Config) (rules.Rules, error) { return rules.TotalsOnly{Least: leastScore}, nil },
	}
}
