package desk

import (
	"context"
	"reflect"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// ReplaceGame has the event play by another game file. It asks first if results or places would change.
func (d *Desk) ReplaceGame(ctx context.Context, game rules.Game) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if err := e.ReplaceGame(game); err != nil {
			return err
		}
		e.Text = msg.Key("log.game_replaced").With("Game", game.Name).Str("File", game.File.Name)
		e.consequences = rescored(e.before, e.Event)
		e.warnOfOldSheets(func(was, is tournament.Game) bool { return !reflect.DeepEqual(e.before.Form(was), e.Form(is)) })
		return nil
	})
}

// SetMission gives another mission to the game at a table, or with table 0 to every game of the round
// that has no result yet.
func (d *Desk) SetMission(ctx context.Context, round, table int, id rules.ScenarioID) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if err := e.SetMission(round, table, id); err != nil {
			return err
		}
		e.Text = msg.Key("log.mission_round")
		if table > 0 {
			e.Text = msg.Key("log.mission_table").Int("Table", table)
		}
		e.Text = e.Text.Int("Round", round).With("Mission", e.Scenario(id).Name)
		e.warnOfOldSheets(func(was, is tournament.Game) bool { return was.Scenario != is.Scenario })
		return nil
	})
}

// warnOfOldSheets names the waiting games whose printed sheets a change has outdated. The change must
// have left every game in its place.
func (e *edit) warnOfOldSheets(outdated func(was, is tournament.Game) bool) {
	var tables []int
	for i, was := range e.before.State().Games {
		if !was.Finished() && outdated(was, e.State().Games[i]) {
			tables = append(tables, was.Table)
		}
	}
	if len(tables) > 0 {
		e.Warnings = append(e.Warnings, msg.Key("tables.reprint").Count(len(tables)).With("Tables", msg.Few(tables, msg.Number)))
	}
}

// rescored lists the results and the places that differ between two events with the same games, if
// these play by different game files.
func rescored(before, after *tournament.Event) []msg.Text {
	if before.Game().File.Equal(after.Game().File) {
		return nil
	}
	return slices.Concat(
		firstFew(resultsRescored(before, after), msg.Key("rescored.more_results")),
		firstFew(teamPlacesChanged(before, after), msg.Key("rescored.more_teams")),
		firstFew(placesChanged(before, after), msg.Key("rescored.more_places")))
}

// firstFew keeps a question short enough to be read.
func firstFew(lines []msg.Text, more msg.Text) []msg.Text {
	const most = 12
	if len(lines) <= most {
		return lines
	}
	return append(lines[:most-1], more.Count(len(lines)-most+1))
}

func resultsRescored(before, after *tournament.Event) (lines []msg.Text) {
	for _, g := range after.State().Games {
		if !g.Finished() {
			continue
		}
		if was, is := before.Outcome(g), after.Outcome(g); was.VP != is.VP || was.Points != is.Points || was.Won != is.Won {
			lines = append(lines, msg.Key("rescored.result").Int("Round", g.Round).Int("Table", g.Table).
				Str("A", after.Player(g.Seats[rules.A].Player).Name).Str("B", after.Player(g.Seats[rules.B].Player).Name).
				With("Before", outcomeText(before, g, was)).With("After", outcomeText(after, g, is)))
		}
	}
	return lines
}

func outcomeText(e *tournament.Event, g tournament.Game, o tournament.Outcome) msg.Text {
	return msg.Key("rescored.outcome").With("Verdict", verdictText(e, g, o)).
		Int("A", o.VP[rules.A]).Int("B", o.VP[rules.B]).Int("PointsA", o.Points[rules.A]).Int("PointsB", o.Points[rules.B])
}

// verdictText says who won, where the totals need not.
func verdictText(e *tournament.Event, g tournament.Game, o tournament.Outcome) msg.Text {
	if seat, won := o.Won.Seat(); won {
		return msg.Key("rescored.win").Str("Name", e.Player(g.Seats[seat].Player).Name)
	}
	return msg.Key("rescored.draw")
}

func placesChanged(before, after *tournament.Event) (lines []msg.Text) {
	_, old := placesWithout(before, nil)
	order, places := placesWithout(after, nil)
	for _, id := range order {
		if places[id] != old[id] {
			lines = append(lines, msg.Key("rescored.place").Str("Name", after.Player(id).Name).Int("Before", old[id]).Int("After", places[id]))
		}
	}
	return lines
}

func teamPlacesChanged(before, after *tournament.Event) (lines []msg.Text) {
	old := map[tournament.TeamID]int{}
	for _, row := range before.Teams().Standings(before.LastRound()) {
		old[row.Team] = row.Place
	}
	for _, row := range after.Teams().Standings(after.LastRound()) {
		if row.Place != old[row.Team] {
			lines = append(lines, msg.Key("rescored.place").Str("Name", after.Teams().Team(row.Team).Name).Int("Before", old[row.Team]).Int("After", row.Place))
		}
	}
	return lines
}
