package serving

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// helpers lists who holds a helper's link. A link is shown only when it is asked for, since the
// queue at the desk can see the screen.
type helpers struct {
	*host.Host
	content fyne.CanvasObject
	name    *ui.Entry
	role    *ui.Select[hall.Role]
	advice  *ui.Text
	list    *ui.Grid
	rows    []hall.Helper
}

func newHelpers(h *host.Host) *helpers {
	r := &helpers{Host: h, advice: ui.NewLines(h.Key("serving.referees.advice"), ui.Caption.Aligned(fyne.TextAlignCenter), 3)}
	r.name = ui.NewEntry(h.Key("serving.referee_name"), r.add)
	var roles []ui.Option[hall.Role]
	for _, role := range hall.Roles() {
		roles = append(roles, ui.Option[hall.Role]{Value: role, Label: h.Text(role.Name())})
	}
	r.role = ui.NewSelect(roles, nil)
	r.role.OnEnter = r.add
	r.list = ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell {
		who := r.rows[row]
		return []ui.Cell{ui.Plain(view.Join(who.Name, h.Text(who.Role.Name())), ui.Body), ui.Plain(h.Key("serving.show_link"), ui.Caption.In(theme.ColorNameHyperlink))}
	})
	r.list.SetColumns([]ui.GridColumn{{Title: h.Key("serving.referees"), Span: ui.Rest}, {Span: ui.Fixed(84), Align: fyne.TextAlignTrailing}})
	r.list.OpenOnClick, r.list.OnOpen = true, func(row int) { r.show(r.rows[row]) }
	r.content = ui.Column(6, []ui.Span{ui.Rest}, container.NewStack(r.list.Framed(), ui.Pad(8, 16, ui.Middle(r.advice))),
		r.name, ui.Row(6, []ui.Span{ui.Rest}, r.role, ui.NewButton(h.Key("serving.add"), nil, r.add)))
	return r
}

func (r *helpers) refresh() {
	r.rows = r.Snapshot.Hall.Helpers
	count := len(r.rows)
	r.list.SetRows(count, min(r.list.Selected(), count-1))
	ui.SetVisible(r.advice, count == 0)
}

func (r *helpers) add() {
	name := r.name.Text
	if err := r.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.AddHelper(ctx, r.role.Value(), name)
	}); err != nil {
		r.Fail(err)
		return
	}
	r.name.SetText("")
	if added, err := r.Snapshot.Hall.HelperNamed(name); err == nil {
		r.show(added)
	}
}

func (r *helpers) show(who hall.Helper) {
	revoke := host.Action{Label: r.Key("serving.revoke"), Run: func() error {
		return r.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RevokeHelper(ctx, who.Name) })
	}}
	if address := r.Snapshot.Hall.Address; address != "" {
		ShowLink(r.Shell, who.Name, linkAdvice(who), address+who.Path(), revoke)
		return
	}
	r.Open(&host.Dialog{
		Title: who.Name, Dismiss: r.Key("dialog.close"), Careful: true, Width: 560,
		Body: ui.NewParagraph(r.Key("serving.link_needs_address"), ui.Body), Actions: []host.Action{revoke},
	})
}

func linkAdvice(who hall.Helper) msg.Text {
	keys := map[hall.Role]string{hall.Referee: "serving.link_advice", hall.Door: "serving.door_advice", hall.Judge: "serving.judge_advice"}
	return msg.Key(keys[who.Role]).Str("Name", who.Name)
}
