package rules

import (
	"math/rand/v2"
	"slices"

	"arbitro/internal/msg"
)

// Terrain is a game with scenarios whose tables are set up beforehand.
type Terrain interface {
	// Lay draws a legal and fair layout. The same random stream always gives the same one.
	Lay(Order, *rand.Rand) (Layout, error)
	// Plan adds what a drawing of the layout needs.
	Plan(Layout) Plan
	// Review measures a layout against the rules.
	Review(Layout) Review
	// Kinds lists the kinds of piece, with the organiser's sizes and stock.
	Kinds() []Kind
	// Inventory returns the settings under which Kinds would give these sizes and this stock. Kinds
	// that the game does not have are passed over.
	Inventory([]Kind) Values
}

// Order asks for one table's layout.
type Order struct {
	Scenario   ScenarioID
	Deployment Deployment
	Turned     bool // see Plan.Turn
	Inland     bool // the scenario's own pieces keep clear of the table's edges, wherever they can
	// Allowance is the most ordinary pieces of a kind that the table may take from the stock. A kind
	// that is not listed has no limit.
	Allowance map[KindID]int
}

// Layout is one table, ready to be played on.
type Layout struct {
	Scenario   ScenarioID
	Deployment Deployment
	Pieces     []Piece // the scenario's objectives are numbered in this order
}

// KindID names a kind of piece: "house", "wood".
type KindID string

// Piece is one piece of terrain.
type Piece struct {
	Kind KindID
	Rect
}

// Rect is an area of the table in centimetres, X from the West edge and Y from the North edge.
type Rect struct {
	X, Y, W, H float64
}

// Kind describes a kind of piece.
type Kind struct {
	ID       KindID
	Name     msg.Text
	W, H     float64 // its size before it is turned
	Ordinary bool    // scenery, and not a scenario's own piece
	Stock    int     // how many the organiser owns, or Plenty
}

// Plenty is the stock of a kind that the organiser has not counted.
const Plenty = -1

// Plan is a layout with all that is drawn around it.
type Plan struct {
	W, H   float64 // the table's size
	Zones  []Zone
	Pieces []Placed // in the layout's order

	// Placing is the rule for the scenario's own pieces, which are of the kind Own. Within is the ground
	// that it leaves them, unless that is the whole table.
	Placing []msg.Text
	Own     KindID
	Within  Rect

	// Turn names the action that lays the scenario the other way for the same deployment, such as
	// turning its river. It is empty if there is no other way.
	Turn   msg.Text
	Turned bool
}

// Zone is where one side deploys.
type Zone struct {
	Side Side
	Rect
}

// Placed is a piece on a plan.
type Placed struct {
	Piece
	Name      msg.Text
	Objective int // its number on the score sheet, or 0 if it is no objective
}

// Review is the verdict on a layout.
type Review struct {
	Breaches []Breach  // none in a legal layout
	Balance  []Measure // how evenly it treats the two sides
}

// Fair reports whether neither side is favoured in any respect.
func (r Review) Fair() bool {
	return !slices.ContainsFunc(r.Balance, func(m Measure) bool { return !m.Fair })
}

// Breach is a broken rule.
type Breach struct {
	Text   msg.Text // the rule, and the measure that breaks it
	Pieces []int    // the pieces concerned, as indexes into the layout
	Gap    *Gap     // the distance that is too short, if the rule is about one
}

// Gap is a distance on the table, and the two points between which it is measured.
type Gap struct {
	X1, Y1, X2, Y2 float64
	Cm             float64
}

// Measure compares the two sides in one respect, such as the cover within their reach.
type Measure struct {
	Name   msg.Text // with its unit
	Sides  [2]Side
	Values [2]float64
	Fair   bool
}
