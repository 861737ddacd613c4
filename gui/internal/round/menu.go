package round

import (
	"context"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/desk"
)

// menu lists what can be done to the open game, and to the round.
func (p *pane) menu() []*fyne.MenuItem {
	g, _ := p.Event.GameAt(p.number, p.table())
	return []*fyne.MenuItem{
		host.Item(p.Key("round.clear"), g.Finished(), func() {
			p.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.ClearResult(ctx, g) })
		}),
	}
}
