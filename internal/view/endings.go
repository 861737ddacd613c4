package view

import (
	"cmp"
	"slices"
	"strconv"

	"arbitro/rules"
	"arbitro/tournament"
)

// Ending counts the games that ended in one way, such as a retreat, or in one game turn.
type Ending struct {
	Name   string                `json:"name"`
	Games  int                   `json:"games"`
	WinsBy map[rules.Faction]int `json:"wins"`
}

// endings lists the ways in which games ended that are worth a word, the most common first.
func endings(games []played) []Ending {
	list := countEndings(games, func(g played) string { return g.ending })
	slices.SortFunc(list, func(a, b Ending) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Name, b.Name)) })
	return list
}

// turns lists the game turns in which games ended, in order.
func turns(games []played) []Ending {
	games = slices.DeleteFunc(slices.Clone(games), func(g played) bool { return g.turn == 0 })
	slices.SortFunc(games, func(a, b played) int { return a.turn - b.turn })
	return countEndings(games, func(g played) string { return strconv.Itoa(g.turn) })
}

// countEndings groups games by a name, in the order in which the names come up.
func countEndings(games []played, nameOf func(played) string) []Ending {
	list := []Ending{}
	for _, g := range games {
		name := nameOf(g)
		if name == "" {
			continue
		}
		at := slices.IndexFunc(list, func(e Ending) bool { return e.Name == name })
		if at < 0 {
			at, list = len(list), append(list, Ending{Name: name, WinsBy: map[rules.Faction]int{}})
		}
		list[at].Games++
		for _, line := range g.lines {
			if line.Verdict == tournament.Win && line.Faction != "" {
				list[at].WinsBy[line.Faction]++
			}
		}
	}
	return list
}
