package tables

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/rules"
)

// meter shows one measure of balance as a bar that the two sides share. A notch marks the even split.
type meter struct {
	content *fyne.Container
	name    *ui.Text
	figures [2]*ui.Text
	halves  [2]*ui.Box
	spans   []ui.Span
	bar     *fyne.Container
}

func newMeter() *meter {
	const barHeight, figureWidth = 6, 76
	m := &meter{name: ui.NewText("", ui.Caption), spans: []ui.Span{ui.Rest, ui.Rest}}
	for i := range m.figures {
		m.figures[i], m.halves[i] = ui.NewText("", ui.Body), ui.NewBox(ui.Paint{}, ui.Gap(0, barHeight))
	}
	m.bar = ui.Row(2, m.spans, m.halves[0], m.halves[1])
	notch := container.NewCenter(ui.NewBox(ui.Paint{Fill: theme.ColorNameForeground}, ui.Gap(1, 2*barHeight+2)))
	m.content = ui.Stack(0, m.name,
		ui.Row(4, []ui.Span{ui.Fixed(figureWidth), ui.Rest, ui.Fixed(figureWidth)}, m.figures[0], container.NewStack(ui.Middle(m.bar), notch), m.figures[1]))
	return m
}

func (m *meter) set(measure rules.Measure, say *i18n.Printer) {
	const sliver = 0.01                 // so that two zeros share the bar evenly
	if measure.Sides[0] == rules.East { // as on the plan, West is on the left
		slices.Reverse(measure.Sides[:])
		slices.Reverse(measure.Values[:])
	}
	name, style, g := ui.Caption, ui.Body.Small(), sound
	if !measure.Fair {
		g = doubtful
		name = ui.Strong.Small().In(g.color())
		style = name
	}
	m.name.Set(say.Text(measure.Name), name)
	for i, align := range [...]fyne.TextAlign{fyne.TextAlignLeading, fyne.TextAlignTrailing} {
		m.figures[i].Set(say.Text(measure.Sides[i].Name())+" "+say.Decimal(measure.Values[i], 1), style.Aligned(align))
		m.halves[i].SetPaint(ui.Paint{Fill: g.color(), Radius: 3})
		m.spans[i].Share = float32(max(sliver, measure.Values[i]))
	}
	m.bar.Refresh()
}
