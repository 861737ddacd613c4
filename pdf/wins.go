package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// wins prints how the factions, sides and scenarios fared, as far as the game has any.
func (j job) wins() {
	wins, width := j.view.Wins(), j.columnWidth(2)
	section := func(title string, t table, width float64) []strip {
		return together(j.section(title, headingType, width, j.table(t, width)))
	}
	j.flowColumns(2, slices.Concat(
		section(j.say.Key("paper.by_faction"), j.fortunes(j.say.Key("paper.faction"), wins.Factions), width),
		section(j.say.Key("paper.endings"), j.endings(j.say.Key("paper.ending"), wins.Endings), width),
		section(j.say.Key("paper.by_turn"), j.endings(j.say.Key("paper.turns"), wins.Turns), width),
		section(j.say.Key("paper.by_side"), j.fortunes(j.say.Key("paper.side"), wins.Sides), width),
	))
	j.flow(section(j.say.Key("paper.by_scenario"), j.stories(wins.Scenarios), j.measure())...)
}

// tally starts a table of a name and some figures.
func tally(name string, figures ...string) table {
	s := smallType.sized(9)
	t := table{padding: 0.7, columns: []column{{title: name, style: s, share: 1}}}
	for _, title := range figures {
		t.columns = append(t.columns, column{title: title, style: s.right()})
	}
	return t
}

func (j job) fortunes(title string, list []view.WinRecord) table {
	t := tally(title, j.say.Key("paper.games"), j.say.Key("paper.record"), j.say.Key("paper.won"))
	for _, f := range list {
		record := view.Standing{Wins: f.Wins, Draws: f.Draws, Losses: f.Losses}.Record()
		t.add(cells(f.Name, strconv.Itoa(f.Games), record, j.say.Decimal(f.Share(), 0)+"%")...)
	}
	return t
}

func (j job) endings(title string, list []view.Ending) table {
	factions, titles := j.event.Game().Factions, []string{j.say.Key("paper.games")}
	for _, faction := range factions {
		titles = append(titles, j.say.Text(msg.Key("paper.faction_won").With("Faction", faction.Name())))
	}
	t := tally(title, titles...)
	for _, ending := range list {
		row := []string{ending.Name, strconv.Itoa(ending.Games)}
		for _, faction := range factions {
			row = append(row, strconv.Itoa(ending.WinsBy[faction]))
		}
		t.add(cells(row...)...)
	}
	return t
}

func (j job) stories(list []view.ScenarioStory) table {
	factions, titles := j.event.Game().Factions, []string{j.say.Key("paper.games")}
	for _, faction := range factions {
		titles = append(titles, j.say.Text(faction.Name()))
	}
	t := tally(j.say.Key("paper.scenario"), append(titles, j.say.Key("paper.draws"), j.say.Key("paper.mean_vp"), j.say.Key("paper.mean_margin"))...)
	for _, story := range list {
		row := []string{story.Name, strconv.Itoa(story.Games)}
		for _, faction := range factions {
			row = append(row, strconv.Itoa(story.WinsBy[faction]))
		}
		t.add(cells(append(row, strconv.Itoa(story.Draws), j.say.Decimal(story.MeanVP, 1), j.say.Decimal(story.MeanLead, 1))...)...)
	}
	return t
}
