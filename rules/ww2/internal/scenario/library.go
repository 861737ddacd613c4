package scenario

import (
	"embed"
	"fmt"
	"slices"
	"sync"

	"arbitro/rules"
)

//go:embed pack/*.toml
var packFiles embed.FS

// The scenarios of the pack that a ruling or a procedure singles out.
const (
	Village rules.ScenarioID = "village"
	Radio   rules.ScenarioID = "radio"
	Recon   rules.ScenarioID = "recon"
)

var pack = sync.OnceValue(readPack)

func readPack() []Scenario {
	var all []Scenario
	for _, id := range []rules.ScenarioID{"river", Village, "emplacements", Radio, Recon} {
		name := "pack/" + string(id) + ".toml"
		text, _ := packFiles.ReadFile(name) // a missing file reads as empty, which read refuses
		s, err := read(rules.Source{Name: name, Text: string(text)}, all)
		if err != nil {
			panic(fmt.Sprintf("embedded scenario: %v", err))
		}
		all = append(all, s)
	}
	return all
}

// Load returns the pack's scenarios in its own order, and then those of the sources. The slices and
// maps inside the pack's scenarios are shared between calls.
func Load(sources []rules.Source) ([]Scenario, error) {
	all := slices.Clone(pack())
	for _, source := range sources {
		s, err := read(source, all)
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}
