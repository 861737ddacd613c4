package ww2

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
	"arbitro/rules/ww2/internal/scenario"
)

func (g *game) Briefing(id rules.ScenarioID, d rules.Deployment) rules.Briefing {
	m, err := g.mission(id)
	if err != nil {
		return rules.Briefing{Mission: msg.TextOf(err)}
	}
	return rules.Briefing{
		Mission:    m.Mission,
		Deployment: m.deployment(d),
		Special:    m.specialRules(),
		Points:     m.points(),
		Retreat:    m.retreatRule(),
		Rulings:    m.rulingsInForce(d),
		Turns:      m.Turns,
	}
}

func (m *mission) deployment(d rules.Deployment) []msg.Text {
	if m.Flanks.InUse() {
		return []msg.Text{
			msg.Key("ww2.deploy.attacker").With("Depth", m.Flanks.Attacker.Text()),
			msg.Key("ww2.deploy.defender").With("Depth", m.Flanks.Defender.Text()),
		}
	}
	sides := d.Sides()
	return []msg.Text{msg.Key("ww2.deploy.sides").With("Depth", field.ZoneDepth(d).Text()).
		With("First", sides[0].Name()).With("Second", sides[1].Name()).With("Between", field.NoMansLand.Text())}
}

func (m *mission) specialRules() []msg.Text {
	var texts []msg.Text
	if len(m.objectives) > 0 {
		texts = append(texts, msg.Key("ww2.control."+string(m.Objectives.Control)), msg.Key("ww2.rule.strength"))
	}
	return slices.Concat(texts, m.Special, []msg.Text{msg.Key("ww2.rule.rout")})
}

func (m *mission) points() rules.Lines {
	var lines rules.Lines
	add := func(text msg.Text, vp int) {
		if vp > 0 {
			lines = append(lines, rules.Line{Text: text, VP: vp})
		}
	}
	addByRole := func(text msg.Text, points scenario.ByRole) {
		for role, vp := range points {
			add(msg.Key("ww2.points.role").With("Role", scenario.Role(role).Side().Name()).With("Line", text), vp)
		}
	}
	add(msg.Key("ww2.points.controlled").With("Piece", m.PieceName), m.Objectives.Controlled)
	add(msg.Key("ww2.points.contested").With("Piece", m.PieceName), m.Objectives.Contested)
	for _, q := range m.Questions {
		for _, a := range q.Answers {
			addByRole(a.Line, a.Points)
		}
	}
	for _, feat := range m.Feats {
		add(msg.Key("ww2.points.alone").With("Feat", feat.Label), feat.Alone)
		add(msg.Key("ww2.points.both").With("Feat", feat.Label), feat.Both[m.unitCap])
	}
	if kill := msg.Key("ww2.points.kill"); m.Kills[scenario.Attacker] == m.Kills[scenario.Defender] {
		add(kill, m.Kills[scenario.Attacker])
	} else {
		addByRole(kill, m.Kills)
	}
	return lines
}

func (m *mission) retreatRule() msg.Text {
	attacker, defender := m.allObjectives(scenario.Attacker), m.allObjectives(scenario.Defender)
	all := worth(attacker)
	if attacker != defender {
		all = msg.Key("ww2.rule.by_role").Int("Attacker", attacker).Int("Defender", defender)
	}
	return msg.Key("ww2.rule.retreat").With("All", all)
}

func (m *mission) rulingsInForce(d rules.Deployment) []msg.Text {
	texts := []msg.Text{m.capRuling()}
	if len(m.objectives) > 0 {
		texts = append(texts, m.emptyRuling())
	}
	if m.Objectives.Control == scenario.MoreThanDouble {
		texts = append(texts, msg.Key("ww2.ruling.double"))
	}
	switch m.ID {
	case scenario.Radio:
		texts = append(texts, m.radioRuling())
	case scenario.Recon:
		texts = append(texts, m.reconRuling())
		if d == rules.Vertical {
			texts = append(texts, msg.Key("ww2.ruling.recon_vertical"))
		}
	}
	texts = append(texts, m.retreatRuling())
	if m.Placing.Count > 0 {
		texts = append(texts, m.distanceRuling())
	}
	return texts
}

func (r rulings) capRuling() msg.Text { return msg.Key("ww2.ruling.cap").Int("Cap", r.unitCap) }

func (r rulings) emptyRuling() msg.Text {
	return either(r.emptyIsContested, msg.Key("ww2.ruling.empty_contested"), msg.Key("ww2.ruling.empty_nobody"))
}

func (r rulings) retreatRuling() msg.Text {
	return either(r.retreatKeepsKills, msg.Key("ww2.ruling.retreat_kills"), msg.Key("ww2.ruling.retreat_nothing"))
}

func (r rulings) reconRuling() msg.Text {
	return either(r.reconIsEqual, msg.Key("ww2.ruling.recon_equal"), msg.Key("ww2.ruling.recon_printed"))
}

func (r rulings) radioRuling() msg.Text {
	return either(r.radioIsScaled, msg.Key("ww2.ruling.radio_scaled").Int("VP", r.footnote()), msg.Key("ww2.ruling.radio_printed"))
}

func (r rulings) distanceRuling() msg.Text {
	return either(r.fromCentres, msg.Key("ww2.ruling.centres"), msg.Key("ww2.ruling.edges"))
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
