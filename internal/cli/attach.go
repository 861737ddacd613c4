package cli

import (
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"arbitro/internal/floorfile"
	"arbitro/rules"
)

func (a *app) scenariosCommand() *cobra.Command {
	const add = "arbitro scenarios add cup.arbitro supply-drop.toml"
	return a.group("scenarios",
		a.eventCommand("list EVENT", "arbitro scenarios list cup.arbitro", (*call).listScenarios),
		a.playMissionCommand(),
		a.eventCommand("add EVENT FILE", add, func(c *call) error {
			files, err := floorfile.ReadScenarios(c.args[0])
			if err != nil {
				return err
			}
			return c.done(c.desk.AddScenario(c.ctx, files[0]))
		}),
		a.eventCommand("remove EVENT SCENARIO", add+"\narbitro scenarios remove cup.arbitro supply-drop", func(c *call) error {
			return c.done(c.desk.RemoveScenario(c.ctx, rules.ScenarioID(c.args[0])))
		}))
}

func (c *call) listScenarios() error {
	type scenario struct {
		ID     rules.ScenarioID `json:"id"`
		Name   string           `json:"name"`
		File   string           `json:"file,omitempty"`
		InPlay bool             `json:"in_play"`
	}
	files := map[rules.ScenarioID]string{}
	for _, own := range c.event().OwnScenarios() {
		files[own.ID] = own.File
	}
	list, say := []scenario{}, c.say()
	var rows [][]string
	for _, s := range rules.ScenariosOf(c.event().Rules()) {
		entry, note := scenario{s.ID, say.Text(s.Name), files[s.ID], slices.Contains(c.event().Settings().Scenarios, s.ID)}, ""
		if !entry.InPlay {
			note = say.Key("tables.not_in_play")
		}
		list, rows = append(list, entry), append(rows, []string{string(s.ID), entry.Name, entry.File, note})
	}
	return c.show(map[string][]scenario{"scenarios": list}, func() { c.table(c.headings("scenario", "name", "from", "notes"), rows) })
}

func (a *app) logoCommand() *cobra.Command {
	return a.group("logo",
		a.eventCommand("set EVENT FILE", "arbitro logo set cup.arbitro logo.png", func(c *call) error {
			picture, err := floorfile.ReadLogo(c.args[0])
			if err != nil {
				return err
			}
			return c.done(c.desk.SetLogo(c.ctx, filepath.Base(c.args[0]), picture))
		}),
		a.eventCommand("remove EVENT", "arbitro logo remove cup.arbitro", func(c *call) error {
			return c.done(c.desk.SetLogo(c.ctx, "", nil))
		}))
}
