package pdf

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Part is a kind of sheet that [Options.Only] can leave out.
type Part string

// The parts.
const (
	PartMatches     Part = "matches"
	PartMatchSheets Part = "match-sheets"
	PartByTable     Part = "by-table"
	PartByName      Part = "by-name"
	PartStandings   Part = "standings"
	PartScenarios   Part = "scenarios"
	PartScoreSheets Part = "score-sheets"
	PartTablePlans  Part = "table-plans"
)

// Name returns what the part is called.
func (p Part) Name() msg.Text { return msg.Key("part." + string(p)) }

// PerTable reports whether the part has a sheet for each table.
func (p Part) PerTable() bool {
	return p == PartScenarios || p == PartScoreSheets || p == PartTablePlans
}

// Parts lists a document's parts in their order. One that is always printed whole has none.
func (d Document) Parts(e *tournament.Event, o Options) []Part {
	switch _, inLeague := e.League(); {
	case d == Pairings && inLeague: // one list of its games
		return nil
	case d == RoundPack:
		first := o.Round == 1 || o.Round == 0 && e.LastRound() == 1
		return slices.DeleteFunc([]Part{PartMatches, PartByTable, PartByName, PartStandings, PartMatchSheets, PartScenarios, PartScoreSheets}, func(p Part) bool {
			return p == PartStandings && first || p == PartScenarios && !Scenarios.suits(e) ||
				(p == PartMatches || p == PartMatchSheets) && !MatchSheets.suits(e)
		})
	case d == Pairings && MatchSheets.suits(e):
		return []Part{PartMatches, PartByTable, PartByName}
	case d == Pairings:
		return []Part{PartByTable, PartByName}
	case d == Scenarios:
		return []Part{PartScenarios}
	case d == ScoreSheets && !o.Blank:
		return []Part{PartScoreSheets}
	case d == TablePlans:
		return []Part{PartTablePlans}
	}
	return nil
}

// wants reports whether to print a table's sheet, or with table 0 a sheet for the whole hall.
func (j job) wants(part Part, table int) bool {
	return j.options.Only == nil || j.options.Only(part, table)
}
