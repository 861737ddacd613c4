package tournament

import (
	"maps"
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
)

const (
	keyScenarioList   = "scenario_list"
	mostScenarioFiles = 50
)

// OwnScenario is one of the organiser's scenarios, and the name of the file that it came from.
type OwnScenario struct {
	rules.Scenario
	File string
}

// OwnScenarios lists the organiser's scenarios. The rules have them last, in the order of their files.
func (e *Event) OwnScenarios() []OwnScenario {
	files, all := e.Attachments(ScenarioFile), rules.ScenariosOf(e.rules)
	own := make([]OwnScenario, min(len(files), len(all)))
	for i := range own {
		own[i] = OwnScenario{all[len(all)-len(own)+i], files[i].Name}
	}
	return own
}

// AddScenario keeps a scenario file, in place of any of the same name. A new scenario joins those in
// play, and is given a table or a round if one is free.
func (e *Event) AddScenario(file rules.Source) (rules.Scenario, error) {
	if _, ok := e.rules.(rules.Scenic); !ok {
		return rules.Scenario{}, msg.Conflict(msg.Key("scenario.none"))
	}
	before := e.Clone()
	put(&e.state.Attachments, Attachment{ScenarioFile, file.Name, file.Text})
	if err := e.followFiles(); err != nil {
		return rules.Scenario{}, err
	}
	own := e.OwnScenarios()
	added := own[slices.IndexFunc(own, func(s OwnScenario) bool { return s.File == file.Name })].Scenario
	if before.Scenario(added.ID).ID != "" {
		return added, nil
	}
	return added, e.bringIn(added.ID)
}

// RemoveScenario takes away one of the organiser's scenarios, unless a game has been seated on it.
func (e *Event) RemoveScenario(id rules.ScenarioID) error {
	for _, own := range e.OwnScenarios() {
		if own.ID != id {
			continue
		}
		if i := slices.IndexFunc(e.state.Games, func(g Game) bool { return g.Scenario == id }); i >= 0 {
			g := e.state.Games[i]
			return msg.Conflict(msg.Key("tables.scenario_played").With("Scenario", own.Name).Int("Round", g.Round).Int("Table", g.Table))
		}
		remove(&e.state.Attachments, Attachment{Kind: ScenarioFile, Name: own.File}.Key())
		return e.followFiles()
	}
	return msg.NotFound(msg.Key("tables.scenario_not_own").Str("Value", string(id)))
}

// scenarioSources returns the organiser's scenario files as the rules take them.
func (e *Event) scenarioSources() (sources []rules.Source) {
	for _, a := range e.Attachments(ScenarioFile) {
		sources = append(sources, rules.Source{Name: a.Name, Text: a.Data})
	}
	return sources
}

// followFiles brings the event into line with its scenario files. The settings forget a scenario or
// a kind of piece that has gone.
func (e *Event) followFiles() error {
	sources := e.scenarioSources()
	if len(sources) > mostScenarioFiles {
		return msg.Invalid(msg.Key("tables.scenario_limit").Int("Limit", mostScenarioFiles))
	}
	next, err := e.game.With(nil, sources...)
	if err != nil {
		return err
	}
	values := rules.Values{keyScenarioList: strings.Join(slices.DeleteFunc(e.state.Chosen.List(keyScenarioList), func(id string) bool {
		_, err := rules.FindScenario(next, rules.ScenarioID(id))
		return err != nil
	}), ",")}
	if terrain, ok := next.(rules.Terrain); ok {
		kinds, left := e.rules.(rules.Terrain).Kinds(), terrain.Kinds()
		gone := func(a rules.Kind) bool {
			return !slices.ContainsFunc(left, func(b rules.Kind) bool { return a.ID == b.ID })
		}
		if slices.ContainsFunc(kinds, gone) {
			maps.Copy(values, terrain.Inventory(kinds))
		}
	}
	return e.Set(values)
}

// bringIn lists a scenario among those in play. If the tables or the rounds run out before its turn
// comes, it changes places with the last scenario whose table or round is still free.
func (e *Event) bringIn(id rules.ScenarioID) error {
	list := slices.Clone(e.settings.Scenarios)
	if !slices.Contains(list, id) {
		list = append(list, id)
	}
	if at := slices.Index(list, id); !e.freeTurn(at + 1) {
		for i := at - 1; i >= 0; i-- {
			if e.freeTurn(i + 1) {
				list[i], list[at] = list[at], list[i]
				break
			}
		}
	}
	if slices.Equal(list, e.settings.Scenarios) {
		return nil
	}
	ids := make([]string, len(list))
	for i, id := range list {
		ids[i] = string(id)
	}
	return e.Set(rules.Values{keyScenarioList: strings.Join(ids, ",")})
}

// freeTurn reports whether the scenario list still decides what a round, or else a table, plays.
func (e *Event) freeTurn(turn int) bool {
	if e.settings.PerRound {
		return turn > e.LastRound() && turn <= e.PlannedRounds()
	}
	setup, laid := e.SetupAt(0, turn)
	seated := slices.ContainsFunc(e.state.Games, func(g Game) bool { return g.Table == turn })
	return turn <= max(1, e.TableCount()) && !seated && (!laid || (setup.Method != 0 && setup.Redraws == 0))
}
