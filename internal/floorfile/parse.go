package floorfile

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"

	"github.com/pelletier/go-toml/v2"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
	"arbitro/internal/tomlfile"
	"arbitro/rules"
	"arbitro/tournament"
)

// decode reads the TOML, once it is sure to be cheap.
func decode(data []byte) (doc document, err error) {
	line, err := tomlfile.Bound(string(data), mostKeys)
	err = msg.AtLine(line, err)
	if err == nil {
		err = checkKeys(data)
	}
	if err != nil {
		doc.Format = statedFormat(data)
	} else if wrong := toml.Unmarshal(data, &doc); wrong != nil {
		err = msg.Invalid(mistake(wrong))
	}
	switch {
	case doc.Format > format:
		return doc, msg.Invalid(msg.Key("tables.file.newer"))
	case doc.Format != format && (err == nil || !bytes.HasPrefix(data, []byte(heading))):
		return doc, msg.Invalid(msg.Key("tables.file.not_a_hall"))
	case err == nil && len(doc.Scenarios) > mostScenarios:
		return doc, msg.Invalid(msg.Key("tables.scenario_limit").Int("Limit", mostScenarios))
	}
	return doc, err
}

// statedFormat finds the format of a file that is not decoded, since a newer one may have other keys.
func statedFormat(data []byte) int {
	const top = 2000
	match := regexp.MustCompile(`(?m)^\s*format\s*=\s*(\d{1,4})`).FindSubmatch(data[:min(len(data), top)])
	if match == nil {
		return 0
	}
	stated, _ := strconv.Atoi(string(match[1])) // the pattern takes only digits
	return stated
}

func parse(data []byte) (tournament.Hall, error) {
	doc, err := decode(data)
	if err != nil {
		return tournament.Hall{}, err
	}
	// The event keeps them in this order, and takes any other slowly.
	slices.SortStableFunc(doc.Tables, func(a, b table) int { return cmp.Or(cmp.Compare(a.Round, b.Round), cmp.Compare(a.Number, b.Number)) })
	floor := tournament.Hall{Game: doc.Game, Settings: doc.Settings}
	seen := map[tournament.Key]bool{}
	for _, t := range doc.Tables {
		setup := tournament.Setup{Round: t.Round, Table: t.Number, Layout: rules.Layout{Scenario: t.Scenario, Deployment: t.Deployment}}
		if seen[setup.Key()] {
			return floor, msg.Invalid(msg.Key("tables.file.twice").Int("Table", t.Number))
		}
		seen[setup.Key()] = true
		for _, p := range t.Pieces {
			setup.Pieces = append(setup.Pieces, rules.Piece{Kind: p.Kind, Rect: rules.Rect{X: p.X, Y: p.Y, W: p.W, H: p.H}})
		}
		floor.Setups = append(floor.Setups, setup)
		if t.Name != "" {
			floor.Names = append(floor.Names, tournament.TableName{Table: t.Number, Name: t.Name})
		}
	}
	for _, s := range doc.Scenarios {
		if len(s.Text) > largestScenario<<10 {
			return floor, disk.TooLarge(s.File, largestScenario)
		}
		floor.Scenarios = append(floor.Scenarios, rules.Source{Name: s.File, Text: s.Text})
	}
	return floor, nil
}

// mistake says where a file departs from the format.
func mistake(err error) msg.Text {
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := wrong.Position()
		return msg.Key("tables.file.syntax").Int("Line", line).Int("Column", column)
	}
	return msg.Raw(err.Error())
}
