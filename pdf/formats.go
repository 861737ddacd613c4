package pdf

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// CrossTable is the document that says how each player has fared against each other.
const CrossTable Document = "cross-table"

// suitsTheFormat reports whether an event's format has what a document shows. A league has neither
// rounds nor tables.
func (d Document) suitsTheFormat(e *tournament.Event) bool {
	_, inLeague := e.League()
	if d == CrossTable {
		return hasRanking(e, view.CrossRanking)
	}
	return !inLeague || !slices.Contains([]Document{RoundPack, Scenarios, TablePlans}, d)
}

// crossTable prints the cross table, in as many parts as it has.
func (j job) crossTable() error {
	for _, choice := range j.view.Rankings() {
		if !choice.ID.IsCross() {
			continue
		}
		if err := j.ranking(CrossTable, choice.ID); err != nil {
			return err
		}
	}
	return nil
}

// groupTables prints each group's table after a round, one under another.
func (j job) groupTables(round int) error {
	groups, err := j.view.Groups(round)
	if err != nil {
		return err
	}
	for _, group := range groups {
		j.Chapter(group.Name, paper.Together(j.Figures(group.Table, j.Measure())))
	}
	j.Flow(j.Legend(groups[0].Table)...)
	return nil
}

// inGroupStage reports whether the standings after a round are those of groups.
func (j job) inGroupStage(round int) bool {
	return j.event.Settings().Groups() > 0 && j.event.LastRound() > 0 && round <= j.event.PlannedMainRounds()
}

// tableWord heads a game's number, which outside a league is that of its table.
func (j job) tableWord() string {
	if j.view.InLeague() {
		return j.Say.Key("in_league.paper.table")
	}
	return j.Say.Key("paper.table")
}

// forEachPerson gives each of the two people of a pair the pair's certificates, under their own name.
func (j job) forEachPerson(honours []honour) (all []honour) {
	for _, h := range honours {
		if len(j.event.Partners(h.Player)) == 0 {
			all = append(all, h)
			continue
		}
		people := j.event.People(h.Player)
		for i, person := range people {
			h.Name = person.Name
			h.Detail = view.Join(j.Say.Text(msg.Key("doubles.with").Str("Name", people[1-i].Name)), person.Club)
			all = append(all, h)
		}
	}
	return all
}
