// Package prizes is the Prizes screen: the close of an event with its podium and prizes, and a page for
// each judged category, where marks and ballots are typed.
package prizes

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
)

// InUse reports whether an event has anything for the screen to show.
func InUse(h *host.Host) bool {
	j := h.Snapshot.Judging
	return h.Event.Over() || len(j.Categories)+len(j.Prizes) > 0 || h.Event.Settings().Values[judged.OverallID] != ""
}

// Screen is the Prizes screen.
type Screen struct {
	*host.Host
	content      fyne.CanvasObject
	tabs, holder *fyne.Container

	results judged.Results
	closing *closingPage
	pages   map[string]*scoresPage // by the ranking's id, made when first shown
	shown   []tab
	current string // a ranking's id, or empty for the closing page
}

type tab struct {
	id, label string
	current   bool
}

// page is what stands under a tab.
type page interface {
	refresh()
	focus()
}

// New returns the Prizes screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, tabs: ui.Row(6, nil), holder: container.NewStack(), pages: map[string]*scoresPage{}}
	s.closing = newClosingPage(s)
	add := ui.NewMenuButton(h.Key("prizes.add_category"), theme.MenuDropDownIcon(), s.categoryItems)
	s.content = ui.Column(8, []ui.Span{ui.Own, ui.Rest}, ui.Row(8, []ui.Span{ui.Rest}, container.NewHScroll(s.tabs), add), s.holder)
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() {
	page, _ := s.page()
	page.focus()
}

// ShowClosing turns to the podium and the prizes.
func (s *Screen) ShowClosing() { s.open("") }

// Resume implements host.Resumer.
func (s *Screen) Resume(former host.Screen) { s.current = former.(*Screen).current }

func (s *Screen) open(id string) {
	s.current = id
	s.Refresh()
	s.Focus()
}

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	s.results = s.Snapshot.Results()
	if _, exists := s.results.Find(s.current); !exists {
		s.current = ""
	}
	s.showTabs()
	page, content := s.page()
	if !slices.Contains(s.holder.Objects, content) {
		content.Resize(s.holder.Size())
		ui.Replace(s.holder, content)
	}
	page.refresh()
}

// page makes a ranking's page afresh if its category has been changed, since its form depends on that.
func (s *Screen) page() (page, fyne.CanvasObject) {
	ranking, exists := s.results.Find(s.current)
	if !exists {
		return s.closing, s.closing.content
	}
	category := judging.Category{Category: ranking.Category}
	category.Public = false
	if p := s.pages[s.current]; p == nil || !p.category.Equal(category) {
		s.pages[s.current] = newScoresPage(s, category)
	}
	return s.pages[s.current], s.pages[s.current].content
}

func (s *Screen) showTabs() {
	tabs := []tab{{"", s.Key("prizes.closing"), s.current == ""}}
	for _, c := range s.results.Categories {
		tabs = append(tabs, tab{c.ID, actions.Short(c.Name), s.current == c.ID})
	}
	if s.results.Overall != nil {
		tabs = append(tabs, tab{judged.OverallID, s.Key("overall.name"), s.current == judged.OverallID})
	}
	if slices.Equal(tabs, s.shown) {
		return
	}
	s.shown = tabs
	if len(tabs) == 1 {
		ui.Replace(s.tabs, ui.NewLabel(tabs[0].label, ui.Title))
		return
	}
	buttons := make([]fyne.CanvasObject, len(tabs))
	for i, t := range tabs {
		buttons[i] = ui.NewTab(t.label, t.current, func() { s.open(t.id) })
	}
	ui.Replace(s.tabs, buttons...)
	s.content.Refresh()
}
