package view

import (
	"cmp"
	"maps"
	"slices"

	"arbitro/internal/figures"
	"arbitro/internal/search"
	"arbitro/rules"
	"arbitro/tournament"
)

// HasArmies reports whether any player's army is known.
func (r *Presenter) HasArmies() bool {
	return slices.ContainsFunc(r.event.Players(), func(p tournament.Player) bool { return p.Army != "" })
}

// Armies lists what to suggest for a player's army: those already entered, and then the game's others.
func (r *Presenter) Armies() []string {
	armies := r.enteredArmies()
	entered := slices.Collect(maps.Values(armies))
	r.Collator().SortStrings(entered)
	for _, army := range r.event.Game().Armies {
		if name := r.say.Text(army.Name); armies[armyKey(name)] == "" {
			entered = append(entered, name)
		}
	}
	return entered
}

func armyKey(army string) string { return cmp.Or(search.Letters(army), army) }

// enteredArmies returns each of the players' armies by its key, as it was first spelt.
func (r *Presenter) enteredArmies() map[string]string {
	armies := map[string]string{}
	for _, p := range r.event.Players() {
		if key := armyKey(p.Army); key != "" && armies[key] == "" {
			armies[key] = p.Army
		}
	}
	return armies
}

// winsByArmy lists the armies that have met another, the most successful first.
func (r *Presenter) winsByArmy(games []played) (records []WinRecord) {
	keys := map[tournament.PlayerID]string{}
	for _, p := range r.event.Players() {
		keys[p.ID] = armyKey(p.Army)
	}
	verdicts := map[string]map[tournament.Verdict]int{}
	for _, g := range games {
		for _, s := range rules.Seats() {
			if key := keys[g.Seats[s].Player]; key != "" && key != keys[g.Seats[s.Other()].Player] {
				if verdicts[key] == nil {
					verdicts[key] = map[tournament.Verdict]int{}
				}
				verdicts[key][g.lines[s].Verdict]++
			}
		}
	}
	names := r.enteredArmies()
	for key, count := range verdicts {
		record := WinRecord{ID: names[key], Name: names[key], Wins: count[tournament.Win], Draws: count[tournament.Draw], Losses: count[tournament.Loss]}
		record.Games = record.Wins + record.Draws + record.Losses
		records = append(records, record)
	}
	slices.SortFunc(records, func(a, b WinRecord) int {
		return cmp.Or(cmp.Compare(b.Share(), a.Share()), b.Games-a.Games, cmp.Compare(a.Name, b.Name))
	})
	return records
}

// armyColumns gives people the army beside the name, and programs after the columns that they count on.
func (r *Presenter) armyColumns(s Standings) (forPeople, forPrograms []figures.Column) {
	if !r.HasArmies() {
		return nil, nil
	}
	cell := func(i int) figures.Cell { return figures.Text(s.Rows[i].Army) }
	return []figures.Column{{ID: "army", Heading: r.say.Key("role.army"), Kind: figures.Detail, Readers: figures.People, Cell: cell}},
		[]figures.Column{{ID: "army", Heading: r.say.Key("role.army"), Readers: figures.Programs, Cell: cell}}
}

// Details words what a player brings to a game and where they sit, as far as that is known. The army is
// last, since it can best be spared where the line is cut short.
func (s Seat) Details() string { return Join(s.FactionName, s.SideName, s.Army) }
