// Package games lists the games that Arbitro runs. It is the only package that imports them.
package games

import (
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/generic"
	"arbitro/rules/twilight"
	"arbitro/rules/ww2"
)

// All lists every game. The first is the default.
func All() []rules.Game {
	return []rules.Game{ww2.Game(), twilight.Game(), generic.Game()}
}

// IDs lists the games' ids.
func IDs() []string {
	var ids []string
	for _, game := range All() {
		ids = append(ids, game.ID)
	}
	return ids
}

// Find returns the game with an id.
func Find(id string) (rules.Game, error) {
	for _, game := range All() {
		if game.ID == id {
			return game, nil
		}
	}
	return rules.Game{}, msg.NotFound(msg.Key("game.unknown").Str("Value", id).With("Choices", msg.AnyOf(IDs())))
}
