package view

import "arbitro/tournament"

// Campaigns returns every ranked player's rounds, those of the cut included.
func (r *Presenter) Campaigns() map[tournament.PlayerID][]PlayedRound {
	rows := r.standings().Rows
	campaigns := make(map[tournament.PlayerID][]PlayedRound, len(rows))
	for _, row := range rows {
		campaigns[row.Player] = r.playedRounds(row)
	}
	return campaigns
}
