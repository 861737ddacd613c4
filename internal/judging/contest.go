package judging

import (
	"slices"
	"strings"

	"arbitro/internal/judged"
	"arbitro/rules"
	"arbitro/tournament"
)

// contest is those who can win by a rule, the best first. Each step of it holds those who are tied.
type contest [][]judged.Winner

// contestOf groups the rows of a ranking by their places.
func contestOf[R any](rows []R, entrant func(R) (place int, w judged.Winner, qualifies bool)) (steps contest) {
	last := 0
	for _, row := range rows {
		place, w, qualifies := entrant(row)
		if !qualifies {
			continue
		}
		if place != last {
			steps, last = append(steps, nil), place
		}
		steps[len(steps)-1] = append(steps[len(steps)-1], w)
	}
	return steps
}

// from returns the steps from the one that covers a place: two who share first place also cover the second.
func (steps contest) from(place int) contest {
	for len(steps) > 0 && place > len(steps[0]) {
		steps, place = steps[1:], place-len(steps[0])
	}
	return steps
}

// contest also reports whether the ranking behind it is public.
func (c *count) contest(rule Rule) (steps contest, public bool) {
	switch {
	case rule.Basis == InCategory:
		at := slices.IndexFunc(c.results.Categories, func(r judged.Ranking) bool { return r.ID == rule.Subject })
		ranking := c.results.Categories[at]
		return c.byScore(ranking, func(row judged.Row) bool { return row.Count > 0 }), ranking.Public
	case rule.Basis == Overall && c.results.Overall != nil:
		ranking := *c.results.Overall
		anyScore := slices.ContainsFunc(ranking.Rows, func(row judged.Row) bool { return row.Score != 0 })
		return c.byScore(ranking, func(judged.Row) bool { return anyScore }), ranking.Public
	case rule.Basis == Overall, !slices.ContainsFunc(c.event.State().Games, tournament.Game.Finished):
		return nil, true
	case rule.Basis == AmongClubs:
		return c.byClubs(), true
	case rule.Basis == InStandings, rule.Basis == FromLast:
		return c.byPlace(rule.Basis == FromLast), true
	}
	return c.byPlayers(rule), true
}

func (c *count) byScore(ranking judged.Ranking, qualifies func(judged.Row) bool) contest {
	return contestOf(ranking.Rows, func(row judged.Row) (int, judged.Winner, bool) {
		return row.Place, c.winner(row.Player), qualifies(row)
	})
}

func (c *count) byClubs() contest {
	return contestOf(c.event.Clubs(tournament.Standings{Rows: c.standings}), func(club tournament.ClubStanding) (int, judged.Winner, bool) {
		names := make([]string, len(club.Counted))
		for i, row := range club.Counted {
			names[i] = c.event.Player(row.Player).Name
		}
		return club.Place, judged.Winner{Name: club.Club, Detail: strings.Join(names, ", ")}, true
	})
}

func (c *count) byPlace(fromLast bool) contest {
	steps := contestOf(c.placings(), func(p judged.Placing) (int, judged.Winner, bool) { return p.Place, p.Winner, p.Stayed || !fromLast })
	if fromLast {
		slices.Reverse(steps)
	}
	return steps
}

func (c *count) byPlayers(rule Rule) contest {
	return contestOf(c.standings, func(row tournament.Standing) (int, judged.Winner, bool) {
		p, qualifies := c.event.Player(row.Player), true
		switch rule.Basis {
		case InFaction:
			qualifies = playsFor(p, row.Lines, rules.Faction(rule.Subject))
		case WithArmy:
			qualifies = sameName(p.Army, rule.Subject)
		default:
		}
		return row.Place, c.winner(p.ID), qualifies
	})
}

// playsFor counts a player who brings both factions with the one of most of their games.
func playsFor(p tournament.Player, lines []tournament.Line, faction rules.Faction) bool {
	if p.Faction != "" {
		return p.Faction == faction
	}
	balance := 0
	for _, line := range lines {
		if line.Met() && line.Faction == faction {
			balance++
		} else if line.Met() {
			balance--
		}
	}
	return balance > 0
}

func (c *count) winner(id tournament.PlayerID) judged.Winner {
	return judged.PlayerAsWinner(c.event.Player(id))
}
