// Package ww2 is Operation World War II, the miniatures game by Massimo Torriani, as its scenario
// pack has it. docs/manual/operation-ww2.md gives the scenarios and the rulings.
package ww2

import (
	"slices"
	"sync"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
	"arbitro/rules/ww2/internal/scenario"
)

// Game describes Operation World War II.
func Game() rules.Game {
	return rules.Game{
		ID:        "operation-ww2",
		Name:      msg.Raw("Operation World War II"),
		Credit:    msg.Key("ww2.credit"),
		Factions:  []rules.Faction{axis, allies},
		Armies:    nations(),
		Settings:  settings(),
		Defaults:  rules.Values{"bye_vp": "12"},
		Configure: configure,
	}
}

// game is the rules as one event plays them.
type game struct {
	rulings
	kinds    field.Kinds
	standard field.Kinds // before the organiser's sizes and stock
	missions []*mission
	listed   []rules.Scenario
}

var _ interface {
	rules.Rules
	rules.Armies
	rules.Bounded
	rules.Documented
	rules.Friendly
	rules.Scenic
	rules.Terrain
} = (*game)(nil)

// mission is a scenario under an event's rulings.
type mission struct {
	scenario.Scenario
	rulings
	objectives []objective
	ground     *field.Ground
	endings    func() []scenario.ByRole
}

func configure(c rules.Config) (rules.Rules, error) {
	scenarios, err := scenario.Load(c.Scenarios)
	if err != nil {
		return nil, err
	}
	g := &game{rulings: readRulings(c.Values), kinds: scenario.Kinds(scenarios)}
	g.standard = slices.Clone(g.kinds)
	if err := applyInventory(g.kinds, c.Values); err != nil {
		return nil, err
	}
	for _, s := range scenarios {
		g.add(g.amend(s))
	}
	return g, nil
}

func (g *game) add(s scenario.Scenario) {
	m := &mission{
		Scenario: s, rulings: g.rulings, objectives: objectivesOf(s),
		ground: field.NewGround(field.Brief{
			Placing: s.Placing, Scenario: s.ID, Name: s.Name, PieceName: s.PieceName, Numbered: s.Objectives.Count > 0,
			Flanks: s.Flanks, Kinds: g.kinds, FromCentres: g.fromCentres,
		}),
	}
	m.endings = sync.OnceValue(m.listEndings)
	g.missions = append(g.missions, m)
	g.listed = append(g.listed, rules.Scenario{
		ID: s.ID, Name: s.Name, Deployments: s.Deployments, HasRoles: s.HasRoles(), HasSides: !s.Flanks.InUse(),
	})
}

func (g *game) UnitCap() int { return g.unitCap }

func (g *game) Scenarios() []rules.Scenario { return slices.Clip(g.listed) }

func (g *game) mission(id rules.ScenarioID) (*mission, error) {
	for _, m := range g.missions {
		if m.ID == id {
			return m, nil
		}
	}
	_, err := rules.FindScenario(g, id)
	return nil, err
}
