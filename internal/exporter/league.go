package exporter

import (
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/view"
	"arbitro/tournament"
)

const leagueHeadings = "game_number date due player_a player_b vp_a vp_b"

// leagueRows lists a league's games by number, each with its dates in the place of a round and a table.
func leagueRows(event *tournament.Event) (rows []map[string]cell) {
	league, is := event.League()
	if !is {
		return nil
	}
	for _, g := range league.Games() {
		rows = append(rows, leagueRow(event, league, g))
	}
	return rows
}

func leagueRow(event *tournament.Event, league tournament.League, g tournament.Game) map[string]cell {
	row, dates := gameRow(event, g), league.Dates(g)
	delete(row, listfile.Round)
	delete(row, listfile.Table)
	row[listfile.GameNumber], row[listfile.Date], row[listfile.Due] = figure(g.Table), text(dates.Played), text(dates.Due)
	return row
}

// awaitedGames lists the games that a league has still to play, to be filled in and imported as results.
func awaitedGames(event *tournament.Event, all view.Round) table {
	league, _ := event.League()
	var rows []map[string]cell
	for _, g := range all.Games {
		if league.Awaits(g.Game) {
			rows = append(rows, leagueRow(event, league, g.Game))
		}
	}
	t := gridOf(rows, strings.Fields(leagueHeadings))
	t.document = all
	return t
}
