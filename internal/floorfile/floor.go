package floorfile

import (
	"bytes"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
	"arbitro/internal/tomlfile"
	"arbitro/rules"
	"arbitro/tournament"
)

// Extension ends the name of a saved hall.
const Extension = ".hall"

const (
	heading = "# Arbitro hall"
	format  = 1
)

// document is a saved hall, as docs/manual/tables.md describes it.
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

// WriteFloor saves an event's hall. It replaces an older hall, but no other kind of file, and
// writes nothing that could not be loaded again.
func WriteFloor(path string, e *tournament.Event) error { return writeFloor(path, e, largestFile) }

func writeFloor(path string, e *tournament.Event, kilobytes int) error {
	floor, err := e.Hall()
	if err != nil {
		return err
	}
	tooBig := msg.Conflict(msg.Key("hall_file.too_large"))
	if len(floor.Setups) > mostLayouts {
		return tooBig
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
	data = append([]byte(heading+"\n"), data...)
	if _, err := tomlfile.Bound(string(data), mostKeys); err != nil || len(data) > kilobytes<<10 {
		return tooBig
	}
	if err := tryLoading(data, e.Game()); err != nil {
		return msg.Within(msg.Key("hall_file.unloadable"), err)
	}
	return write(path, heading, data)
}

// tryLoading loads a saved hall into an event that has nothing else.
func tryLoading(data []byte, game rules.Game) error {
	floor, err := parse(data)
	if err != nil {
		return err
	}
	e, err := tournament.New(game, 1, nil)
	if err == nil {
		_, err = e.LoadHall(floor)
	}
	return err
}

// ReadFloor reads a saved hall. Whether its layouts are possible is for the event to say.
func ReadFloor(path string) (tournament.Hall, error) {
	data, err := disk.ReadUpTo(path, largestFile)
	if err != nil {
		return tournament.Hall{}, err
	}
	floor, err := parse(bytes.TrimPrefix(data, []byte("\ufeff")))
	return floor, msg.Within(msg.Key("tables.file.in").Str("File", filepath.Base(path)), err)
}
