package sheet

import (
	"fmt"
	"strconv"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/ui"
	"arbitro/internal/view"
)

// mostLines fits every built-in scenario. Longer lists run together on the last line.
const mostLines = 5

// Totals is one player's running score, and the lines that add up to it.
type Totals struct {
	widget.BaseWidget
	box          *ui.Box
	name, detail *ui.Text
	vp, verdict  *ui.Text
	lines        [mostLines][2]*ui.Text
}

// NewTotals returns an empty score.
func NewTotals() *Totals {
	t := &Totals{
		name: ui.NewText("", ui.Strong), detail: ui.NewText("", ui.Caption),
		vp:      ui.NewText("", ui.Display.Aligned(fyne.TextAlignTrailing)),
		verdict: ui.NewLines("", ui.Caption, 2),
	}
	lines := ui.Stack(0)
	for i := range t.lines {
		t.lines[i] = [2]*ui.Text{ui.NewText("", ui.Body.Small().Aligned(fyne.TextAlignTrailing)), ui.NewText("", ui.Body.Small())}
		lines.Add(ui.Row(6, []ui.Span{ui.Fixed(ui.Body.Small().Measure("+8888").Width), ui.Rest}, t.lines[i][0], t.lines[i][1]))
	}
	body := ui.Row(4, []ui.Span{ui.Rest, ui.Fixed(76)}, lines, ui.Column(0, []ui.Span{ui.Own, ui.Rest}, t.vp, t.verdict))
	t.box = ui.NewBox(ui.Paint{}, ui.Pad(6, 10, ui.Column(0, []ui.Span{ui.Fixed(20)}, t.name, t.detail, ui.Gap(0, 3), body)))
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Totals) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.box) }

// SetPlayer says whose score it is.
func (t *Totals) SetPlayer(name, detail string) {
	const longName = 34
	style := ui.Strong
	if utf8.RuneCountInString(name) > longName {
		style = style.Small()
	}
	t.name.Set(name, style)
	t.detail.SetText(detail)
}

// SetScore shows a score. The verdict is empty until the sheet is complete.
func (t *Totals) SetScore(tally view.Tally, verdict string, won bool) {
	t.vp.SetText(strconv.Itoa(tally.VP))
	paint, style := ui.Paint{Fill: theme.ColorNameBackground, Radius: 8}, ui.Caption.Aligned(fyne.TextAlignTrailing)
	if won {
		paint.Stroke, paint.StrokeWidth = theme.ColorNamePrimary, 1.5
		style.Color, style.Bold = theme.ColorNamePrimary, true
	}
	t.verdict.Set(verdict, style)
	for i, shown := range t.lines {
		var line view.ScoreLine
		if i < len(tally.Lines) {
			line = tally.Lines[i]
		}
		if i == mostLines-1 && len(tally.Lines) > mostLines {
			for _, more := range tally.Lines[mostLines:] {
				line = view.ScoreLine{Text: view.Join(line.Text, more.Text), VP: line.VP + more.VP}
			}
		}
		shown[0].SetText("")
		shown[1].SetText(line.Text)
		if line.Text != "" {
			shown[0].SetText(fmt.Sprintf("%+d", line.VP))
		}
	}
	t.box.SetPaint(paint)
	t.Refresh()
}
