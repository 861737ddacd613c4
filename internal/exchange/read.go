// Package exchange brings rosters and results in, and sends standings and results out.
package exchange

import (
	"bytes"
	"encoding/csv"
	"os"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// eachRow gives each row of a CSV file to take, with its cells under their headings.
func eachRow(path string, take func(line int, cells map[string]string) error) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return msg.Storage(msg.Key("file.failed").Str("Path", path).Str("Cause", err.Error()), err)
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	for i := 1; err == nil && i < len(rows); i++ {
		cells := map[string]string{}
		for column, heading := range rows[0] {
			if rows[i][column] != "" {
				cells[heading] = rows[i][column]
			}
		}
		err = msg.Within(msg.Key("import.line").Int("Line", i+1), take(i+1, cells))
	}
	return err
}

func whole(cell string, most int) (int, error) {
	n, err := strconv.Atoi(cell)
	if err != nil && cell != "" {
		return 0, msg.Invalid(msg.Key("value.number").Str("Value", cell).Int("Min", 1).Int("Max", most))
	}
	return n, nil
}

// ReadRoster reads a list of players.
func ReadRoster(path string) (list []tournament.Entrant, err error) {
	err = eachRow(path, func(line int, cells map[string]string) (err error) {
		p := tournament.Profile{Name: cells["name"], Club: cells["club"], Faction: rules.Faction(cells["faction"])}
		p.Units, err = whole(cells["units"], 99)
		list = append(list, tournament.Entrant{Line: line, Profile: p})
		return err
	})
	return list, err
}

// ReadResults reads a list of results.
func ReadResults(path string) (list []tournament.Entry, err error) {
	err = eachRow(path, func(line int, cells map[string]string) (err error) {
		take := func(heading string) string {
			defer delete(cells, heading)
			return cells[heading]
		}
		e := tournament.Entry{
			Line: line, Names: [2]string{take("player_a"), take("player_b")}, Scenario: rules.ScenarioID(take("scenario")),
			Factions: [2]rules.Faction{rules.Faction(take("faction_a")), rules.Faction(take("faction_b"))}, Answers: rules.Answers{},
		}
		if e.Round, err = whole(take("round"), tournament.MaxRounds); err != nil {
			return err
		}
		e.Table, err = whole(take("table"), tournament.MaxPlayers/2)
		for heading, cell := range cells {
			e.Answers[rules.FieldID(heading)] = cell
		}
		list = append(list, e)
		return err
	})
	return list, err
}
