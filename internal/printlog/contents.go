// Package printlog remembers what a round's sheets said when they were printed, so that only those that
// have changed need printing again, and a scenario sheet can stay on its table.
package printlog

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

// Sheet is what can be printed by itself: a list for the wall, or one table's sheet of some part.
type Sheet struct {
	Part  pdf.Part `json:"part"`
	Table int      `json:"table,omitempty"`
}

// entry is a sheet, and a digest of what it says. The round's own results are no part of that.
type entry struct {
	Sheet
	Digest string `json:"digest"`
}

// Contents is what a round's sheets would say if they were printed now.
type Contents struct {
	event   *tournament.Event
	view    *view.Presenter
	round   int
	entries []entry
	rules   map[ruleKey]string // digests of what is the same at many tables
}

type ruleKey struct {
	part       pdf.Part
	scenario   rules.ScenarioID
	deployment rules.Deployment
}

func digest(facts ...any) string {
	const length = 8
	sum := sha256.New()
	if err := json.NewEncoder(sum).Encode(facts); err != nil {
		panic(err) // they are all plain data
	}
	return hex.EncodeToString(sum.Sum(nil)[:length])
}

// ContentsOf describes a round's sheets. Until it is paired, it has only its tables' scenario sheets.
// The link, which may be nil, is as in [pdf.Options].
func ContentsOf(e *tournament.Event, round int, link func(tournament.Game) string) *Contents {
	c := &Contents{event: e, view: view.New(e, i18n.English), round: round, rules: map[ruleKey]string{}}
	paired, err := c.view.Round(round)
	if err != nil {
		for table := 1; table <= e.TableCount(); table++ {
			c.add(pdf.PartScenarios, table, c.scenarioSheet(c.view.Table(round, table)))
		}
		return c
	}
	parts := pdf.RoundPack.Parts(e, pdf.Options{Round: round})
	games := make([]string, len(paired.Games))
	for i, g := range paired.Games {
		games[i] = digest(g.Table, g.TableName, g.Scenario, seating(g.A), seating(g.B))
	}
	pairings := digest(games, paired.Byes, paired.SittingOut)
	if paired.Matches != nil {
		matches := digest(paired.TeamByes)
		for _, m := range paired.Matches.Matches {
			matches = digest(matches, m.A, m.B, m.Fixture.Table)
		}
		c.add(pdf.PartMatches, 0, matches)
		c.add(pdf.PartMatchSheets, 0, matches)
	}
	c.add(pdf.PartByTable, 0, pairings)
	c.add(pdf.PartByName, 0, pairings)
	if slices.Contains(parts, pdf.PartStandings) {
		c.add(pdf.PartStandings, 0, c.standings(round-1))
	}
	for i, g := range paired.Games {
		if slices.Contains(parts, pdf.PartScenarios) {
			c.add(pdf.PartScenarios, g.Table, c.scenarioSheet(c.view.TableOf(g.Game)))
		}
		address := ""
		if link != nil {
			address = link(g.Game)
		}
		c.add(pdf.PartScoreSheets, g.Table, digest(games[i], address, c.form(g.Game)))
	}
	return c
}

func (c *Contents) add(part pdf.Part, table int, digest string) {
	c.entries = append(c.entries, entry{Sheet{part, table}, digest})
}

// standings stands for the table that a round pack has, which in a team event is the teams'.
func (c *Contents) standings(round int) string {
	if c.view.HasTeams() {
		teams, _ := c.view.Ranking(view.TeamRanking, round) // the round is paired
		return digest(teams.Document)
	}
	players, _ := c.view.Standings(round) // likewise
	return digest(players.Rows)
}

func seating(s view.Seat) []string { return []string{s.Player, s.Details()} }

// once returns a digest that it works out only the first time.
func (c *Contents) once(key ruleKey, facts func() []any) string {
	if c.rules[key] == "" {
		c.rules[key] = digest(facts()...)
	}
	return c.rules[key]
}

func (c *Contents) scenarioSheet(t view.Table) string {
	return digest(t.Name, t.Layout, c.once(ruleKey{pdf.PartScenarios, t.Scenario, t.Deployment}, func() (facts []any) {
		if scenic, ok := c.event.Rules().(rules.Scenic); ok && t.Scenario != "" {
			facts = append(facts, scenic.Briefing(t.Scenario, t.Deployment))
		}
		if terrain, ok := c.event.Rules().(rules.Terrain); ok && t.Deployment != "" {
			facts = append(facts, terrain.Plan(rules.Layout{Scenario: t.Scenario, Deployment: t.Deployment}))
		}
		return facts
	}))
}

// form stands for the questions of a game's sheet, apart from its players.
func (c *Contents) form(g tournament.Game) string {
	return c.once(ruleKey{part: pdf.PartScoreSheets, scenario: g.Scenario}, func() []any {
		return []any{rules.FormFor(c.event.Rules(), rules.Match{Scenario: g.Scenario, Attacker: rules.A.Who()})}
	})
}

// earlierSheet returns the digest of the scenario sheet that a table had for its latest game before the round.
func (c *Contents) earlierSheet(table int) string {
	for round := c.round - 1; round > 0; round-- {
		if g, err := c.event.GameAt(round, table); err == nil {
			return c.scenarioSheet(c.view.TableOf(g))
		}
	}
	return ""
}
