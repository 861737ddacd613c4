package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
)

// stage is the screens of an open event or season, of which one is in sight.
type stage struct {
	screens map[host.Section]host.Screen
	current host.Section
	holder  *fyne.Container
	content fyne.CanvasObject // the whole window
}

// surround makes room for the screens beside a strip, between a heading and whatever goes below.
func (s *stage) surround(side *strip, heading fyne.CanvasObject, below ...fyne.CanvasObject) {
	s.holder = container.NewStack()
	page := ui.Column(0, []ui.Span{ui.Own, ui.Own, ui.Rest},
		ui.NewBox(ui.Paint{Fill: appearance.Card}, ui.Pad(6, 12, heading)), ui.NewRule(),
		container.New(layout.NewCustomPaddedLayout(10, 0, 12, 12), s.holder))
	page.Objects = append(page.Objects, below...)
	s.content = ui.Row(0, []ui.Span{ui.Fixed(railWidth), ui.Rest}, side.content, page)
}

// turnTo puts a screen in sight, has the frame refreshed around it, and gives it the keyboard.
func (s *stage) turnTo(id host.Section, window fyne.Window, refresh func()) {
	window.Canvas().Unfocus()
	s.current = id
	s.holder.Objects = []fyne.CanvasObject{s.screen().Content()}
	s.holder.Objects[0].Resize(s.holder.Size())
	refresh()
	s.holder.Refresh()
	s.screen().Focus()
}

func (s *stage) screen() host.Screen { return s.screens[s.current] }

// finder is a screen with a search.
type finder interface {
	Find()
}

// find puts the keyboard in the screen's search. If it has none, showAnother brings up one that has.
func (s *stage) find(showAnother func()) {
	if _, ok := s.screen().(finder); !ok {
		showAnother()
	}
	s.screen().(finder).Find()
}
