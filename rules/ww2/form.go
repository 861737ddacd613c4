package ww2

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/scenario"
)

const fieldRetreat rules.FieldID = "retreat"

const (
	neither    = "none" // nobody achieved a feat
	mostModels = 999
)

var (
	fieldUnits = [2]rules.FieldID{"units_a", "units_b"}
	fieldKills = [2]rules.FieldID{"kills_a", "kills_b"}
)

func (g *game) Form(match rules.Match) rules.Form {
	m, err := g.mission(match.Scenario)
	if err != nil {
		return rules.Form{} // Score names the problem
	}
	sections := make([]rules.Section, 0, 8)
	if m.HasRoles() {
		sections = append(sections, rules.AttackerSection(match))
	}
	if goals := m.goalFields(match); len(goals) > 0 {
		sections = append(sections, rules.Section{Title: msg.Key("ww2.form.objectives"), Fields: goals})
	}
	sections = append(sections, m.unitsSection(match), m.killsSection(match), m.retreatSection(match))
	return rules.Form{Sections: sections, Blanks: m.Blanks}
}

func (m *mission) goalFields(match rules.Match) []rules.Field {
	fields := make([]rules.Field, 0, len(m.objectives)+len(m.Questions)+len(m.Feats))
	for i := range m.objectives {
		fields = append(fields, m.objectiveField(&m.objectives[i], match))
	}
	for _, q := range m.Questions {
		f := rules.Field{ID: q.ID, Label: q.Label, WaivedBy: fieldRetreat}
		for _, a := range q.Answers {
			f.Choices = append(f.Choices, rules.Choice{ID: a.ID, Label: a.Label, Note: worthByRole(a.Points), Favours: favoured(a.Points, match.Attacker)})
		}
		fields = append(fields, f)
	}
	for _, feat := range m.Feats {
		fields = append(fields, rules.Field{ID: feat.ID, Label: feat.Label, WaivedBy: fieldRetreat, Choices: playersOr(match, worth(feat.Alone),
			rules.Choice{ID: string(rules.Both), Label: msg.Key("form.both"), Note: worthEach(feat.Both[m.unitCap])},
			rules.Choice{ID: neither, Label: msg.Key("ww2.form.neither"), Note: worth(0)},
		)})
	}
	return fields
}

// favoured returns the player who alone scores some points, if there is one and the roles are drawn.
func favoured(points scenario.ByRole, attacker rules.Who) rules.Who {
	seat, drawn := attacker.Seat()
	attackerScores, defenderScores := points[scenario.Attacker] > 0, points[scenario.Defender] > 0
	switch {
	case !drawn, attackerScores == defenderScores:
		return rules.Nobody
	case attackerScores:
		return seat.Who()
	}
	return seat.Other().Who()
}

func (m *mission) objectiveField(o *objective, match rules.Match) rules.Field {
	f := rules.Field{ID: o.id, Label: o.name, WaivedBy: fieldRetreat, Parts: make([]rules.Field, 0, 4)}
	f.Choices = playersOr(match, worth(m.Objectives.Controlled),
		rules.Choice{ID: contested, Label: msg.Key("ww2.form.contested"), Note: worthEach(m.Objectives.Contested)},
		rules.Choice{ID: empty, Label: msg.Key("ww2.form.empty"), Note: worthEach(m.emptyPoints())},
	)
	for _, s := range rules.Seats() {
		name := match.Players[s].Name
		f.Parts = append(f.Parts,
			rules.Field{ID: o.models[s], Label: msg.Key("ww2.form.models").Str("Name", name), Max: mostModels, Need: rules.Optional, Default: "0"},
			rules.Field{ID: o.crew[s], Label: msg.Key("ww2.form.crew").Str("Name", name), Max: mostModels, Need: rules.Optional, Default: "0"},
		)
	}
	return f
}

// playersOr offers each player, with the same note, and then two other choices.
func playersOr(match rules.Match, note msg.Text, third, fourth rules.Choice) []rules.Choice {
	choices := []rules.Choice{match.Choice(rules.A), match.Choice(rules.B), third, fourth}
	choices[rules.A].Note, choices[rules.B].Note = note, note
	return choices
}

func (m *mission) unitsSection(match rules.Match) rules.Section {
	fields := make([]rules.Field, 2)
	for _, s := range rules.Seats() {
		fields[s] = rules.Field{
			ID: fieldUnits[s], Label: msg.Raw(match.Players[s].Name), Min: 1, Max: m.unitCap,
			Need: rules.Optional, Default: strconv.Itoa(m.armySize(match.Players[s])),
			ConfirmOn: rules.Answer{Field: fieldRetreat, Value: string(s.Who())},
		}
	}
	return rules.Section{Title: msg.Key("ww2.form.units"), Fields: fields}
}

func (m *mission) killsSection(match rules.Match) rules.Section {
	fields := make([]rules.Field, 2)
	for _, s := range rules.Seats() {
		note := msg.Key("ww2.worth.kill_by_role").Int("Attacker", m.Kills[scenario.Attacker]).Int("Defender", m.Kills[scenario.Defender])
		if role, known := m.roleOf(s, match.Attacker); known {
			note = msg.Key("ww2.worth.kill").Int("VP", m.Kills[role])
		}
		fields[s] = rules.Field{
			ID: fieldKills[s], Label: msg.Raw(match.Players[s].Name), Max: m.unitCap, Need: rules.Asked, Default: "0", Note: note,
		}
	}
	return rules.Section{Title: msg.Key("ww2.form.kills"), Fields: fields}
}

func (m *mission) retreatSection(match rules.Match) rules.Section {
	f := rules.Field{ID: fieldRetreat, Label: msg.Key("ww2.form.retreat"), Need: rules.Optional, Shortcut: true}
	for _, s := range rules.Seats() {
		choice := match.Choice(s)
		choice.Note = msg.Key("ww2.worth.everything")
		if role, known := m.roleOf(s.Other(), match.Attacker); known {
			choice.Note = msg.Key("ww2.worth.retreat").Int("VP", m.allObjectives(role)).Int("Each", m.Kills[role])
		}
		f.Choices = append(f.Choices, choice)
	}
	return rules.Section{Fields: []rules.Field{f}}
}

func worth(vp int) msg.Text { return msg.Key("ww2.worth.vp").Int("VP", vp) }

func worthEach(vp int) msg.Text {
	if vp == 0 {
		return worth(0)
	}
	return msg.Key("ww2.worth.each").Int("VP", vp)
}

func worthByRole(points scenario.ByRole) msg.Text {
	var notes []msg.Text
	for role, vp := range points {
		if vp > 0 {
			notes = append(notes, msg.Key("ww2.worth."+string(scenario.Role(role).Side())).Int("VP", vp))
		}
	}
	if len(notes) == 0 {
		return worth(0)
	}
	return msg.All(notes)
}
