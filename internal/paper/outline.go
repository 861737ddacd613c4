package paper

// tracer follows a path of straight lines and cubic curves.
type tracer interface {
	moveTo(x, y float64)
	lineTo(x, y float64)
	curveTo(x1, y1, x2, y2, x, y float64)
}

// quarterCircle is how far along its tangents the control points of a quarter circle lie, in radii.
const quarterCircle = 0.5523

// outline traces a box with round corners, clockwise. With a radius of half its side, a square is a circle.
func outline(t tracer, b Box, radius float64) {
	radius = min(radius, b.W/2, b.H/2)
	corners := [...]struct{ x, y, dx, dy float64 }{ // and the direction in which each is reached
		{b.Right(), b.Y, 1, 0}, {b.Right(), b.Bottom(), 0, 1}, {b.X, b.Bottom(), -1, 0}, {b.X, b.Y, 0, -1},
	}
	const tiny = 1e-4
	near := radius * (1 - quarterCircle)
	t.moveTo(b.X+radius, b.Y)
	for i, c := range corners {
		if side := [...]float64{b.W, b.H}[i%2]; side-2*radius > tiny {
			t.lineTo(c.x-c.dx*radius, c.y-c.dy*radius)
		}
		if radius > 0 {
			t.curveTo(c.x-c.dx*near, c.y-c.dy*near, c.x-c.dy*near, c.y+c.dx*near, c.x-c.dy*radius, c.y+c.dx*radius)
		}
	}
}
