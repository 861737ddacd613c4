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

func (f floor) addScenario(file rules.Source) (rules.Scenario, error) {
	if !f.game.File.IsZero() {
		return rules.Scenario{}, msg.Conflict(msg.Key("mission.in_game_file"))
	}
	if _, ok := f.rules.(rules.Scenic); !ok {
		return rules.Scenario{}, msg.Conflict(msg.Key("scenario.none"))
	}
	before := f.Clone()
	put(&f.state.Attachments, Attachment{ScenarioFile, file.Name, file.Text})
	if err := f.followFiles(); err != nil {
		return rules.Scenario{}, err
	}
	own := f.OwnScenarios()
	added := own[slices.IndexFunc(own, func(s OwnScenario) bool { return s.File == file.Name })].Scenario
	if before.Scenario(added.ID).ID != "" {
		return added, nil
	}
	return added, f.bringIn(added.ID)
}

func (f floor) removeScenario(id rules.ScenarioID) error {
	for _, own := range f.OwnScenarios() {
		if own.ID != id {
			continue
		}
		if i := slices.IndexFunc(f.state.Games, func(g Game) bool { return g.Scenario == id }); i >= 0 {
			g := f.state.Games[i]
			return msg.Conflict(msg.Key("tables.scenario_played").With("Scenario", own.Name).Int("Round", g.Round).Int("Table", g.Table))
		}
		remove(&f.state.Attachments, Attachment{Kind: ScenarioFile, Name: own.File}.Key())
		return f.followFiles()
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
func (f floor) followFiles() error {
	sources := f.scenarioSources()
	if len(sources) > mostScenarioFiles {
		return msg.Invalid(msg.Key("tables.scenario_limit").Int("Limit", mostScenarioFiles))
	}
	next, err := f.game.With(nil, sources...)
	if err != nil {
		return err
	}
	values := rules.Values{keyScenarioList: strings.Join(slices.DeleteFunc(f.state.Chosen.List(keyScenarioList), func(id string) bool {
		_, err := rules.FindScenario(next, rules.ScenarioID(id))
		return err != nil
	}), ",")}
	if terrain, ok := next.(rules.Terrain); ok {
		kinds, left := f.rules.(rules.Terrain).Kinds(), terrain.Kinds()
		gone := func(a rules.Kind) bool {
			return !slices.ContainsFunc(left, func(b rules.Kind) bool { return a.ID == b.ID })
		}
		if slices.ContainsFunc(kinds, gone) {
			maps.Copy(values, terrain.Inventory(kinds))
		}
	}
	return f.Set(values)
}

// bringIn lists a scenario among those in play. If the tables or the rounds run out before its turn
// comes, it changes places with the last scenario whose table or round is still free.
func (f floor) bringIn(id rules.ScenarioID) error {
	list := slices.Clone(f.settings.Scenarios)
	if !slices.Contains(list, id) {
		list = append(list, id)
	}
	if at := slices.Index(list, id); !f.freeTurn(at + 1) {
		for i := at - 1; i >= 0; i-- {
			if f.freeTurn(i + 1) {
				list[i], list[at] = list[at], list[i]
				break
			}
		}
	}
	if slices.Equal(list, f.settings.Scenarios) {
		return nil
	}
	ids := make([]string, len(list))
	for i, id := range list {
		ids[i] = string(id)
	}
	return f.Set(rules.Values{keyScenarioList: strings.Join(ids, ",")})
}

// freeTurn reports whether the scenario list still decides what a round, or else a table, plays.
func (f floor) freeTurn(turn int) bool {
	if f.settings.PerRound {
		return turn > f.LastRound() && turn <= f.PlannedRounds()
	}
	setup, laid := f.SetupAt(0, turn)
	seated := slices.ContainsFunc(f.state.Games, func(g Game) bool { return g.Table == turn })
	return turn <= max(1, f.TableCount()) && !seated && (!laid || (setup.Method != 0 && setup.Redraws == 0))
}
