package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/history"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/players"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/prizes"
	"arbitro/gui/internal/reception"
	"arbitro/gui/internal/referee"
	"arbitro/gui/internal/round"
	"arbitro/gui/internal/serving"
	"arbitro/gui/internal/settings"
	"arbitro/gui/internal/standings"
	"arbitro/gui/internal/tables"
	"arbitro/gui/internal/teams"
	"arbitro/internal/door"
	"arbitro/rules"
)

const railWidth = 148

// section is one screen of an open event.
type section struct {
	id    host.Section
	icon  fyne.Resource
	build func(*host.Host) host.Screen
}

func newSection[S host.Screen](id host.Section, icon fyne.Resource, build func(*host.Host) S) section {
	return section{id, icon, func(h *host.Host) host.Screen { return build(h) }}
}

// sections lists the screens that make sense for the event's game.
func (f *frame) sections() []section {
	all := []section{newSection(host.Players, theme.AccountIcon(), players.New), newSection(host.Door, theme.LoginIcon(), reception.New)}
	if f.View.HasTeams() {
		all = append(all, newSection(host.Teams, appearance.Group(), teams.New))
	}
	if _, ok := f.Event.Rules().(rules.Terrain); ok {
		all = append(all, newSection(host.Tables, theme.GridIcon(), tables.New))
	}
	all = append(all, newSection(host.Round, theme.DocumentCreateIcon(), round.New))
	if tool, ok := referee.For(f.Event.Game().ID); ok {
		all = append(all, section{host.Referee, theme.SearchIcon(), tool.InEvent})
	}
	return append(all,
		newSection(host.Standings, theme.ListIcon(), standings.New),
		newSection(host.Print, theme.DocumentPrintIcon(), printing.New),
		newSection(host.Hall, theme.ComputerIcon(), func(h *host.Host) *serving.Screen { return serving.New(h, &f.service) }),
		newSection(host.History, theme.HistoryIcon(), history.New),
		newSection(host.Settings, theme.SettingsIcon(), settings.New),
		newSection(host.Prizes, appearance.Cup(), prizes.New),
	)
}

func (f *frame) sectionName(id host.Section) string {
	if id == host.Round && f.View.InLeague() {
		return f.Key("league.games")
	}
	return f.Key("section." + string(id))
}

func picture(resource fyne.Resource, side float32) fyne.CanvasObject {
	image := canvas.NewImageFromResource(resource)
	image.FillMode = canvas.ImageFillContain
	image.SetMinSize(fyne.NewSquareSize(side))
	return image
}

// rail is the strip of an event's sections.
type rail struct {
	*strip
	frame *frame
}

func newRail(f *frame) *rail {
	var entries []stripEntry
	for _, s := range f.sections() {
		entries = append(entries, stripEntry{s.id, s.icon, f.sectionName(s.id)})
	}
	return &rail{newStrip(entries, f.Show), f}
}

func (r *rail) refresh() {
	f, book := r.frame, r.frame.Snapshot.Entries
	if item, name := r.items[host.Round], f.sectionName(host.Round); item.name != name { // the format has changed
		item.name = name
		f.Window.SetMainMenu(f.window.newMenu())
	}
	r.offer(host.Door, f.current == host.Door || door.InUse(f.Event, book))
	if _, hasTerrain := f.Event.Rules().(rules.Terrain); hasTerrain {
		r.offer(host.Tables, !f.View.InLeague())
	}
	r.offer(host.Prizes, f.current == host.Prizes || prizes.InUse(f.Host))
	r.highlight(f.current, map[host.Section]int{
		host.Hall: len(f.Snapshot.Claims()),
		host.Door: len(book.AskingToDrop(f.Event)) + len(f.Event.Queue().Offered()),
	})
}
