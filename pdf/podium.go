package pdf

import (
	"strconv"

	"arbitro/internal/judged"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// podium draws a step for each of the first three places that somebody has.
func (j job) podium() paper.Strip {
	const lowest, rise, above = 12.0, 6.0, 2.0
	steps, width := j.view.Podium(), j.Measure()/judged.PodiumPlaces
	stepHeight := func(step view.PodiumStep) float64 { return lowest + rise*float64(judged.PodiumPlaces-step.Place) }
	names, height := make([]paper.Stack, len(steps)), 0.0
	for i, step := range steps {
		names[i] = j.onStep(step, width-2*paper.CellGap)
		height = max(height, names[i].Height()+above+stepHeight(step))
	}
	return paper.Strip{Height: height, Gap: paper.SectionGap, Draw: func(x, y float64) {
		x += (j.Measure() - width*float64(len(steps))) / 2
		for i, step := range steps {
			box := paper.Box{X: x + float64(i)*width, Y: y + height - stepHeight(step), W: width, H: stepHeight(step)}
			j.Rect(box, 0, paper.Pen(paper.Black, paper.Hairline))
			j.Rule(box.X, box.Y, box.W, paper.Pen(paper.Black, paper.Heavy))
			j.Label(strconv.Itoa(step.Place), paper.DisplayType.Sized(paper.DisplayType.Size-5*float64(step.Place-1)).Centred(), box)
			j.PutMidway(names[i], paper.Box{X: box.X + paper.CellGap, Y: box.Y - above - names[i].Height(), H: names[i].Height()})
		}
	}}
}

func (j job) onStep(step view.PodiumStep, width float64) (names paper.Stack) {
	for _, w := range step.Winners {
		names = append(names,
			j.Fit(w.Name, paper.LeadType.Sized(15).Strong().Centred(), width),
			j.Fit(w.Detail, paper.SmallType.Muted().Centred(), width))
	}
	return append(names, j.Fit(step.Note, paper.SmallType.Centred(), width))
}
