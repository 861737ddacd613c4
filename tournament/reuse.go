package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Hall is all that goes with the terrain from one event to the next.
type Hall struct {
	Game      string
	Settings  rules.Values
	Scenarios []rules.Source
	Names     []TableName
	Setups    []Setup // their round is 0 unless the scenarios go by round
}

// hallSettings lists the settings that belong to a hall.
func (e *Event) hallSettings() rules.Settings {
	return slices.DeleteFunc(e.allSettings(), func(s rules.Setting) bool {
		return !s.OfTerrain && s.Key != "scenarios" && s.Key != keyScenarioList
	})
}

// Hall returns the event's hall as it stands.
func (e *Event) Hall() (Hall, error) {
	if _, err := e.hallAt(1); err != nil {
		return Hall{}, err
	}
	hall := Hall{Game: e.game.ID, Settings: rules.Values{}, Scenarios: e.scenarioSources(), Names: e.state.TableNames}
	for _, s := range e.hallSettings() {
		if value := e.state.Chosen[s.Key]; value != "" {
			hall.Settings[s.Key] = value
		}
	}
	for round := 1; round == 1 || (e.settings.PerRound && round <= e.PlannedRounds()); round++ {
		for i, layout := range e.Layouts(round) {
			if layout.Scenario != "" {
				hall.Setups = append(hall.Setups, Setup{Round: e.setupRound(round), Table: i + 1, Layout: layout})
			}
		}
	}
	return hall, nil
}

// LoadHall sets the event up as a saved hall, whose layouts become the organiser's own. It returns
// how many it left out, since the event has no such table or round, or has played there already.
func (e *Event) LoadHall(hall Hall) (leftOut int, err error) {
	if _, err := e.hallAt(1); err != nil {
		return 0, err
	}
	if hall.Game != e.game.ID {
		return 0, msg.Conflict(msg.Key("tables.file.other_game").Str("Value", hall.Game).Str("Game", e.game.ID))
	}
	if err := e.adopt(hall); err != nil {
		return 0, err
	}
	room := maxTables
	if e.settings.Tables > 0 {
		room = e.settings.Tables
	}
	for _, s := range hall.Setups {
		switch {
		case s.Table < 1 || s.Table > maxTables:
			err = msg.Invalid(msg.Key("value.number").Int("Value", s.Table).Int("Min", 1).Int("Max", maxTables))
		case s.Round < 0 || (s.Round > 0) != e.settings.PerRound:
			err = msg.Invalid(msg.Key("tables.file.round"))
		case s.Table > room || s.Round > e.PlannedRounds() || e.played(s.Round, s.Table):
			leftOut++
		default:
			err = e.layByHand(e.rules.(rules.Terrain), s.Round, s.Table, s.Layout)
		}
		if err != nil {
			return 0, atTable(s.Table, err)
		}
	}
	e.state.TableNames = nil
	count := e.TableCount()
	for _, name := range hall.Names {
		if name.Table > count {
			continue
		}
		if err := e.NameTable(name.Table, name.Name); err != nil {
			return 0, atTable(name.Table, err)
		}
	}
	return leftOut, e.furnish()
}

func atTable(table int, err error) error {
	return msg.Within(msg.Key("tables.file.table").Int("Table", table), err)
}

// adopt takes a hall's scenario files and settings.
func (e *Event) adopt(hall Hall) error {
	settings := e.hallSettings()
	if err := settings.RefuseUnknown(hall.Settings); err != nil {
		return err
	}
	for _, file := range hall.Scenarios {
		if !slices.ContainsFunc(e.Attachments(ScenarioFile), func(a Attachment) bool { return a.Data == file.Text }) {
			put(&e.state.Attachments, Attachment{ScenarioFile, file.Name, file.Text})
		}
	}
	if len(e.Attachments(ScenarioFile)) > mostScenarioFiles {
		return msg.Invalid(msg.Key("tables.scenario_limit").Int("Limit", mostScenarioFiles))
	}
	values := rules.Values{}
	for _, s := range settings {
		values[s.Key] = hall.Settings[s.Key]
	}
	return e.Set(values)
}
