package host

import (
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/appearance"
	"arbitro/rules"
)

// FactionColor returns the colour that marks one of the game's two factions, or none for no faction.
// The first is blue, unless it is the Axis, which maps show in red.
func (h *Host) FactionColor(faction rules.Faction) fyne.ThemeColorName {
	factions := h.Event.Game().Factions
	at := slices.Index(factions, faction)
	switch {
	case at < 0:
		return ""
	case (at == 0) == (factions[0] == "axis"):
		return appearance.Red
	}
	return appearance.Blue
}
