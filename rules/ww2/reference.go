package ww2

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
	"arbitro/rules/ww2/internal/scenario"
)

func (g *game) Reference() []rules.Topic {
	return slices.Concat(
		[]rules.Topic{g.tableTopic(), g.scenariosTopic(), controlTopic()},
		g.specialTopics(),
		[]rules.Topic{g.rulingsTopic(), friendlyTopic()},
	)
}

func (g *game) tableTopic() rules.Topic {
	return rules.Topic{Title: msg.Key("ww2.reference.table"), Items: []msg.Text{
		msg.Key("ww2.reference.size"), msg.Key("ww2.reference.zones"), g.capRuling(), msg.Key("ww2.rule.rout"), msg.Key("ww2.reference.retreat"),
	}}
}

// scenariosTopic has a row for each way of scoring, under its scenario's name.
func (g *game) scenariosTopic() rules.Topic {
	table := [][]msg.Text{{msg.Key("ww2.friendly.scenario"), msg.Key("ww2.reference.for"), msg.Key("ww2.reference.vp")}}
	for _, m := range g.missions {
		for i, line := range m.points() {
			table = append(table, []msg.Text{either(i == 0, m.Name, msg.Text{}), line.Text, msg.Number(line.VP)})
		}
	}
	return rules.Topic{Title: msg.Key("ww2.reference.points"), Table: table}
}

func controlTopic() rules.Topic {
	return rules.Topic{Title: msg.Key("ww2.reference.control"), Items: []msg.Text{msg.Key("ww2.rule.strength"), msg.Key("ww2.reference.contested")}}
}

// specialTopics has what sets each scenario apart.
func (g *game) specialTopics() []rules.Topic {
	var topics []rules.Topic
	for _, m := range g.missions {
		items := m.placingRule()
		if m.Flanks.InUse() {
			items = append(items, m.deployment(rules.Horizontal)...)
		}
		if len(m.objectives) > 0 {
			items = append(items, msg.Key("ww2.reference.takes."+string(m.Objectives.Control)))
		}
		if m.Turns != scenario.UsualTurns {
			items = append(items, msg.Key("ww2.reference.turns").Count(m.Turns))
		}
		items = append(items, m.Special...)
		if len(items) > 0 {
			topics = append(topics, rules.Topic{Title: m.Name, Items: items})
		}
	}
	return topics
}

func (m *mission) placingRule() []msg.Text {
	p := m.Placing
	var distances []msg.Text
	for _, d := range []struct {
		text  msg.Text
		least field.Length
	}{
		{msg.Key("ww2.reference.north_south"), p.FromNorthSouth},
		{msg.Key("ww2.reference.east_west"), p.FromEastWest},
		{msg.Key("ww2.reference.apart"), p.Apart},
	} {
		if d.least > 0 {
			distances = append(distances, d.text.With("Least", d.least.Text()))
		}
	}
	if len(distances) == 0 {
		return nil
	}
	return []msg.Text{msg.Key("ww2.reference.placing").With("Piece", m.PieceName).Count(p.Count).With("Distances", msg.All(distances))}
}

func (g *game) rulingsTopic() rules.Topic {
	return rules.Topic{Title: msg.Key("ww2.reference.rulings"), Items: []msg.Text{
		g.emptyRuling(), msg.Key("ww2.ruling.double"), g.retreatRuling(), g.radioRuling(), g.reconRuling(), g.distanceRuling(),
	}}
}

func friendlyTopic() rules.Topic {
	return rules.Topic{Title: msg.Key("ww2.reference.friendly"), Steps: true, Items: []msg.Text{
		msg.Key("ww2.reference.gather"), msg.Key("ww2.reference.passes"), msg.Key("ww2.reference.roll"),
		msg.Key("ww2.reference.roads"), msg.Key("ww2.reference.sides"),
	}}
}
