package view

import (
	"arbitro/rules"
	"arbitro/tournament"
)

// TableOf shows the table of a game. It has only its scenario if the game was imported, or the table has
// been laid again since.
func (r *Presenter) TableOf(g tournament.Game) Table {
	if table := r.Table(g.Round, g.Table); table.Scenario == g.Scenario {
		return table
	}
	return r.TableWith(g.Table, rules.Layout{Scenario: g.Scenario})
}
