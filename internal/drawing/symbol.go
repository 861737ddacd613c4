package drawing

import "arbitro/rules"

// symbol is how one kind of piece is drawn.
type symbol struct {
	fill      Ink
	roundness float64 // the corners' radius, as a share of the breadth
	layer     int     // lower ones are painted first
	thin      bool    // the legend shows it as a narrow strip
	marks     func(frame)
}

func (s symbol) outline(at rules.Rect, weight float64) Rect {
	return Rect{at.X, at.Y, at.W, at.H, s.roundness * min(at.W, at.H), Paint{s.fill, Black, weight}}
}

func knownSymbols() map[rules.KindID]symbol {
	return map[rules.KindID]symbol{
		"road":        {fill: Earth, layer: -2, marks: centreLine},
		"river":       {fill: Water, layer: -1, marks: ripples},
		"wood":        {fill: Foliage, roundness: 0.3, marks: trees},
		"hill":        {fill: Earth, roundness: 0.5, marks: contours},
		"field":       {fill: Crops, marks: furrows},
		"ruin":        {fill: Stone, marks: brokenWalls},
		"wall":        {fill: Grey, thin: true, marks: joints},
		"hedge":       {fill: Foliage, roundness: 0.5, thin: true, marks: bushes},
		"bridge":      {fill: Paper, layer: 1, marks: planks},
		"house":       {fill: Timber, layer: 1, marks: roof},
		"emplacement": {fill: Crops, roundness: 0.5, layer: 1, marks: sandbags},
		"radio":       {fill: Timber, layer: 1, marks: aerial},
	}
}

// symbolsOf gives the kinds that a scenario file has invented a pattern each, in turn.
func symbolsOf(plan rules.Plan) map[rules.KindID]symbol {
	symbols, spare, invented := knownSymbols(), []func(frame){saltire, diamond, studs, cross}, 0
	for _, p := range plan.Pieces {
		if _, known := symbols[p.Kind]; !known {
			symbols[p.Kind] = symbol{fill: Stone, layer: 1, marks: spare[invented%len(spare)]}
			invented++
		}
	}
	return symbols
}

func centreLine(f frame) {
	dashes := spread(f.length, 5, 10)
	for _, u := range dashes {
		f.line(u-dashes[0]/2, f.breadth/2, u+dashes[0]/2, f.breadth/2, Grey, normal)
	}
}

func ripples(f frame) {
	step, v := min(f.breadth/4, f.length/5), f.breadth/2
	for _, middle := range spread(f.length, 20, 7) {
		for i := range 4 {
			u, rise := middle+step*float64(i-2), step/3*float64(1-i%2*2)
			f.line(u, v+rise, u+step, v-rise, DeepWater, normal)
		}
	}
}

func trees(f frame) {
	for _, tree := range []struct{ u, v, radius float64 }{
		{0.24, 0.32, 0.19}, {0.77, 0.31, 0.17}, {0.22, 0.7, 0.15}, {0.52, 0.27, 0.15}, {0.76, 0.68, 0.2}, {0.46, 0.63, 0.23},
	} {
		f.circle(f.length*tree.u, f.breadth*tree.v, f.breadth*tree.radius, Paint{Crown, Black, fine})
	}
}

func contours(f frame) {
	f.inner(f.breadth*0.16, Paint{Stroke: Grey, Weight: fine})
	f.inner(f.breadth*0.32, Paint{Stroke: Grey, Weight: fine})
}

func furrows(f frame) {
	for _, v := range spread(f.breadth, 2, 5) {
		f.line(f.length*0.07, v, f.length*0.93, v, Grey, fine)
	}
}

func brokenWalls(f frame) {
	in := f.breadth * 0.18
	f.line(in, in, f.length*0.6, in, Black, bold)
	f.line(in, in, in, f.breadth*0.65, Black, bold)
	f.line(f.length-in, f.breadth-in, f.length*0.55, f.breadth-in, Black, bold)
	f.line(f.length-in, f.breadth-in, f.length-in, f.breadth*0.5, Black, bold)
}

func joints(f frame) {
	for _, u := range []float64{f.length / 3, f.length * 2 / 3} {
		f.line(u, f.breadth*0.15, u, f.breadth*0.85, Paper, normal)
	}
}

func bushes(f frame) {
	for _, u := range spread(f.length, 3, 3) {
		f.circle(u, f.breadth/2, f.breadth/4, Paint{Fill: Black})
	}
}

func planks(f frame) {
	for _, u := range spread(f.length, 2.5, 6) {
		f.line(u, 0, u, f.breadth, Grey, fine)
	}
	f.line(0, 0, f.length, 0, Black, 1.5*bold)
	f.line(0, f.breadth, f.length, f.breadth, Black, 1.5*bold)
}

func roof(f frame) {
	hip, ridge := f.breadth*0.35, f.breadth/2
	f.line(hip, ridge, f.length-hip, ridge, Black, normal)
	for _, v := range []float64{0, f.breadth} {
		f.line(0, v, hip, ridge, Black, normal)
		f.line(f.length, v, f.length-hip, ridge, Black, normal)
	}
}

func sandbags(f frame) {
	for _, u := range []float64{0.3, 0.5, 0.7} {
		f.line(f.length*u, 0, f.length*u, f.breadth, Black, fine)
	}
	f.inner(f.breadth*0.3, Paint{Paper, Black, normal})
}

func aerial(f frame) {
	u, v := f.length/2, f.breadth/2
	f.circle(u, v, f.breadth*0.38, Paint{Paper, Black, fine})
	f.circle(u, v, f.breadth*0.23, Paint{Stroke: Black, Weight: normal})
	f.circle(u, v, f.breadth*0.08, Paint{Fill: Black})
}

func saltire(f frame) {
	f.line(0, 0, f.length, f.breadth, Black, normal)
	f.line(0, f.breadth, f.length, 0, Black, normal)
}

func diamond(f frame) {
	for _, v := range []float64{0, f.breadth} {
		f.line(0, f.breadth/2, f.length/2, v, Black, normal)
		f.line(f.length, f.breadth/2, f.length/2, v, Black, normal)
	}
}

func studs(f frame) {
	for _, u := range []float64{0.3, 0.7} {
		f.circle(f.length*u, f.breadth*0.3, f.breadth*0.1, Paint{Fill: Black})
		f.circle(f.length*u, f.breadth*0.7, f.breadth*0.1, Paint{Fill: Black})
	}
}

func cross(f frame) {
	f.line(0, f.breadth/2, f.length, f.breadth/2, Black, normal)
	f.line(f.length/2, 0, f.length/2, f.breadth, Black, normal)
}
