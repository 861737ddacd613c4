package exporter

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

func standingsTable(r *view.Presenter, round int) (table, error) {
	standings, err := r.Standings(round)
	t := tableOf(r.StandingsTable(standings))
	t.document = standings
	return t, err
}

// pairingsTable has empty totals, so that it can be filled in and imported as results.
func pairingsTable(r *view.Presenter, number int) (table, error) {
	round, err := r.Round(number)
	t := table{document: round, headings: strings.Fields("round table scenario player_a player_b vp_a vp_b faction_a faction_b side_a side_b")}
	for _, g := range round.Games {
		t.rows = append(t.rows, []cell{
			figure(round.Round), figure(g.Table), text(g.Scenario), text(g.A.Player), text(g.B.Player),
			{},
			{},
			text(g.A.Faction), text(g.B.Faction), text(g.A.Side), text(g.B.Side),
		})
	}
	for _, name := range round.Byes {
		t.rows = append(t.rows, []cell{figure(round.Round), {}, {}, text(name), {}, {}, {}, {}, {}, {}, {}})
	}
	return t, err
}

func rosterTable(r *view.Presenter) table {
	t := table{headings: []string{
		listfile.Name, listfile.Club, listfile.Faction, listfile.Units,
		listfile.Active, listfile.CheckedIn, listfile.StandIn, listfile.PinnedTable, listfile.T3Ref,
	}}
	for _, p := range r.Roster().Players {
		t.rows = append(t.rows, []cell{
			text(p.Name), text(p.Club), text(p.Faction), optional(p.Units),
			truth(p.Active), truth(p.CheckedIn), truth(p.StandIn), optional(p.Pin), text(p.Player.Ref),
		})
	}
	t.document = r.Roster()
	return t
}

// resultsTable holds all that another event needs in order to come to the same standings.
func resultsTable(r *view.Presenter, only int) (table, error) {
	event := r.Event()
	if _, err := event.Round(only); only != 0 && err != nil {
		return table{}, err
	}
	var rows []map[string]cell
	for round := 1; round <= event.LastRound(); round++ {
		if only != 0 && round != only {
			continue
		}
		for _, g := range event.Games(round) {
			rows = append(rows, gameRow(event, g))
		}
		byName := func(a, b tournament.Bye) int { return r.CompareNames(a.Player, b.Player) }
		for _, bye := range slices.SortedFunc(slices.Values(event.Byes(round)), byName) {
			row := map[string]cell{listfile.Round: figure(round)}
			seatCells(row, event, round, rules.A, bye.Player)
			rows = append(rows, row)
		}
	}
	t := gridOf(rows, strings.Fields("round table player_a player_b vp_a vp_b"))
	t.document = map[string]any{"results": t.objects()}
	if state := event.State(); len(state.Adjustments)+len(state.Playoffs) > 0 {
		t.warnings = append(t.warnings, msg.Key("export.left_out"))
	}
	return t, nil
}

func seatCells(row map[string]cell, event *tournament.Event, round int, s rules.Seat, id tournament.PlayerID) {
	row[listfile.Seated(listfile.Player, s)] = text(event.Player(id).Name)
	if round > event.PlannedMainRounds() {
		row[listfile.Seated(listfile.CutSeed, s)] = optional(event.Player(id).CutSeed)
	}
}

func gameRow(event *tournament.Event, g tournament.Game) map[string]cell {
	row := map[string]cell{listfile.Round: figure(g.Round), listfile.Table: figure(g.Table), listfile.Scenario: text(g.Scenario), listfile.BracketSlot: optional(g.Slot)}
	for _, s := range rules.Seats() {
		seatCells(row, event, g.Round, s, g.Seats[s].Player)
		row[listfile.Seated(listfile.Faction, s)] = text(g.Seats[s].Faction)
	}
	for id, answer := range event.FullAnswers(g) {
		_, err := strconv.Atoi(answer)
		row[string(id)] = cell{answer, err == nil}
	}
	return row
}

// gridOf lays rows out under some headings, followed by any others that they use.
func gridOf(rows []map[string]cell, headings []string) table {
	used := map[string]bool{}
	for _, row := range rows {
		for heading, c := range row {
			if c.text != "" && !slices.Contains(headings, heading) {
				used[heading] = true
			}
		}
	}
	t := table{headings: append(headings, slices.Sorted(maps.Keys(used))...)}
	for _, row := range rows {
		cells := make([]cell, len(t.headings))
		for i, heading := range t.headings {
			cells[i] = row[heading]
		}
		t.rows = append(t.rows, cells)
	}
	return t
}
