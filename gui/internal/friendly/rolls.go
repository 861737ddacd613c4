package friendly

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/plan"
	"arbitro/gui/internal/ui"
	"arbitro/internal/drawing"
	"arbitro/internal/friendly"
	"arbitro/internal/i18n"
	"arbitro/rules"
)

const dieSide, dieGap = 21, 2

// newRolls tells the procedure step by step, each with its dice.
func newRolls(stages []friendly.Stage) fyne.CanvasObject {
	list := ui.Stack(4)
	for i, stage := range stages {
		if i > 0 {
			list.Add(ui.Pad(4, 0, ui.NewRule()))
		}
		list.Add(ui.NewText(stage.Title, ui.Strong))
		for _, step := range stage.Steps {
			row := ui.Row(dieGap, []ui.Span{ui.Rest}, ui.NewParagraph(step.Text, ui.Body.Small()))
			for _, face := range step.Dice {
				row.Add(container.NewCenter(container.NewGridWrap(fyne.NewSquareSize(dieSide), plan.NewView(drawing.Die(face)))))
			}
			list.Add(row)
		}
	}
	return ui.Pad(8, 12, list)
}

// newBriefing gives the mission, and what each achievement is worth.
func newBriefing(b rules.Briefing, say *i18n.Printer) fyne.CanvasObject {
	points := container.NewGridWithColumns(2)
	for _, line := range b.Points {
		worth := ui.NewText(strconv.Itoa(line.VP), ui.Strong.Small().Aligned(fyne.TextAlignTrailing))
		points.Add(ui.Row(6, []ui.Span{ui.Fixed(18), ui.Rest}, worth, ui.NewText(say.Text(line.Text), ui.Body.Small())))
	}
	return ui.Stack(6, ui.NewLines(say.Text(b.Mission), ui.Body, 3), points)
}
