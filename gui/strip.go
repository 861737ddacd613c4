package gui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
)

// strip is the list of sections at the side of the window, for an event or a season.
type strip struct {
	content fyne.CanvasObject
	items   map[host.Section]*stripItem
}

// stripEntry names a section.
type stripEntry struct {
	id    host.Section
	icon  fyne.Resource
	label string
}

type stripItem struct {
	name  string
	box   *ui.Pressable
	mark  *ui.Box
	label *ui.Text
}

func newStrip(entries []stripEntry, show func(host.Section)) *strip {
	s := &strip{items: map[host.Section]*stripItem{}}
	brand := ui.Row(8, []ui.Span{ui.Own, ui.Rest}, picture(appearance.Icon(), 36), ui.NewText("Arbitro", ui.Title.In(appearance.OnRail)))
	list := ui.Stack(2, ui.Pad(8, 8, brand))
	for _, entry := range entries {
		item := &stripItem{name: entry.label, mark: ui.NewBox(ui.Paint{}, ui.Gap(4, 40)), label: ui.NewText(entry.label, ui.Body)}
		line := ui.Row(10, []ui.Span{ui.Own, ui.Own, ui.Rest}, item.mark, picture(theme.NewColoredResource(entry.icon, appearance.OnRail), 20), item.label)
		item.box = ui.NewPressable(ui.Paint{}, line, func() { show(entry.id) })
		s.items[entry.id] = item
		list.Add(item.box)
	}
	s.content = ui.NewBox(ui.Paint{Fill: appearance.Rail}, list)
	return s
}

// highlight marks the section that is in sight, and counts what waits for the organiser in each.
func (s *strip) highlight(current host.Section, waiting map[host.Section]int) {
	for id, item := range s.items {
		var surface, mark ui.Paint
		label, style := item.name, ui.Body.In(appearance.OnRail)
		if id == current {
			surface.Fill, mark.Fill, style.Bold = appearance.RailCurrent, appearance.Accent, true
		}
		if waiting[id] > 0 {
			label, style = label+" ("+strconv.Itoa(waiting[id])+")", ui.Strong.In(appearance.Accent)
		}
		item.label.Set(label, style)
		item.mark.SetPaint(mark)
		item.box.SetPaint(surface)
	}
}

// offer shows or hides a section that is not always in use. The View menu has it all the same.
func (s *strip) offer(id host.Section, inUse bool) {
	if box := s.items[id].box; inUse != box.Visible() {
		ui.SetVisible(box, inUse)
		s.content.Refresh()
	}
}
