package randomday

import (
	"fmt"
	"slices"

	"arbitro/internal/desk"
	"arbitro/rules"
	"arbitro/tournament"
)

// formatOfDay starts some days in a format that random settings would seldom keep.
func formatOfDay(seed uint64) rules.Values {
	formats := []rules.Values{
		{"groups": "2", "cut": "4"},
		{"lives": "2", "first_round": "seeded"},
		{"format": "league", "league_meetings": "2", "doubles": "yes"},
		{"format": "league", "league_opponents": "3", "date": "2020-01-01"},
		{"format": "round-robin", "early_leavers": "annul"},
	}
	if seed%3 != 2 {
		return nil
	}
	return formats[seed/3%uint64(len(formats))]
}

func (d day) date() tournament.Day {
	return pick(d, []tournament.Day{"", "2020-01-09", "2020-02-01", "2020-02-30", "2199-01-01"})
}

func (d day) arrangement() tournament.Arrangement {
	return tournament.Arrangement{
		Players: [2]tournament.PlayerID{d.player().ID, d.player().ID}, Faction: pick(d, d.Event().Game().Factions), Played: d.date(),
	}
}

var formatSteps = []step{
	{"AddGame", 1, func(d day) (desk.Receipt, error) {
		a := d.arrangement()
		a.Due, a.Played = a.Played, ""
		return d.AddGame(d.ctx, a)
	}},
	{"ArrangeGame", 3, func(d day) (desk.Receipt, error) { return d.ArrangeGame(d.ctx, d.arrangement()) }},
	{"RecordGame", 3, func(d day) (desk.Receipt, error) {
		return d.RecordGame(d.ctx, d.arrangement(), tournament.Result{Answers: rules.Answers{"vp_a": "17", "vp_b": "12"}})
	}},
	{"DateGame", 1, func(d day) (desk.Receipt, error) { return d.DateGame(d.ctx, d.game(), d.date(), d.date()) }},
	{"RemoveGame", 1, func(d day) (desk.Receipt, error) { return d.RemoveGame(d.ctx, d.game()) }},
	{"SetPartners", 1, func(d day) (desk.Receipt, error) {
		return d.SetPartners(d.ctx, d.player(), [2]tournament.Person{{Name: d.profile().Name}, {Name: d.profile().Name, Club: "Sample Club 1"}})
	}},
}

var formatRules = []rule{
	{"a league's results have a date", 1, leagueResultsAreDated},
	{"nothing of an early leaver counts", 1, nothingOfALeaverCounts},
	{"nobody who is out is to be paired", 5, nobodyWhoIsOutIsPaired},
}

// orderedByTheFormat reports whether something else than their points and tie-breaks orders two rows.
func orderedByTheFormat(e *tournament.Event, above, below tournament.Standing) bool {
	if e.Settings().Groups() > 0 {
		return e.GroupOf(above.Player) != e.GroupOf(below.Player)
	}
	return slices.CompareFunc(above.Measures, below.Measures, func(a, b tournament.Measure) int { return a.Value.Compare(b.Value) }) > 0
}

func leagueResultsAreDated(d day) error {
	league, is := d.Event().League()
	for _, g := range league.Games() {
		if is && g.Finished() && league.Dates(g).Played == "" {
			return fmt.Errorf("game %d has none", g.Table)
		}
	}
	return nil
}

func nothingOfALeaverCounts(d day) error {
	all := d.Event().Standings(d.Event().LastRound())
	for _, row := range all.Rows {
		against := func(line tournament.Line) bool { return slices.Contains(all.Annulled, line.Opponent) }
		if slices.Contains(all.Annulled, row.Player) || slices.ContainsFunc(row.Lines, against) {
			return fmt.Errorf("it does in %+v", row)
		}
	}
	return nil
}

func nobodyWhoIsOutIsPaired(d day) error {
	e, next := d.Event(), d.Event().Clone()
	paired := e.Settings().Lives() > 0 && next.Pair(tournament.PairAbsentees) == nil
	if !paired {
		return nil
	}
	for _, row := range standings(e) {
		if row.OutIn(e.Settings().Lives()) > 0 && next.IsIn(next.LastRound(), row.Player) {
			return fmt.Errorf("%s is", e.Player(row.Player).Name)
		}
	}
	return nil
}
