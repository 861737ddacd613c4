package gui

import (
	"strconv"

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
	"arbitro/gui/internal/ui"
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

func (f *frame) sectionName(id host.Section) string { return f.Key("section." + string(id)) }

// rail is the strip of sections at the side.
type rail struct {
	frame   *frame
	content fyne.CanvasObject
	items   map[host.Section]railItem
}

type railItem struct {
	box   *ui.Pressable
	mark  *ui.Box
	label *ui.Text
}

func picture(resource fyne.Resource, side float32) fyne.CanvasObject {
	image := canvas.NewImageFromResource(resource)
	image.FillMode = canvas.ImageFillContain
	image.SetMinSize(fyne.NewSquareSize(side))
	return image
}

func newRail(f *frame) *rail {
	r := &rail{frame: f, items: map[host.Section]railItem{}}
	brand := ui.Row(8, []ui.Span{ui.Own, ui.Rest}, picture(appearance.Icon(), 36), ui.NewText("Arbitro", ui.Title.In(appearance.OnRail)))
	list := ui.Stack(2, ui.Pad(8, 8, brand))
	for _, s := range f.sections() {
		item := railItem{mark: ui.NewBox(ui.Paint{}, ui.Gap(4, 40)), label: ui.NewText(f.sectionName(s.id), ui.Body)}
		line := ui.Row(10, []ui.Span{ui.Own, ui.Own, ui.Rest}, item.mark, picture(theme.NewColoredResource(s.icon, appearance.OnRail), 20), item.label)
		item.box = ui.NewPressable(ui.Paint{}, line, func() { f.Show(s.id) })
		r.items[s.id] = item
		list.Add(item.box)
	}
	r.content = ui.NewBox(ui.Paint{Fill: appearance.Rail}, list)
	return r
}

func (r *rail) refresh() {
	for id, item := range r.items {
		var surface, mark ui.Paint
		style := ui.Body.In(appearance.OnRail)
		if id == r.frame.current {
			surface.Fill, mark.Fill, style.Bold = appearance.RailCurrent, appearance.Accent, true
		}
		label := r.frame.sectionName(id)
		if id == host.Hall {
			if waiting := len(r.frame.Snapshot.Claims()); waiting > 0 {
				label, style = label+" ("+strconv.Itoa(waiting)+")", ui.Strong.In(appearance.Accent)
			}
		}
		if id == host.Door {
			event, book := r.frame.Event, r.frame.Snapshot.Entries
			if waiting := len(book.AskingToDrop(event)) + len(event.Queue().Offered()); waiting > 0 {
				label, style = label+" ("+strconv.Itoa(waiting)+")", ui.Strong.In(appearance.Accent)
			}
			r.offer(item, id == r.frame.current || door.InUse(event, book))
		}
		if id == host.Prizes {
			r.offer(item, id == r.frame.current || prizes.InUse(r.frame.Host))
		}
		item.label.Set(label, style)
		item.mark.SetPaint(mark)
		item.box.SetPaint(surface)
	}
}

// offer shows or hides a section that not every event uses. The View menu has it all the same.
func (r *rail) offer(item railItem, inUse bool) {
	if inUse != item.box.Visible() {
		ui.SetVisible(item.box, inUse)
		r.content.Refresh()
	}
}
