package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// wins prints how the factions, sides and scenarios fared, as far as the game has any.
func (j job) wins() {
	wins, width := j.view.Wins(), j.ColumnWidth(2)
	section := func(title string, content []paper.Strip) []paper.Strip {
		return paper.Together(j.Section(title, paper.HeadingType, width, content))
	}
	j.FlowColumns(2, slices.Concat(
		section(j.Say.Key("paper.by_faction"), j.recordBars(wins.Factions, width)),
		section(j.Say.Key("paper.by_army"), j.recordBars(wins.Armies, width)),
		section(j.Say.Key("paper.endings"), j.Table(j.endings(j.Say.Key("paper.ending"), wins.Endings), width)),
		section(j.Say.Key("paper.by_turn"), j.Table(j.endings(j.Say.Key("paper.turns"), wins.Turns), width)),
		section(j.Say.Key("paper.by_side"), j.recordBars(wins.Sides, width)),
	))
	scenarios := j.scenarioBars(wins.Scenarios)
	if scenarios == nil {
		scenarios = j.Table(j.stories(wins.Scenarios), j.Measure())
	}
	j.Chapter(j.Say.Key("paper.by_scenario"), paper.Together(scenarios))
}

// tally starts a table of a name and some figures.
func tally(name string, figures ...string) paper.Table {
	s := paper.SmallType.Sized(9)
	t := paper.Table{Padding: 0.7, Columns: []paper.Column{{Title: name, Style: s, Share: 1}}}
	for _, title := range figures {
		t.Columns = append(t.Columns, paper.Column{Title: title, Style: s.Right()})
	}
	return t
}

func (j job) endings(title string, list []view.Ending) paper.Table {
	factions, titles := j.event.Game().Factions, []string{j.Say.Key("paper.games")}
	for _, faction := range factions {
		titles = append(titles, j.Say.Text(msg.Key("paper.faction_won").With("Faction", j.event.Game().FactionName(faction))))
	}
	t := tally(title, titles...)
	for _, ending := range list {
		row := []string{ending.Name, strconv.Itoa(ending.Games)}
		for _, faction := range factions {
			row = append(row, strconv.Itoa(ending.WinsBy[faction]))
		}
		t.Add(paper.Cells(row...)...)
	}
	return t
}

func (j job) stories(list []view.ScenarioStory) paper.Table {
	factions, titles := j.event.Game().Factions, []string{j.Say.Key("paper.games")}
	for _, faction := range factions {
		titles = append(titles, j.Say.Text(j.event.Game().FactionName(faction)))
	}
	t := tally(j.Say.Key("paper.scenario"), append(titles, j.Say.Key("paper.draws"), j.Say.Key("paper.mean_vp"), j.Say.Key("paper.mean_margin"))...)
	for _, story := range list {
		row := []string{story.Name, strconv.Itoa(story.Games)}
		for _, faction := range factions {
			row = append(row, strconv.Itoa(story.WinsBy[faction]))
		}
		t.Add(paper.Cells(append(row, strconv.Itoa(story.Draws), j.Say.Decimal(story.MeanVP, 1), j.Say.Decimal(story.MeanLead, 1))...)...)
	}
	return t
}
