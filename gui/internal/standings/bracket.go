package standings

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// The measures of the bracket.
const (
	tieWidth   = 236
	tieHeight  = 56
	tiePitch   = 82 // from one tie of the first round to the next
	columnGap  = 36
	titleSpace = 44
)

// drawBracket lays the cut out from left to right, each tie between the two that feed it.
func (s *Screen) drawBracket(bracket view.Bracket) fyne.CanvasObject {
	sheet := container.NewWithoutLayout()
	var size fyne.Size
	place := func(o fyne.CanvasObject, x, y, width, height float32) {
		o.Move(fyne.NewPos(x, y))
		o.Resize(fyne.NewSize(width, height))
		sheet.Objects = append(sheet.Objects, o)
		size = size.Max(fyne.NewSize(x+width, y+height))
	}
	line := func(x, y, width, height float32) {
		place(ui.NewBox(ui.Paint{Fill: theme.ColorNameInputBorder}, ui.Gap(0, 0)), x, y, width, height)
	}
	for column, round := range bracket.Rounds {
		x, pitch := float32(column*(tieWidth+columnGap)), float32(int(tiePitch)<<column)
		place(ui.NewText(round.Title, ui.Strong), x, 0, tieWidth, 20)
		for i, tie := range round.Ties {
			middle := titleSpace + pitch*(float32(i)+0.5) - (tiePitch-tieHeight)/2
			if tie.ThirdPlace {
				middle -= pitch - 1.5*tiePitch
			} else if column > 0 {
				line(x-columnGap/2, middle, columnGap/2, 2)
				line(x-columnGap/2, middle-pitch/4, 2, pitch/2+2)
				line(x-columnGap, middle-pitch/4, columnGap/2, 2)
				line(x-columnGap, middle+pitch/4, columnGap/2, 2)
			}
			place(ui.NewText(s.tieCaption(tie), ui.Caption), x+2, middle-tieHeight/2-17, tieWidth, 16)
			place(s.tieBox(tie, column == 0), x, middle-tieHeight/2, tieWidth, tieHeight)
		}
	}
	return ui.Pad(12, 16, container.NewStack(ui.Gap(size.Width, size.Height), sheet))
}

func (s *Screen) tieCaption(tie view.Tie) string {
	if tie.Table == 0 && !tie.ThirdPlace {
		return "" // a bye shows in its box
	}
	if tie.Table == 0 {
		return tie.Label
	}
	return view.Join(s.Text(msg.Key("report.table").Int("Table", tie.Table)), tie.Label)
}

func (s *Screen) tieBox(tie view.Tie, first bool) fyne.CanvasObject {
	lines := ui.Column(0, []ui.Span{ui.Rest, ui.Rest})
	for _, p := range tie.Players {
		name, style := p.Player, ui.Body
		if p.Won {
			style = ui.Strong
		} else if name == "" && first {
			name, style = s.Key("verdict.bye"), ui.Quiet
		}
		lines.Add(ui.Row(6, []ui.Span{ui.Fixed(22), ui.Rest},
			ui.NewText(view.UnlessZero(p.Seed), ui.Caption), ui.NewText(name, style), ui.NewLabel(p.Mark, style)))
	}
	paint := ui.Paint{Fill: theme.ColorNameBackground, Stroke: theme.ColorNameInputBorder, StrokeWidth: 1, Radius: 6}
	return ui.NewBox(paint, ui.Pad(3, 8, lines))
}
