package pdf

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

const podiumPlaces = 3

// podium draws three steps, with the winner's in the middle. A step is empty if those above share a
// place.
func (j job) podium(rows []view.Standing) paper.Strip {
	const lowest, rise, above = 12.0, 6.0, 2.0
	width := j.Measure() / podiumPlaces
	stepHeight := func(place int) float64 { return lowest + rise*float64(podiumPlaces-place) }
	var names [podiumPlaces + 1]paper.Stack
	height := 0.0
	for place := 1; place <= podiumPlaces; place++ {
		names[place] = j.onStep(rows, place, width-2*paper.CellGap)
		height = max(height, names[place].Height()+above+stepHeight(place))
	}
	return paper.Strip{Height: height, Gap: paper.SectionGap, Draw: func(x, y float64) {
		for i, place := range [podiumPlaces]int{2, 1, 3} {
			step := paper.Box{X: x + float64(i)*width, Y: y + height - stepHeight(place), W: width, H: stepHeight(place)}
			j.Rect(step, 0, paper.Pen(paper.Black, paper.Hairline))
			j.Rule(step.X, step.Y, step.W, paper.Pen(paper.Black, paper.Heavy))
			j.Label(strconv.Itoa(place), paper.DisplayType.Sized(paper.DisplayType.Size-5*float64(place-1)).Centred(), step)
			j.PutMidway(names[place], paper.Box{X: step.X + paper.CellGap, Y: step.Y - above - names[place].Height(), H: names[place].Height()})
		}
	}}
}

func (j job) onStep(rows []view.Standing, place int, width float64) (names paper.Stack) {
	const most = 3
	var sharing []view.Standing
	for _, row := range rows {
		if row.Place == place {
			sharing = append(sharing, row)
		}
	}
	for _, row := range sharing[:min(most, len(sharing))] {
		names = append(names,
			j.Fit(row.Player, paper.LeadType.Sized(15).Strong().Centred(), width),
			j.Fit(row.Club, paper.SmallType.Muted().Centred(), width))
		if j.event.CutSize() == 0 { // after a cut, points do not explain the order
			names = append(names, j.Fit(j.pointCount(row), paper.SmallType.Centred(), width))
		}
	}
	if more := len(sharing) - most; more > 0 {
		names = append(names, j.Fit(j.Say.Text(msg.Key("list.more").Count(more)), paper.SmallType.Centred(), width))
	}
	return names
}
