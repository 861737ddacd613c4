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

// resultsTable holds all that another event needs in order to come to the same standings.
func resultsTable(r *view.Presenter, only int) (table, error) {
	event := r.Event()
	if _, err := event.Round(only); only != 0 && err != nil {
		return table{}, err
	}
	rows, headings := leagueRows(event), leagueHeadings
	if !r.InLeague() {
		headings = "round table player_a player_b vp_a vp_b"
	}
	for round := 1; round <= event.LastRound() && !r.InLeague(); round++ {
		if only != 0 && round != only {
			continue
		}
		for _, g := range event.Games(round) {
			rows = append(rows, gameRow(event, g))
		}
		for _, f := range event.Teams().Fixtures(round) {
			if len(f.Boards) == 0 && (!f.IsBye() || len(f.Unopposed[rules.A]) == 0) {
				rows = append(rows, matchRow(event, f))
			}
		}
		byName := func(a, b tournament.Bye) int { return r.CompareNames(a.Player, b.Player) }
		for _, bye := range slices.SortedFunc(slices.Values(event.Byes(round)), byName) {
			row := map[string]cell{listfile.Round: figure(round)}
			seatCells(row, event, round, rules.A, bye.Player)
			rows = append(rows, row)
		}
	}
	games := len(rows)
	if only == 0 {
		rows = append(rows, decisionRows(event)...)
	}
	t := gridOf(rows, strings.Fields(headings))
	objects := t.objects()
	t.document = struct {
		Results   []map[string]any `json:"results"`
		Decisions []map[string]any `json:"decisions,omitempty"`
	}{objects[:games], objects[games:]}
	state := event.State()
	if only != 0 && len(state.Adjustments)+len(state.Playoffs)+len(state.TeamAdjustments)+len(state.TeamPlayoffs) > 0 {
		t.warnings = append(t.warnings, msg.Key("export.left_out"))
	}
	return t, nil
}

func decisionRows(event *tournament.Event) (rows []map[string]cell) {
	for _, d := range listfile.Decisions(event) {
		rows = append(rows, map[string]cell{
			listfile.DecisionKind: text(d.Kind), listfile.DecisionPlayer: text(d.Player),
			listfile.DecisionFigure: optional(d.Figure), listfile.DecisionReason: text(d.Reason),
		})
	}
	return rows
}

func seatCells(row map[string]cell, event *tournament.Event, round int, s rules.Seat, id tournament.PlayerID) {
	row[listfile.Seated(listfile.Player, s)] = text(event.Player(id).Name)
	slot, seed := placesOf(event, id)
	row[listfile.Seated(listfile.CirclePlace, s)] = optional(slot)
	if round > event.PlannedMainRounds() {
		row[listfile.Seated(listfile.CutSeed, s)] = optional(seed)
	}
}

func gameRow(event *tournament.Event, g tournament.Game) map[string]cell {
	row := map[string]cell{listfile.Round: figure(g.Round), listfile.Table: figure(g.Table), listfile.Scenario: text(g.Scenario), listfile.BracketSlot: optional(slotOf(event, g))}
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
