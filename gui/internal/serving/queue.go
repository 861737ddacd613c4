package serving

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// queue is the tables whose submissions wait for the desk, and the one in hand.
type queue struct {
	*host.Host
	content     *fyne.Container
	empty, full fyne.CanvasObject
	advice      *ui.Text
	list        *ui.Grid
	all         *ui.Button
	title       *ui.Text
	side        *fyne.Container
	panel       *Panel

	claims []hall.Claim
	chosen tournament.Key // of the game in hand
	row    int            // where that was last in the list
}

func newQueue(h *host.Host) *queue {
	q := &queue{Host: h, content: container.NewStack(), side: container.NewStack(), panel: NewPanel(h), title: ui.NewText("", ui.Title)}
	q.list = ui.NewGrid(ui.TallRows, q.cells)
	q.list.SetColumns([]ui.GridColumn{{Title: h.Key("round.column.table"), Span: ui.Fixed(74)}, {Title: h.Key("round.column.players"), Span: ui.Rest}})
	q.list.OnSelect = q.choose
	q.list.OnRune = func(r rune) {
		if q.list.Selected() >= 0 {
			q.panel.acceptBy(r)
		}
	}
	q.panel.OnDecided = func() {
		q.list.Choose(q.row)
		q.Frame.Focus()
	}
	q.all = ui.NewButton("", nil, func() {
		seen := q.claims
		h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.AcceptAll(ctx, seen) })
	})
	q.full = ui.Row(10, []ui.Span{ui.Fixed(250), ui.Rest},
		ui.Column(6, []ui.Span{ui.Rest}, q.list.Framed(), q.all),
		ui.NewCard(ui.Pad(8, 8, ui.Column(6, []ui.Span{ui.Own, ui.Rest}, ui.Pad(0, 8, q.title), q.side))))
	q.advice = ui.NewParagraph(" ", ui.Quiet.Aligned(fyne.TextAlignCenter))
	q.empty = ui.NewCard(ui.NewEmpty(h.Key("serving.no_reports"), "", ui.Wide(420, q.advice)))
	return q
}

func (q *queue) cells(row int) []ui.Cell {
	c := q.claims[row]
	g := q.View.Game(c.Game)
	return []ui.Cell{
		{{Text: strconv.Itoa(g.Table), Style: ui.Strong}, {Text: q.View.ClaimState(c), Style: StateStyle(c).Small()}},
		{{Text: g.A.Player}, {Text: g.B.Player}},
	}
}

func (q *queue) refresh() {
	hadNone := len(q.claims) == 0
	q.claims = q.Snapshot.Claims()
	advice := q.Text(q.Event.Worded(msg.Key("serving.no_reports.review")))
	if q.Event.Settings().TrustPhones {
		advice = q.Key("serving.no_reports.trust")
	}
	q.advice.SetText(advice)
	// If somebody else has settled the table in hand, no other takes its place under the organiser's key.
	row := slices.IndexFunc(q.claims, func(c hall.Claim) bool { return c.Game.Key() == q.chosen })
	if hadNone && len(q.claims) > 0 {
		row = 0
	}
	q.list.SetRows(len(q.claims), row)
	if len(q.claims) == 0 {
		q.put(q.empty)
		return
	}
	plain := len(slices.DeleteFunc(slices.Clone(q.claims), hall.Claim.Disputed))
	q.all.SetText(q.Text(msg.Key("serving.accept_all").Count(plain)))
	ui.SetEnabled(q.all, plain > 0)
	q.put(q.full)
	q.choose(row)
}

func (q *queue) put(content fyne.CanvasObject) {
	if len(q.content.Objects) == 0 || q.content.Objects[0] != content {
		ui.Replace(q.content, content)
	}
}

func (q *queue) choose(row int) {
	if row < 0 {
		q.title.SetText("")
		ui.Replace(q.side, ui.Middle(ui.NewParagraph(q.Key("serving.pick"), ui.Quiet.Aligned(fyne.TextAlignCenter))))
		return
	}
	g := q.claims[row].Game
	q.chosen, q.row = g.Key(), row
	q.title.SetText(view.Join(q.View.TableTitle(g.Table), q.View.GameTitle(g), q.Text(q.Event.Scenario(g.Scenario).Name)))
	q.panel.Set(q.claims[row])
	ui.Replace(q.side, q.panel)
}
