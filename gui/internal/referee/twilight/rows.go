package twilight

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/ui"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
	"arbitro/internal/view"
)

const rowHeight = 28

var (
	// A country's name, its stability, each side's influence, and who controls it.
	rowSpans = []ui.Span{ui.Rest, ui.Fixed(20), ui.Fixed(36), ui.Fixed(36), ui.Fixed(42)}
	sideInks = [2]fyne.ThemeColorName{board.US: appearance.Blue, board.USSR: theme.ColorNameError}
)

func equalSpans(n int) []ui.Span { return slices.Repeat([]ui.Span{ui.Rest}, n) }

func centred(s ui.Style) ui.Style { return s.Aligned(fyne.TextAlignCenter) }

// leaning returns a style in the colour of whoever is ahead.
func leaning(s ui.Style, side board.Side, ahead bool) ui.Style {
	if ahead {
		return s.In(sideInks[side])
	}
	return s
}

func (v *boardView) headings() fyne.CanvasObject {
	side := func(s board.Side) fyne.CanvasObject {
		return ui.NewText(v.say.Text(s.Name()), centred(ui.Strong.Small().In(sideInks[s])))
	}
	return ui.Row(3, []ui.Span{ui.Rest, rowSpans[2], rowSpans[3], rowSpans[4]},
		ui.NewText(v.say.Key("twilight.screen.stability"), ui.Caption.Aligned(fyne.TextAlignTrailing)), side(board.US), side(board.USSR),
		ui.NewText(v.say.Key("twilight.column.held"), centred(ui.Caption)))
}

// countryRow shows whichever country falls to its place.
type countryRow struct {
	view    *boardView
	country board.Country

	content               *ui.Pressable
	name, stability, held *ui.Text
	badge                 *ui.Box
	boxes                 [2]*ui.Pressable
	values                [2]*ui.Text
}

func newCountryRow(v *boardView) *countryRow {
	r := &countryRow{view: v, name: ui.NewText("", ui.Body), stability: ui.NewText("", ui.Caption), held: ui.NewText("", ui.Caption)}
	r.badge = ui.NewBox(ui.Paint{}, r.stability)
	for _, s := range board.Sides() {
		r.values[s] = ui.NewText("", ui.Body)
		r.boxes[s] = ui.NewPressable(ui.Paint{}, container.NewStack(ui.Gap(0, rowHeight), r.values[s]), func() { v.click(r.country, s) })
	}
	line := ui.Row(3, rowSpans, ui.Pad(0, 4, r.name), ui.Middle(r.badge), r.boxes[board.US], r.boxes[board.USSR], r.held)
	r.content = ui.NewPressable(ui.Paint{}, line, func() { v.click(r.country, board.US) })
	return r
}

func (r *countryRow) show(c board.Country) {
	const longName = 20 // letters
	v := r.view
	r.country = c
	name := v.say.Text(c.Name())
	style, badge, figure := ui.Body, ui.Paint{}, ui.Caption
	if c.Battleground() {
		style, badge, figure = ui.Strong, ui.Paint{Fill: appearance.Muted, Radius: 4}, ui.Strong.Small().In(appearance.Card)
	}
	if len(name) > longName {
		style = style.Small()
	}
	r.name.Set(name, style)
	r.stability.Set(strconv.Itoa(c.Stability()), centred(figure))
	r.badge.SetPaint(badge)

	held, surface := "", ui.Paint{}
	side, controlled := v.board.Controller(c)
	if controlled {
		held = v.say.Text(side.Name())
	}
	r.held.Set(held, centred(ui.Strong.Small().In(sideInks[side])))
	for _, s := range board.Sides() {
		r.showBox(s, controlled && s == side)
	}
	if v.focused && v.country == c {
		surface = ui.Paint{Fill: theme.ColorNameFocus, Radius: 6}
	}
	r.content.SetPaint(surface)
}

func (r *countryRow) showBox(s board.Side, controls bool) {
	v := r.view
	text, style := view.UnlessZero(v.board[r.country][s]), ui.Strong.In(sideInks[s])
	paint := ui.Paint{Fill: theme.ColorNameInputBackground, Stroke: theme.ColorNameInputBorder, StrokeWidth: 1, Radius: 5}
	if controls {
		paint.Fill, paint.Stroke, style = sideInks[s], sideInks[s], ui.Strong.In(appearance.Card)
	}
	if v.focused && v.country == r.country && v.side == s {
		paint.Stroke, paint.StrokeWidth = theme.ColorNameForeground, 3
		if v.tens > 0 {
			text = strconv.Itoa(v.tens/10) + "_"
		}
	}
	r.values[s].Set(text, centred(style))
	r.boxes[s].SetPaint(paint)
}

// regionTab names a region, and says what it would score.
type regionTab struct {
	view *boardView
	box  *ui.Pressable
	net  *ui.Text
}

func newRegionTab(v *boardView, r board.Region) *regionTab {
	t := &regionTab{view: v, net: ui.NewText("", ui.Strong)}
	lines := ui.Stack(0, ui.NewText(v.say.Text(r.Name()), centred(ui.Body.Small())), t.net)
	t.box = ui.NewPressable(ui.Paint{}, ui.Pad(4, 1, lines), func() { v.click(r.Countries()[0], board.US) })
	return t
}

func (t *regionTab) show(scored calc.RegionAnswer, current bool) {
	paint := ui.Paint{Fill: theme.ColorNameBackground, Radius: 6}
	if current {
		paint.Fill, paint.Stroke, paint.StrokeWidth = theme.ColorNameSelection, theme.ColorNamePrimary, 2
	}
	side, ahead := scored.Leader()
	t.net.Set(t.view.say.Text(scored.Net()), centred(leaning(ui.Strong, side, ahead)))
	t.box.SetPaint(paint)
}
