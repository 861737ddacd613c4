package tables

import (
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/arrange"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

var stockColumns = []ui.Span{ui.Fixed(40), ui.Rest, ui.Fixed(96), ui.Fixed(96), ui.Fixed(96), ui.Fixed(80), ui.Fixed(110)}

// stockRow is one kind of piece: its size, how many the club owns, and how many the hall takes.
type stockRow struct {
	kind                 rules.Kind
	length, breadth, own *ui.Entry
}

func (s *Screen) countStock() {
	CountStock(s.Shell, s.Event, s.round, func(values rules.Values) error {
		return s.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Set(ctx, values) })
	})
}

// CountStock asks for the sizes of the organiser's pieces and how many there are, beside what a round
// needs, and hands them on as settings. The event's game must have terrain.
func CountStock(s *host.Shell, event *tournament.Event, round int, apply func(rules.Values) error) {
	terrain := event.Rules().(rules.Terrain)
	needed := map[rules.KindID]int{}
	for _, need := range event.Needs(event.Layouts(round)) {
		needed[need.ID] = need.Count
	}
	heading := ui.Row(8, stockColumns, ui.Gap(0, 0))
	for _, key := range [...]string{"tables.piece", "tables.length", "tables.breadth", "tables.stock"} {
		heading.Add(ui.NewText(s.Key(key), ui.Caption))
	}
	heading.Add(ui.NewText(s.Key("tables.needed"), ui.Caption.Aligned(fyne.TextAlignTrailing)))
	heading.Add(ui.Gap(0, 0))
	list := ui.Stack(2)
	var rows []stockRow
	for _, kind := range terrain.Kinds() {
		row, content := newStockRow(s, kind, needed[kind.ID])
		rows = append(rows, row)
		list.Add(content)
	}
	s.Open(&host.Dialog{
		Title: s.Key("tables.pieces.title"), First: rows[0].own, Width: 760, Height: list.MinSize().Height + 48,
		Body: ui.Column(4, []ui.Span{ui.Own, ui.Own, ui.Rest}, ui.NewParagraph(s.Key("tables.pieces.advice"), ui.Quiet), heading, container.NewVScroll(list)),
		Actions: []host.Action{{Label: s.Key("dialog.save"), Run: func() (err error) {
			kinds := make([]rules.Kind, len(rows))
			for i, row := range rows {
				kinds[i], err = row.read()
				if err != nil {
					return msg.Within(msg.Key("tables.pieces.in").With("Kind", row.kind.Name), err)
				}
			}
			return apply(terrain.Inventory(kinds))
		}}},
	})
}

func newStockRow(s *host.Shell, kind rules.Kind, needed int) (stockRow, fyne.CanvasObject) {
	row := stockRow{kind, ui.NewEntry("", nil).TypeOver(), ui.NewEntry("", nil).TypeOver(), ui.NewEntry(s.Key("tables.plenty"), nil).TypeOver()}
	row.length.SetText(s.Decimal(kind.W, 1))
	row.breadth.SetText(s.Decimal(kind.H, 1))
	short := ui.NewText("", ui.Strong.In(doubtful.color()))
	row.own.OnChanged = func(string) {
		short.SetText("")
		if own, err := row.stock(); err == nil && own != rules.Plenty && own < needed {
			short.SetText(s.Text(msg.Key("tables.short").Count(needed - own)))
		}
	}
	if kind.Stock != rules.Plenty {
		row.own.SetText(strconv.Itoa(kind.Stock))
	}
	return row, ui.Row(8, stockColumns, symbol(kind.ID), ui.NewText(s.Text(kind.Name), ui.Body), row.length, row.breadth, row.own,
		ui.NewText(strconv.Itoa(needed), ui.Body.Aligned(fyne.TextAlignTrailing)), short)
}

func (r stockRow) stock() (int, error) {
	typed := strings.TrimSpace(r.own.Text)
	if typed == "" {
		return rules.Plenty, nil
	}
	own, err := strconv.Atoi(typed)
	if err != nil || own < 0 {
		return 0, msg.Invalid(msg.Key("tables.not_a_count").Str("Value", typed))
	}
	return own, nil
}

func (r stockRow) read() (kind rules.Kind, err error) {
	kind = r.kind
	kind.W, err = arrange.Length(r.length.Text)
	if err != nil {
		return kind, err
	}
	kind.H, err = arrange.Length(r.breadth.Text)
	if err != nil {
		return kind, err
	}
	kind.Stock, err = r.stock()
	return kind, err
}
