// Package referee lists the screens that games bring for their referees. It is the only part of the
// window, outside those screens, that knows which games have one.
package referee

import (
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/referee/twilight"
	"arbitro/internal/msg"
	"arbitro/internal/twilight/terms"
)

// Tool is one game's screen.
type Tool struct {
	Game string
	Name msg.Text // the game's

	Alone   func(*host.Shell) host.Screen
	InEvent func(*host.Host) host.Screen
}

// Tools lists every one.
func Tools() []Tool {
	return []Tool{{Game: terms.GameID, Name: msg.Raw(terms.Title), Alone: twilight.Alone, InEvent: twilight.InEvent}}
}

// For returns a game's screen, if it has one.
func For(game string) (Tool, bool) {
	for _, tool := range Tools() {
		if tool.Game == game {
			return tool, true
		}
	}
	return Tool{}, false
}
