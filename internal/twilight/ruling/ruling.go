// Package ruling prints a referee's decision on a game of Twilight Struggle, for both players to sign.
package ruling

import (
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Sheet is a referee's decision on one game, with all that it was worked out from.
type Sheet struct {
	Event *tournament.Event // nil outside an event
	At    tournament.Game   // the event's game that it is about

	Game, Title msg.Text
	When        msg.Text // how far the game had got; it may be empty
	Parties     [2]msg.Text
	Verdict     msg.Text
	Sums        Figures
	Evidence    []Figures
	Notes       []msg.Text
}

// Figures is a table whose first column names its rows.
type Figures struct {
	Headings []msg.Text
	Rows     []FigureRow
}

// FigureRow has a cell for each heading.
type FigureRow struct {
	Cells  []msg.Text
	Strong bool
}

// Add appends a row.
func (f *Figures) Add(strong bool, cells ...msg.Text) {
	f.Rows = append(f.Rows, FigureRow{cells, strong})
}
