package exporter

import (
	"cmp"
	"slices"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/view"
	"arbitro/rules"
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
	if r.InLeague() {
		return awaitedGames(r.Event(), round), err
	}
	t := table{document: round, headings: strings.Fields("round table scenario player_a player_b vp_a vp_b faction_a faction_b side_a side_b")}
	round.Games = slices.Concat(round.Games, boardsToFillIn(r.Event(), round.Round))
	slices.SortStableFunc(round.Games, func(a, b view.Game) int { return cmp.Compare(a.Table, b.Table) })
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
	for _, s := range rules.Seats() {
		seat := func(row int) view.Seat {
			if row >= len(round.Games) { // a bye
				return view.Seat{}
			}
			return round.Games[row].Seats()[s]
		}
		t.addIfUsed(listfile.Seated(listfile.Army, s), func(row int) string { return seat(row).Army })
		t.addIfUsed(listfile.Seated(listfile.Team, s), func(row int) string { return seat(row).Team })
	}
	return t, err
}

func rosterTable(r *view.Presenter) table {
	t := table{headings: []string{
		listfile.Name, listfile.Club, listfile.Faction, listfile.Units,
		listfile.Active, listfile.CheckedIn, listfile.StandIn, listfile.PinnedTable, listfile.T3Ref,
	}}
	type player struct {
		view.Player
		membership
		T3     string `json:"t3,omitempty"`
		Status string `json:"attendee_status,omitempty"`
	}
	players, places := []player{}, memberships(r.Event())
	for _, p := range r.Roster().Players {
		status := ""
		if p.Waiting && !p.Player.Dropped {
			status = "waitlist"
		}
		players = append(players, player{p, places[p.Player.ID], p.Player.Ref, status})
		t.rows = append(t.rows, []cell{
			text(p.Name), text(p.Club), text(p.Faction), optional(p.Units),
			truth(p.Active), truth(p.CheckedIn), truth(p.StandIn), optional(p.Pin), text(p.Player.Ref),
		})
	}
	t.addIfUsed(listfile.Army, func(row int) string { return players[row].Army })
	t.addIfUsed(listfile.Rating, func(row int) string { return view.UnlessZero(players[row].Rating) })
	t.addPeople(func(row int) []view.Person { return players[row].People })
	t.addTeams(r)
	t.addIfUsed("attendee_status", func(row int) string { return players[row].Status })
	for _, field := range r.Event().Fields() { // the event has no value of a private one
		t.addIfUsed(field.Name, func(row int) string { return r.Event().FieldValue(players[row].Player.Player.ID, field.ID) })
	}
	t.document = map[string][]player{"players": players}
	return t
}

// addIfUsed adds a last column of texts, unless all are empty.
func (t *table) addIfUsed(heading string, value func(row int) string) {
	used := false
	for row := range t.rows {
		used = used || value(row) != ""
	}
	if !used {
		return
	}
	t.headings = append(t.headings, heading)
	for row := range t.rows {
		t.rows[row] = append(t.rows[row], text(value(row)))
	}
}
