package actions

import (
	"context"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/rules"
	"arbitro/tournament"
)

// NameTable asks for the name of a table, starting from some number.
func NameTable(h *host.Host, table int) {
	number, name := numberEntry(table).TypeOver(), ui.NewEntry(h.Key("tables.name"), nil).TypeOver()
	name.SetText(h.Event.TableName(table))
	number.OnChanged = func(string) {
		table, _ := ui.ReadNumber(number) // no table has a name under a mistyped number
		name.SetText(h.Event.TableName(table))
	}
	h.Open(&host.Dialog{
		Title: h.Key("game.name_table.title"), First: name,
		Body: ui.Row(8, []ui.Span{ui.Fixed(80), ui.Rest}, ui.Labelled(h.Key("round.table"), number), ui.Labelled(h.Key("game.table_name"), name)),
		Actions: []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
			table, err := ui.ReadNumber(number)
			if err != nil {
				return err
			}
			return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.NameTable(ctx, table, name.Text)
			})
		}}},
	})
}

// tableItems lists what a game without terrain, and so without a Tables screen, offers for a table.
func tableItems(h *host.Host, g tournament.Game) []*fyne.MenuItem {
	if _, terrain := h.Event.Rules().(rules.Terrain); terrain {
		return nil
	}
	items := []*fyne.MenuItem{host.Item(h.Key("game.name_table"), true, func() { NameTable(h, g.Table) })}
	return append(items, missionItems(h, h.Key("game.table_mission"), g.Round, g.Table, !g.Finished())...)
}

// missionItems offers the game's missions for a table, or with table 0 for the round, if it has several.
func missionItems(h *host.Host, label string, round, table int, enabled bool) []*fyne.MenuItem {
	missions := rules.ScenariosOf(h.Event.Rules())
	if !h.Event.HasMissions() || len(missions) < 2 {
		return nil
	}
	menu := fyne.NewMenu("")
	for _, m := range missions {
		menu.Items = append(menu.Items, host.Item(Short(h.Text(m.Name)), true, func() {
			h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.SetMission(ctx, round, table, m.ID)
			})
		}))
	}
	return []*fyne.MenuItem{{Label: label, Disabled: !enabled, ChildMenu: menu}}
}
