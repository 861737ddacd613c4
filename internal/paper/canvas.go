package paper

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"sync"
)

// Canvas records what is drawn on the pages of one document.
type Canvas struct {
	typeface
	*recording
	current int // the index of the page that is drawn on

	paintIndex map[Paint]uint32
	textIndex  map[lettering]uint32
	wrapped    map[paragraph][]string
}

func newCanvas(page Box) (*Canvas, error) {
	faces, err := newTypeface()
	return &Canvas{
		typeface: faces, recording: &recording{size: page},
		paintIndex: map[Paint]uint32{}, textIndex: map[lettering]uint32{}, wrapped: map[paragraph][]string{},
	}, err
}

// AddPage starts a bare page.
func (c *Canvas) AddPage() {
	const roomForNumbers = 2 // of its two leaves, which are written last
	var marks []mark
	if len(c.pages) > 0 {
		// The last page keeps no more room than it needs, and hands its own on.
		last := &c.pages[len(c.pages)-1]
		marks = last.marks[:0]
		last.marks = append(make([]mark, 0, len(last.marks)+roomForNumbers), last.marks...)
	}
	c.pages = append(c.pages, page{marks: marks})
	c.current = len(c.pages) - 1
}

func (c *Canvas) pageCount() int { return len(c.pages) }

func (c *Canvas) turnTo(page int) { c.current = page - 1 }

// Bookmark lists the page in the viewer's outline.
func (c *Canvas) Bookmark(title string) {
	p := &c.pages[c.current]
	p.bookmarks = append(p.bookmarks, c.Clean(title))
}

// Paint is how a shape is drawn. Either ink may be nil.
type Paint struct {
	Stroke color.Color
	Weight float64
	Fill   color.Color
}

// Pen draws outlines and fills nothing.
func Pen(ink color.Color, weight float64) Paint { return Paint{Stroke: ink, Weight: weight} }

func (c *Canvas) record(kind markKind, detail uint32, in Box, radius float64) {
	p := &c.pages[c.current]
	p.marks = append(p.marks, mark{detail, lengthOf(in.X), lengthOf(in.Y), lengthOf(in.W), lengthOf(in.H), lengthOf(radius), kind})
}

// intern returns a value's place in a list, to which it is added if it is new.
func intern[T comparable](list *[]T, index map[T]uint32, value T) uint32 {
	place, known := index[value]
	if !known {
		place = uint32(len(*list))
		index[value], *list = place, append(*list, value)
	}
	return place
}

func (c *Canvas) shape(kind markKind, in Box, radius float64, p Paint) {
	if p.Stroke != nil || p.Fill != nil {
		c.record(kind, intern(&c.paints, c.paintIndex, p), in, radius)
	}
}

// Line joins two points.
func (c *Canvas) Line(x1, y1, x2, y2 float64, p Paint) {
	c.shape(lineMark, Box{x1, y1, x2 - x1, y2 - y1}, 0, Pen(p.Stroke, p.Weight))
}

// Rule draws a level line.
func (c *Canvas) Rule(x, y, width float64, p Paint) { c.Line(x, y, x+width, y, p) }

// Rect draws a box, with round corners if it is given a radius.
func (c *Canvas) Rect(b Box, radius float64, p Paint) { c.shape(rectMark, b, radius, p) }

// Circle draws a circle about a point.
func (c *Canvas) Circle(x, y, radius float64, p Paint) {
	c.shape(circleMark, Box{X: x, Y: y}, radius, p)
}

// Polygon draws a closed shape through some corners, each of which is an x and a y.
func (c *Canvas) Polygon(corners [][2]float64, p Paint) {
	if len(corners) > 2 {
		c.polygons = append(c.polygons, polygon{corners, p})
		c.record(polygonMark, uint32(len(c.polygons)-1), Box{}, 0)
	}
}

// addPicture stores a PNG once, for any number of pages.
func (c *Canvas) addPicture(name string, file *bytes.Buffer) {
	data := file.Bytes()
	pixels := sync.OnceValue(func() image.Image {
		decoded, _ := png.Decode(bytes.NewReader(data)) // this package has just encoded it
		return decoded
	})
	c.pngs = append(c.pngs, picture{name, data, pixels})
}

func (c *Canvas) picture(name string, in Box) {
	c.record(pictureMark, uint32(slices.IndexFunc(c.pngs, func(p picture) bool { return p.name == name })), in, 0)
}

// Letter sets a clean text on one line, with the middle of its capitals at y. The style's alignment
// says whether x is its start, its middle or its end.
func (c *Canvas) Letter(text string, x, y float64, s Style) {
	if text == "" {
		return
	}
	if s.Align != 0 {
		x -= float64(s.Align) * c.Width(text, s)
	}
	line := lettering{text: text, size: s.Size, bold: s.Bold, ink: s.Ink}
	c.record(textMark, intern(&c.texts, c.textIndex, line), Box{X: x, Y: y + s.capHeight()/2}, 0)
}

// DrawQR fills a square with a code and the clear margin that a camera needs around it.
func (c *Canvas) DrawQR(code *QR, in Box) {
	c.codes = append(c.codes, code)
	c.record(codeMark, uint32(len(c.codes)-1), in, 0)
}
