package pdf

import "arbitro/internal/view"

// roundPack prints all that a round needs: first for the wall, and then for the tables.
func (j job) roundPack(round view.Round) error {
	if err := j.pairings(round); err != nil {
		return err
	}
	if round.Round > 1 && j.wants(PartStandings, 0) {
		standings := j.standings
		if round.Matches != nil {
			standings = j.teamStandings
		}
		if err := standings(round.Round - 1); err != nil {
			return err
		}
	}
	if round.Matches != nil && j.wants(PartMatchSheets, 0) {
		j.matchSheets(round)
	}
	if Scenarios.suits(j.event) {
		if err := j.scenarios(round.Round); err != nil {
			return err
		}
	}
	j.When = round.Title
	sheets, err := j.sheetsOf(round)
	j.imposeSheets(sheets, true)
	return err
}
