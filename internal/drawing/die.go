package drawing

import "arbitro/rules"

// Die draws one face of a die, from 1 to 6.
func Die(face int) Drawing {
	const side, near, far, pip = 10, 2.5, 7.5, 0.9
	shapes := []Shape{Rect{0, 0, side, side, 2, Paint{Paper, Grey, 0.5}}}
	if face%2 == 1 {
		shapes = append(shapes, Circle{side / 2, side / 2, pip, Paint{Fill: Black}})
	}
	// The other pips come in pairs, across the middle from each other.
	for i, at := range [...]spot{{far, near}, {near, near}, {near, side / 2}} {
		if face >= 2*(i+1) {
			shapes = append(shapes, Circle{at.x, at.y, pip, Paint{Fill: Black}}, Circle{side - at.x, side - at.y, pip, Paint{Fill: Black}})
		}
	}
	return Drawing{grown(rules.Rect{W: side, H: side}, 0.25), shapes}
}
