package field

import "slices"

const (
	mostStrips = 6       // of road on one table, which leaves most of its pieces for cover
	block      = 22 * cm // the least from a road to a parallel road or edge
	verge      = 2 * cm  // from a road to a building that stands on it
	roadTries  = 12
)

func (l *landscape) roadBreadth() Length { return l.Kinds.of(road).H }

// pave lays a whole route or none of it, cutting each stretch into strips.
func (l *landscape) pave(route ...box) bool {
	if len(route) == 0 || slices.ContainsFunc(route, l.isImpassable) {
		return false
	}
	longest := l.Kinds.of(road).W
	return l.try(func() bool {
		for _, stretch := range route {
			upright := stretch.h > stretch.w
			for rest := stretch.transposedIf(upright); rest.w > 0; {
				if l.spare(road) <= 0 || l.count(road) >= mostStrips {
					return false
				}
				strips := (rest.w + longest - 1) / longest // of equal length, so that none is a stub
				strip := box{rest.x, rest.y, min((rest.w / strips).ceil(), rest.w, longest), rest.h}
				l.pieces = append(l.pieces, piece{road, strip.transposedIf(upright)})
				rest.x, rest.w = strip.right(), rest.w-strip.w
			}
		}
		return true
	})
}

// isImpassable reports whether a stretch would hit something, or run too close to another road.
func (l *landscape) isImpassable(stretch box) bool {
	if min(stretch.w, stretch.h) < l.roadBreadth() || !l.table.contains(stretch) {
		return true
	}
	upright := stretch.h > stretch.w
	alongside := stretch.transposedIf(upright).grown(l.roadBreadth()+1, block).transposedIf(upright)
	return slices.ContainsFunc(l.pieces, func(p piece) bool {
		return p.overlaps(stretch) || p.kind == road && (p.h > p.w) == upright && p.overlaps(alongside)
	})
}

// layRoads gives the table a road over each bridge, or else a through road and perhaps side roads.
func (l *landscape) layRoads() {
	if l.hasRiver() {
		for n, i := range l.rng.Perm(l.Count) {
			bridge := l.pieces[1+i].box
			for bank := range 2 {
				if n == 0 || l.oneIn(2) || !l.pave(l.turning(bridge, bank)...) {
					l.pave(l.approach(bridge, bank))
				}
			}
		}
		return
	}
	upright, winding := l.oneIn(2), !l.oneIn(3)
	for try := range 2 * roadTries {
		if l.pave(l.throughRoad(upright, winding)...) {
			break
		}
		if try >= roadTries/2 {
			upright, winding = l.oneIn(2), l.oneIn(2)
		}
	}
	for range l.rng.IntN(3) {
		l.laySideRoad(Width)
	}
}

// approach returns the straight road from one end of a bridge to the edge of the table.
func (l *landscape) approach(bridge box, bank int) box {
	breadth := l.roadBreadth()
	x := (bridge.midX() - breadth/2).floor()
	if bank == 0 {
		return box{x, 0, breadth, bridge.y}
	}
	return box{x, bridge.bottom(), breadth, l.table.h - bridge.bottom()}
}

// turning returns a road that leaves a bridge and then follows the river, to a road or an edge.
func (l *landscape) turning(bridge box, bank int) []box {
	first := l.approach(bridge, bank)
	length := between(block, max(block, first.h-block), l.rng)
	corner := box{first.x, first.y + length - first.w, first.w, first.w}
	if bank == 0 {
		first.y = first.bottom() - length
		corner.y = first.y
	}
	first.h = length
	return []box{first, l.onwards(corner, l.oneIn(2), false)}
}

// onwards returns the road that leaves a spot along x, or along y if upright, and runs until it
// meets another road, a building or the edge.
func (l *landscape) onwards(from box, backwards, upright bool) box {
	from = from.transposedIf(upright)
	way := box{from.right(), from.y, l.table.transposedIf(upright).w - from.right(), from.h}
	if backwards {
		way.x, way.w = 0, from.x
	}
	for _, p := range l.pieces {
		switch b := p.transposedIf(upright); {
		case !b.overlaps(way):
		case backwards:
			way.x, way.w = b.right(), way.right()-b.right()
		default:
			way.w = b.x - way.x
		}
	}
	if way.w < block/2 {
		return box{}
	}
	return way.transposedIf(upright)
}

// throughRoad returns a road from edge to edge, straight or with a double bend.
func (l *landscape) throughRoad(upright, winding bool) []box {
	table, breadth := l.table.transposedIf(upright), l.roadBreadth()
	y := l.lane(upright)
	route := []box{{0, y, table.w, breadth}}
	if winding {
		bend, y2 := between(table.w/3, table.w*2/3, l.rng), between(block, table.h-block-breadth, l.rng)
		if abs(y-y2) < 3*breadth {
			return nil
		}
		if l.oneIn(2) {
			y, y2 = y2, y
		}
		route = []box{{0, y, bend + breadth, breadth}, {bend, min(y, y2) + breadth, breadth, abs(y-y2) - breadth}, {bend, y2, table.w - bend, breadth}}
	}
	for i := range route {
		route[i] = route[i].transposedIf(upright)
	}
	return route
}

// lane draws the line of a through road, which passes the door of one of the scenario's pieces.
func (l *landscape) lane(upright bool) Length {
	breadth := l.roadBreadth()
	if l.own == 0 {
		return between(block, l.table.transposedIf(upright).h-block-breadth, l.rng)
	}
	door := l.pieces[l.rng.IntN(l.own)].transposedIf(upright)
	if l.oneIn(2) {
		return max(0, door.y-verge-breadth).floor()
	}
	return (door.bottom() + verge).ceil()
}

// laySideRoad branches off a road, with one no longer than longest.
func (l *landscape) laySideRoad(longest Length) bool {
	for range roadTries {
		main, found := l.draw(func(p piece) bool { return p.kind == road })
		if !found {
			return false
		}
		upright := main.h > main.w
		along, breadth := main.transposedIf(upright), l.roadBreadth()
		last := min(along.right(), l.table.transposedIf(upright).w-block) - breadth
		junction := box{between(max(along.x, block), last, l.rng), along.y, breadth, along.h}
		side := l.onwards(junction.transposedIf(upright), l.oneIn(2), !upright)
		if along.contains(junction) && max(side.w, side.h) <= longest && l.leadsSomewhere(side) && l.pave(side) {
			return true
		}
	}
	return false
}

// leadsSomewhere is false for a road that ends in the river, or only clips a piece's corner.
func (l *landscape) leadsSomewhere(way box) bool {
	upright := way.h > way.w
	ends := way.transposedIf(upright).grown(1, 0)
	return !slices.ContainsFunc(l.pieces[:l.own], func(p piece) bool {
		met := p.transposedIf(upright).within(ends)
		return met.w > 0 && (p.kind == River || met.h < ends.h)
	})
}
