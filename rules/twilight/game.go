// Package twilight is Twilight Struggle, the board game by Ananda Gupta and Jason Matthews (GMT
// Games), as a tournament records it. docs/manual/twilight-struggle.md gives the fields and the rulings.
package twilight

import (
	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/terms"
	"arbitro/rules"
)

// mostInfluence is more than anyone gives or bids for a side.
const mostInfluence = 20

// Game describes Twilight Struggle.
func Game() rules.Game {
	return rules.Game{
		ID:       terms.GameID,
		Name:     msg.Raw(terms.Title),
		Credit:   msg.Key("twilight.credit"),
		Factions: []rules.Faction{board.US.Faction(), board.USSR.Faction()},
		Settings: rules.Settings{
			{Key: terms.Handicap, Kind: rules.Number, Default: "2", Max: mostInfluence},
			rules.ChoiceSetting(terms.Bidding, "off", "on"),
			rules.ChoiceSetting(terms.OptionalCards, "yes", "no"),
			rules.ChoiceSetting(terms.ChinaCardVP, "1", "0.5"),
		},
		Defaults:      rules.Values{"round_minutes": "180", "bands": "0:1-1,1:2-0", "tiebreaks": "opponents,head_to_head,wins"},
		WinsByFaction: true,
		Configure:     configure,
	}
}

// game is the rules as one event plays them.
type game struct {
	handicap      int
	bidding       bool
	optionalCards bool
	chinaCardVP   string
}

var _ interface {
	rules.Rules
	rules.Bidding
	rules.Documented
	rules.Typical
} = game{}

func configure(c rules.Config) (rules.Rules, error) {
	return game{
		handicap:      c.Values.Number(terms.Handicap),
		bidding:       c.Values[terms.Bidding] == "on",
		optionalCards: c.Values[terms.OptionalCards] == "yes",
		chinaCardVP:   c.Values[terms.ChinaCardVP],
	}, nil
}

func (g game) BidsForFactions() bool { return g.bidding }

// setUp says what this event changes in the game's set-up.
func (g game) setUp() msg.Text {
	sides, cards := msg.Key("twilight.setup.handicap").Count(g.handicap), msg.Key("twilight.setup.cards_out")
	switch {
	case g.bidding:
		sides = msg.Key("twilight.setup.bidding")
	case g.handicap == 0:
		sides = msg.Key("twilight.setup.even")
	}
	if g.optionalCards {
		cards = msg.Key("twilight.setup.cards_in")
	}
	return msg.Key("twilight.setup").With("Sides", sides).With("Cards", cards)
}
