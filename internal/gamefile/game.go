package gamefile

import (
	"cmp"
	"slices"
	"strconv"

	"arbitro/internal/formula"
	"arbitro/internal/msg"
	"arbitro/rules"
)

// Read makes a game of a file that has its pictures with it, as an event's copy has.
func Read(file rules.GameFile) (rules.Game, error) {
	return load(file.Source, func(name string) (string, error) {
		if data, kept := file.Pictures[name]; kept {
			return data, nil
		}
		return "", missingFile(name)
	})
}

// load makes a game of a file, and fetches the pictures that it names.
func load(source rules.Source, fetch func(name string) (string, error)) (rules.Game, error) {
	d, err := parse(source)
	if err != nil {
		return rules.Game{}, err
	}
	d.fetchPictures(fetch)
	p, err := compile(d)
	if err != nil {
		return rules.Game{}, err
	}
	game := p.game(rules.GameFile{Source: source, Pictures: d.Pictures})
	if err := d.try(game); err != nil {
		return rules.Game{}, err
	}
	return game, nil
}

func (p *program) game(file rules.GameFile) rules.Game {
	game := rules.Game{
		ID: p.ID, Name: p.Name, Credit: p.Credit, Defaults: p.Defaults, FactionNames: map[rules.Faction]msg.Text{},
		File: file, Read: Read, Configure: p.configure,
	}
	for _, f := range append(slices.Clone(p.Factions), Faction{Armies: p.Armies}) {
		if f.ID != "" {
			game.Factions, game.FactionNames[f.ID] = append(game.Factions, f.ID), f.Name
		}
		for _, name := range f.Armies {
			game.Armies = append(game.Armies, rules.Army{Name: name, Faction: f.ID})
		}
	}
	for _, parameter := range p.Parameters {
		game.Settings = append(game.Settings, rules.Setting{
			Key: parameter.ID, Kind: rules.Number, Default: strconv.Itoa(parameter.Default), Min: parameter.Min, Max: parameter.Max,
			Title: parameter.Label, Explanation: parameter.Note,
		})
	}
	return game
}

// played is a game under one event's parameters.
type played struct {
	*program
	given     formula.Values // the parameters, in a player's values
	figures   []rules.Counter
	scenarios []rules.Scenario
}

func (p *program) configure(config rules.Config) (rules.Rules, error) {
	g := &played{program: p, given: make(formula.Values, p.size)}
	for i, slot := range p.parameters {
		g.given[slot] = float64(config.Values.Number(p.Parameters[i].ID))
	}
	for i, c := range p.Counters {
		bye, err := p.byes[i].Whole(g.given)
		if err != nil {
			return nil, msg.Invalid(cannotWorkOut(c.Label, err))
		}
		short := c.Short
		if short.IsZero() {
			short = c.Label
		}
		g.figures = append(g.figures, rules.Counter{ID: c.ID, Name: c.Label, Short: short, Bye: bye})
	}
	for _, m := range p.Missions {
		g.scenarios = append(g.scenarios, rules.Scenario{ID: m.ID, Name: m.Name, HasRoles: m.Roles})
	}
	return g, nil
}

func (g *played) NamesWinner() bool           { return g.wins != nil }
func (g *played) AwardsPoints() bool          { return len(g.points) > 0 }
func (g *played) Counters() []rules.Counter   { return g.figures }
func (g *played) Scenarios() []rules.Scenario { return g.scenarios }

// sheet returns a mission's sheet, or the common one for a game whose mission is not known.
func (g *played) sheet(id rules.ScenarioID) *sheet { return cmp.Or(g.sheets[id], g.sheets[""]) }

func (s *sheet) hasRoles() bool { return s.mission != nil && s.mission.Roles }
