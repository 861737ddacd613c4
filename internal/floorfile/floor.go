package floorfile

import (
	"bytes"
	"errors"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Extension ends the name of a saved hall.
const Extension = ".hall"

const (
	heading = "# Arbitro hall"
	format  = 1
)

// document is a saved hall, as docs/tables.md describes it.
type document struct {
	Format    int          `toml:"format"`
	Game      string       `toml:"game"`
	Settings  rules.Values `toml:"settings,omitempty"`
	Tables    []table      `toml:"table,omitempty"`
	Scenarios []scenario   `toml:"scenario,omitempty"`
}

type table struct {
	Number     int              `toml:"number"`
	Round      int              `toml:"round,omitempty"`
	Name       string           `toml:"name,omitempty"`
	Scenario   rules.ScenarioID `toml:"scenario"`
	Deployment rules.Deployment `toml:"deployment"`
	Pieces     []piece          `toml:"pieces,inline,multiline"`
}

type piece struct {
	Kind rules.KindID `toml:"kind"`
	X    float64      `toml:"x"`
	Y    float64      `toml:"y"`
	W    float64      `toml:"w"`
	H    float64      `toml:"h"`
}

type scenario struct {
	File string `toml:"file"`
	Text string `toml:"text,multiline"`
}

// WriteFloor saves an event's hall. It replaces an older hall, but no other kind of file.
func WriteFloor(path string, e *tournament.Event) error {
	floor, err := e.Hall()
	if err != nil {
		return err
	}
	doc := document{Format: format, Game: floor.Game, Settings: floor.Settings}
	for _, s := range floor.Setups {
		t := table{Number: s.Table, Round: s.Round, Name: e.TableName(s.Table), Scenario: s.Scenario, Deployment: s.Deployment}
		for _, p := range s.Pieces {
			t.Pieces = append(t.Pieces, piece{p.Kind, p.X, p.Y, p.W, p.H})
		}
		doc.Tables = append(doc.Tables, t)
	}
	for _, source := range floor.Scenarios {
		doc.Scenarios = append(doc.Scenarios, scenario{source.Name, source.Text})
	}
	data, err := toml.Marshal(doc)
	if err != nil {
		return err
	}
	return write(path, heading, append([]byte(heading+"\n"), data...))
}

// ReadFloor reads a saved hall. Whether its layouts are possible is for the event to say.
func ReadFloor(path string) (tournament.Hall, error) {
	data, err := read(path, largestFile)
	if err != nil {
		return tournament.Hall{}, err
	}
	floor, err := parse(bytes.TrimPrefix(data, []byte("\ufeff")))
	return floor, msg.Within(msg.Key("tables.file.in").Str("File", filepath.Base(path)), err)
}

func parse(data []byte) (tournament.Hall, error) {
	var doc document
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&doc)
	switch {
	case doc.Format > format:
		return tournament.Hall{}, msg.Invalid(msg.Key("tables.file.newer"))
	case doc.Format != format && (err == nil || !bytes.HasPrefix(data, []byte(heading))):
		return tournament.Hall{}, msg.Invalid(msg.Key("tables.file.not_a_hall"))
	case err != nil:
		return tournament.Hall{}, msg.Invalid(mistake(err))
	}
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
		floor.Scenarios = append(floor.Scenarios, rules.Source{Name: s.File, Text: s.Text})
	}
	return floor, nil
}

// mistake says where a file departs from the format.
func mistake(err error) msg.Text {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return msg.Key("tables.file.key").Int("Line", line).Str("Key", strings.Join(unknown.Errors[0].Key(), "."))
	}
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := wrong.Position()
		return msg.Key("tables.file.syntax").Int("Line", line).Int("Column", column)
	}
	return msg.Raw(err.Error())
}
