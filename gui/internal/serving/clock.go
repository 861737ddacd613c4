package serving

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// Clock is the round's clock, with its buttons.
type Clock struct {
	Content fyne.CanvasObject
	// Table, if set, returns the table for which extra time is offered first, or 0.
	Table func() int

	host       *host.Host
	style      ui.Style
	face, note *ui.Text
	run, more  *ui.Button
	running    bool
}

// NewClock returns the clock, in large type or on one line.
func NewClock(h *host.Host, large bool) *Clock {
	c := &Clock{host: h, style: ui.Title, face: ui.NewText("", ui.Title), note: ui.NewLines(" ", ui.Caption, 2)}
	c.run = ui.NewButton("", nil, func() {
		if c.running {
			h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.PauseClock(ctx) })
		} else {
			h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.StartClock(ctx) })
		}
		h.Window.Canvas().Unfocus() // or the next Enter would stop the hall's clock
		h.Frame.Focus()
	})
	c.more = ui.NewMenuButton(h.Key("serving.time"), theme.MenuDropDownIcon(), c.menu)
	if large {
		c.style = ui.Display
		c.Content = ui.Column(4, []ui.Span{ui.Own, ui.Rest}, c.face, c.note, ui.Row(8, []ui.Span{ui.Rest, ui.Rest}, c.run, c.more))
	} else {
		c.Content = ui.Row(6, []ui.Span{ui.Fixed(78), ui.Rest, ui.Fixed(106)}, c.face, c.note, c.run, c.more)
	}
	return c
}

// Refresh shows the time as it is now.
func (c *Clock) Refresh() {
	h := c.host
	clock := h.View.Clock(h.Snapshot.Timer(), 0, time.Now())
	style := c.style
	if clock.State == view.Running && clock.SecondsLeft <= 0 {
		style = style.In(theme.ColorNameError)
	}
	c.face.Set(clock.Face, style)
	c.note.SetText(view.Join(clock.Note, clock.ExtraNote))
	label, icon := h.Key("serving.clock_start"), theme.MediaPlayIcon()
	c.running = clock.State == view.Running
	if c.running {
		label, icon = h.Key("serving.clock_pause"), theme.MediaPauseIcon()
	}
	if label != c.run.Text {
		c.run.Text = label
		c.run.SetIcon(icon)
	}
	ui.SetEnabled(c.run, clock.Round > 0)
	ui.SetEnabled(c.more, clock.Round > 0)
}

func addTime(table, minutes int) host.Change {
	return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.AddTime(ctx, table, minutes) }
}

func (c *Clock) menu() []*fyne.MenuItem {
	h := c.host
	by := func(key string, minutes int) *fyne.MenuItem {
		return host.Item(h.Text(msg.Key(key).Count(max(minutes, -minutes))), true, func() { h.Do(addTime(0, minutes)) })
	}
	return []*fyne.MenuItem{
		by("serving.add_minutes", 5), by("serving.add_minutes", 15), by("serving.take_minutes", -5),
		host.Item(h.Key("serving.extra_time"), true, c.askExtra), fyne.NewMenuItemSeparator(),
		host.Item(h.Key("serving.reset"), true, func() {
			h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.ResetClock(ctx) })
		}),
	}
}

func (c *Clock) askExtra() {
	h := c.host
	table, minutes := ui.NewEntry(h.Key("serving.every_table"), nil), ui.NewEntry("", nil)
	first := table
	if c.Table != nil && c.Table() > 0 {
		table.SetText(view.UnlessZero(c.Table()))
		first = minutes
	}
	h.Open(&host.Dialog{
		Title: h.Key("web.extra_time"), First: first,
		Body: ui.Stack(8, ui.Row(8, []ui.Span{ui.Rest, ui.Rest}, ui.Labelled(h.Key("round.table"), table), ui.Labelled(h.Key("serving.minutes"), minutes)),
			ui.NewParagraph(h.Key("serving.extra_time.advice"), ui.Caption)),
		Actions: []host.Action{{Label: h.Key("serving.add"), Run: func() error {
			at, err := ui.ReadNumber(table)
			if err != nil {
				return err
			}
			by, err := ui.ReadNumber(minutes)
			if err != nil {
				return err
			}
			return h.Try(addTime(at, by))
		}}},
	})
}
