package tables

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/plan"
	"arbitro/gui/internal/ui"
	"arbitro/internal/arrange"
	"arbitro/internal/desk"
	"arbitro/internal/drawing"
	"arbitro/rules"
)

// palette is the legend of the scenery, in which each symbol adds a piece. A menu has the pieces that
// scenarios bring.
type palette struct {
	*editor
	content fyne.CanvasObject
	buttons []*ui.Button
}

func newPalette(e *editor) *palette {
	p := &palette{editor: e}
	chips := container.NewGridWithRows(1)
	for _, kind := range e.terrain().Kinds() {
		if kind.Ordinary {
			button := ui.NewButton("", nil, func() { p.add(kind.ID) }).Flat()
			label := ui.NewText(e.Text(kind.Name), ui.Body.Small().Aligned(fyne.TextAlignCenter))
			chips.Add(container.NewStack(button, ui.Pad(3, 2, ui.Column(1, []ui.Span{ui.Fixed(24)}, symbol(kind.ID), label))))
			p.buttons = append(p.buttons, button)
		}
	}
	others := ui.NewMenuButton(e.Key("tables.add_other"), theme.MenuDropDownIcon(), p.others).Flat()
	p.buttons = append(p.buttons, others)
	p.content = ui.Row(8, []ui.Span{ui.Own, ui.Rest}, ui.Pad(0, 6, ui.NewLabel(e.Key("tables.add"), ui.Strong)), chips, others)
	return p
}

func symbol(kind rules.KindID) fyne.CanvasObject { return plan.NewView(drawing.Symbol(kind)) }

func (p *palette) refresh(enabled bool) {
	for _, button := range p.buttons {
		ui.SetEnabled(button, enabled)
	}
}

func (p *palette) others() (items []*fyne.MenuItem) {
	for _, kind := range p.terrain().Kinds() {
		if !kind.Ordinary {
			items = append(items, host.Item(p.Text(kind.Name), true, func() { p.add(kind.ID) }))
		}
	}
	return items
}

// add puts a piece on clear ground, and takes it in hand.
func (p *palette) add(id rules.KindID) {
	p.pick(nothing)
	kinds := p.terrain().Kinds()
	i := slices.IndexFunc(kinds, func(k rules.Kind) bool { return k.ID == id })
	if i >= 0 && p.attempt(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.AddPiece(ctx, p.place(), arrange.New(p.board.plan, kinds[i]))
	}) {
		p.pick(len(p.board.stored.Pieces) - 1)
	}
}
