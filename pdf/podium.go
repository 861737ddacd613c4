package pdf

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/view"
)

const podiumPlaces = 3

// podium draws three steps, with the winner's in the middle. A step is empty if those above share a
// place.
func (j job) podium(rows []view.Standing) strip {
	const lowest, rise, above = 12.0, 6.0, 2.0
	width := j.measure() / podiumPlaces
	stepHeight := func(place int) float64 { return lowest + rise*float64(podiumPlaces-place) }
	var names [podiumPlaces + 1]stack
	height := 0.0
	for place := 1; place <= podiumPlaces; place++ {
		names[place] = j.onStep(rows, place, width-2*cellGap)
		height = max(height, names[place].height()+above+stepHeight(place))
	}
	return strip{height: height, gap: sectionGap, draw: func(x, y float64) {
		for i, place := range [podiumPlaces]int{2, 1, 3} {
			step := box{x + float64(i)*width, y + height - stepHeight(place), width, stepHeight(place)}
			j.rect(step, 0, pen(black, hairline))
			j.rule(step.x, step.y, step.w, pen(black, heavy))
			j.label(strconv.Itoa(place), displayType.sized(displayType.size-5*float64(place-1)).centred(), step)
			j.putMidway(names[place], box{x: step.x + cellGap, y: step.y - above - names[place].height(), h: names[place].height()})
		}
	}}
}

func (j job) onStep(rows []view.Standing, place int, width float64) (names stack) {
	const most = 3
	var sharing []view.Standing
	for _, row := range rows {
		if row.Place == place {
			sharing = append(sharing, row)
		}
	}
	for _, row := range sharing[:min(most, len(sharing))] {
		names = append(names,
			j.fit(row.Player, leadType.sized(15).strong().centred(), width),
			j.fit(row.Club, smallType.muted().centred(), width))
		if j.event.CutSize() == 0 { // after a cut, points do not explain the order
			names = append(names, j.fit(j.pointCount(row), smallType.centred(), width))
		}
	}
	if more := len(sharing) - most; more > 0 {
		names = append(names, j.fit(j.say.Text(msg.Key("list.more").Count(more)), smallType.centred(), width))
	}
	return names
}
