package prizes

import (
	"strconv"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/internal/judged"
	"arbitro/internal/view"
)

func newPodium(steps []view.PodiumStep) fyne.CanvasObject {
	const stepWidth = 220
	spans, columns := []ui.Span{ui.Rest}, []fyne.CanvasObject{ui.Gap(0, 0)}
	for _, step := range steps {
		spans, columns = append(spans, ui.Fixed(stepWidth)), append(columns, newStep(step))
	}
	return ui.NewCard(ui.Pad(10, 8, ui.Row(6, append(spans, ui.Rest), append(columns, ui.Gap(0, 0))...)))
}

func newStep(step view.PodiumStep) fyne.CanvasObject {
	const lowest, rise = 38, 12
	centred := func(text string, style ui.Style) fyne.CanvasObject {
		return ui.NewText(text, style.Aligned(fyne.TextAlignCenter))
	}
	names, note := ui.Stack(0), step.Note
	if len(step.Winners) == 1 {
		names.Add(centred(step.Winners[0].Name, ui.Title))
		note = view.Join(step.Winners[0].Detail, note)
	} else {
		for _, w := range step.Winners {
			names.Add(centred(w.Name, ui.Strong))
		}
	}
	names.Add(ui.NewLines(note, ui.Caption.Aligned(fyne.TextAlignCenter), 3))
	medal := ui.ForPlace(step.Place)
	block := ui.NewBox(ui.Paint{Fill: medal.Disc, Radius: 6}, centred(strconv.Itoa(step.Place), ui.Display.In(medal.Color)))
	height := float32(lowest + rise*(judged.PodiumPlaces-step.Place))
	return ui.Column(4, []ui.Span{ui.Rest, ui.Own, ui.Fixed(height)}, ui.Gap(0, 0), names, block)
}
