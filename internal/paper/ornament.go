package paper

import (
	"image/color"
	"math"
)

// gilt is the ink of ornaments. It is dark enough to print well in grey.
var gilt = color.RGBA{R: 0xa1, G: 0x7c, B: 0x2a, A: 0xff}

// polygon draws a closed shape, whose corners are given along and across a direction from a point.
func (c *Canvas) polygon(x, y, direction float64, corners [][2]float64, p Paint) {
	sin, cos := math.Sincos(direction)
	points := make([][2]float64, len(corners))
	for i, corner := range corners {
		points[i] = [2]float64{x + corner[0]*cos - corner[1]*sin, y + corner[0]*sin + corner[1]*cos}
	}
	c.Polygon(points, p)
}

func (c *Canvas) diamond(x, y, radius float64) {
	c.polygon(x, y, 0, [][2]float64{{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}}, Paint{Fill: gilt})
}

// Border draws an ornamental frame just inside a box.
func (c *Canvas) Border(b Box) {
	const between, notch = 2.5, 7.0
	c.Rect(b, 0, Pen(gilt, 2*Heavy))
	in := b.Inset(between)
	left, right, top, bottom := in.X, in.Right(), in.Y, in.Bottom()
	c.polygon(0, 0, 0, [][2]float64{
		{left + notch, top},
		{right - notch, top},
		{right - notch, top + notch},
		{right, top + notch},
		{right, bottom - notch},
		{right - notch, bottom - notch},
		{right - notch, bottom},
		{left + notch, bottom},
		{left + notch, bottom - notch},
		{left, bottom - notch},
		{left, top + notch},
		{left + notch, top + notch},
	}, Pen(gilt, Medium))
	centres := b.Inset((between + notch) / 2)
	for _, x := range []float64{centres.X, centres.Right()} {
		c.diamond(x, centres.Y, 2.4)
		c.diamond(x, centres.Bottom(), 2.4)
	}
}

// Flourish draws an ornamental rule about a point.
func (c *Canvas) Flourish(x, y, width float64) {
	const clearing = 7.0
	c.diamond(x, y, 1.8)
	for _, side := range []float64{-1, 1} {
		c.diamond(x+side*4, y, 0.9)
		c.Line(x+side*clearing, y, x+side*width/2, y, Pen(gilt, Medium))
	}
}

// Wreath draws a laurel wreath about a point. In it stands a short text, or else a star.
func (c *Canvas) Wreath(x, y, radius float64, text string) {
	const pairs, from, to, spread = 9, -0.12, 2.55, 0.5 // angles from the foot of the wreath
	for _, side := range []float64{-1, 1} {
		at := func(angle float64) (float64, float64) {
			return x + side*radius*math.Sin(angle), y + radius*math.Cos(angle)
		}
		const step = (to - from) / pairs
		for i := range 3 * pairs {
			x1, y1 := at(from + float64(i)*step/3)
			x2, y2 := at(from + float64(i+1)*step/3)
			c.Line(x1, y1, x2, y2, Pen(gilt, Heavy))
		}
		for i := 1; i <= pairs; i++ {
			angle := from + float64(i)*step
			stemX, stemY := at(angle)
			along, length := math.Atan2(-math.Sin(angle), side*math.Cos(angle)), radius*(0.40-0.012*float64(i))
			if i == pairs {
				c.leaf(stemX, stemY, along, length)
				continue
			}
			c.leaf(stemX, stemY, along+side*spread, length)
			c.leaf(stemX, stemY, along-side*1.5*spread, length*0.9)
		}
	}
	if text == "" {
		c.star(x, y, radius*0.42)
		return
	}
	c.Label(text, DisplayType.Sized(radius*2.3).Centred(), Box{x - radius*0.65, y - radius*0.65, radius * 1.3, radius * 1.3})
}

func (c *Canvas) leaf(x, y, direction, length float64) {
	const corners = 16
	outline := make([][2]float64, corners)
	for i := range outline {
		t := 2 * float64(i) / corners // out along one edge from 0 to 1, and back along the other
		outline[i] = [2]float64{length * (1 - math.Abs(1-t)), length * 0.17 * math.Sin(math.Pi*t)}
	}
	c.polygon(x, y, direction, outline, Paint{Fill: gilt})
}

func (c *Canvas) star(x, y, radius float64) {
	outline := make([][2]float64, 10)
	for i := range outline {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		reach := radius * (1 - 0.6*float64(i%2))
		outline[i] = [2]float64{reach * cos, reach * sin}
	}
	c.polygon(x, y, -math.Pi/2, outline, Paint{Fill: gilt})
}
