package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Hall is a saved floor: all that goes with the terrain from one event to the next.
type Hall struct {
	Game      string
	Settings  rules.Values
	Scenarios []rules.Source
	Names     []TableName
	Setups    []Setup // their round is 0 unless the scenarios go by round
}

// savedSettings lists the settings that belong to a saved floor.
func (f floor) savedSettings() rules.Settings {
	return slices.DeleteFunc(f.allSettings(), func(s rules.Setting) bool {
		return !s.OfTerrain && s.Key != "scenarios" && s.Key != keyScenarioList
	})
}

func (f floor) save() (Hall, error) {
	if err := f.checkRound(1); err != nil {
		return Hall{}, err
	}
	saved := Hall{Game: f.game.ID, Settings: rules.Values{}, Scenarios: f.scenarioSources(), Names: f.state.TableNames}
	for _, s := range f.savedSettings() {
		if value := f.state.Chosen[s.Key]; value != "" {
			saved.Settings[s.Key] = value
		}
	}
	for round := 1; round == 1 || (f.settings.PerRound && round <= f.PlannedRounds()); round++ {
		for i, layout := range f.layouts(round) {
			if layout.Scenario != "" {
				saved.Setups = append(saved.Setups, Setup{Round: f.setupRound(round), Table: i + 1, Layout: layout})
			}
		}
	}
	return saved, nil
}

func (f floor) load(saved Hall) (leftOut int, err error) {
	if err := f.checkRound(1); err != nil {
		return 0, err
	}
	if saved.Game != f.game.ID {
		return 0, msg.Conflict(msg.Key("tables.file.other_game").Str("Value", saved.Game).Str("Game", f.game.ID))
	}
	if err := f.adopt(saved); err != nil {
		return 0, err
	}
	f = f.floor() // the saved floor has brought its settings
	room := maxTables
	if f.settings.Tables > 0 {
		room = f.settings.Tables
	}
	for _, s := range saved.Setups {
		switch {
		case s.Table < 1 || s.Table > maxTables:
			err = msg.Invalid(msg.Key("value.number").Int("Value", s.Table).Int("Min", 1).Int("Max", maxTables))
		case s.Round < 0 || (s.Round > 0) != f.settings.PerRound:
			err = msg.Invalid(msg.Key("tables.file.round"))
		case s.Table > room || s.Round > f.PlannedRounds() || f.isPlayed(s.Round, s.Table):
			leftOut++
		default:
			err = f.layByHand(s.Round, s.Table, s.Layout)
		}
		if err != nil {
			return 0, atTable(s.Table, err)
		}
	}
	f.state.TableNames = nil
	count := f.TableCount()
	for _, name := range saved.Names {
		if name.Table > count {
			continue
		}
		if err := f.NameTable(name.Table, name.Name); err != nil {
			return 0, atTable(name.Table, err)
		}
	}
	return leftOut, f.furnish()
}

func atTable(table int, err error) error {
	return msg.Within(msg.Key("tables.file.table").Int("Table", table), err)
}

// adopt takes a saved floor's scenario files and settings.
func (f floor) adopt(saved Hall) error {
	settings := f.savedSettings()
	if err := settings.RefuseUnknown(saved.Settings); err != nil {
		return err
	}
	for _, file := range saved.Scenarios {
		if !slices.ContainsFunc(f.Attachments(ScenarioFile), func(a Attachment) bool { return a.Data == file.Text }) {
			put(&f.state.Attachments, Attachment{ScenarioFile, file.Name, file.Text})
		}
	}
	if len(f.Attachments(ScenarioFile)) > mostScenarioFiles {
		return msg.Invalid(msg.Key("tables.scenario_limit").Int("Limit", mostScenarioFiles))
	}
	values := rules.Values{}
	for _, s := range settings {
		values[s.Key] = saved.Settings[s.Key]
	}
	return f.Set(values)
}
