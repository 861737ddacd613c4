package field

import (
	"math/rand/v2"

	"arbitro/rules"
)

// Lay draws a tournament table, on which a river lies between the armies.
func (g *Ground) Lay(order rules.Order, rng *rand.Rand) (rules.Layout, error) {
	eastWest := g.eastWest(order.Deployment)
	pieces, err := g.ownPieces(eastWest, eastWest, order.Inland, rng)
	if err != nil {
		return rules.Layout{}, err
	}
	l := g.newLandscape(pieces, eastWest, rng)
	l.allowance = order.Allowance
	l.furnish()
	return g.layout(order.Deployment, l.finish()), nil
}

// ownPieces places the scenario's own pieces, after the river if there is one.
func (g *Ground) ownPieces(eastWest, riverNorthSouth, inland bool, rng *rand.Rand) ([]piece, error) {
	pieces := make([]piece, 0, 32)
	if g.Count == 0 {
		return pieces, nil
	}
	river := 0
	if g.hasRiver() && riverNorthSouth {
		river = 1
	}
	s, err := g.sites[river]()
	if err != nil {
		return nil, err
	}
	if g.hasRiver() {
		pieces = append(pieces, piece{River, s.river})
	}
	places := s.place(eastWest, rng)
	if inland {
		places = g.inland[river]().keep(places, eastWest, rng)
	}
	for _, b := range places {
		pieces = append(pieces, piece{g.Kind, b})
	}
	return pieces, nil
}

func (g *Ground) layout(d rules.Deployment, pieces []piece) rules.Layout {
	l := rules.Layout{Scenario: g.Scenario, Deployment: d, Pieces: make([]rules.Piece, len(pieces))}
	for i, p := range pieces {
		l.Pieces[i] = rules.Piece{Kind: p.kind, Rect: p.rect()}
	}
	return l
}
