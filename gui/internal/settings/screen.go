package settings

import (
	"context"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/rules"
)

// Screen is the Settings screen.
type Screen struct {
	*host.Host
	form     *Form
	logo     *logoRow
	gameName *ui.Text
	content  fyne.CanvasObject
}

// New returns the Settings screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, gameName: ui.NewText("", ui.Title)}
	s.form = NewForm(h.Shell, func(values rules.Values) error {
		return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Set(ctx, values) })
	})
	s.logo = newLogoRow(h)
	s.form.logo = s.logo.content
	cards := ui.Stack(10)
	if !h.Event.Game().File.IsZero() {
		cards.Add(s.gameCard())
	}
	cards.Add(s.form.Content())
	if _, terrain := h.Event.Rules().(rules.Terrain); !terrain {
		cards.Add(s.tablesCard())
	}
	s.content = ui.NewLongPage(ui.Row(0, []ui.Span{ui.Rest, ui.Fixed(12)}, cards, ui.Gap(0, 0)))
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen. No setting is the one to start with.
func (s *Screen) Focus() { s.Window.Canvas().Unfocus() }

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	s.gameName.SetText(s.Text(s.Event.Game().Name))
	s.logo.refresh()
	s.form.Show(s.Event)
}
