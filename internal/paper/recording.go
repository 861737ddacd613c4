package paper

import (
	"image"
	"image/color"
	"math"
)

// recording is every mark of a document. A round pack can have millions, so a mark is small and holds
// no pointer: what many have in common is listed once.
type recording struct {
	size  Box
	pages []page

	paints   []Paint
	texts    []lettering
	codes    []*QR
	polygons []polygon
	pngs     []picture
}

type page struct {
	marks     []mark
	bookmarks []string
}

type markKind uint8

const (
	lineMark markKind = iota
	rectMark
	circleMark
	textMark
	codeMark
	polygonMark
	pictureMark
)

type mark struct {
	detail     uint32 // its place in the recording's list for its kind, which for a shape is the paints
	x, y, w, h length
	radius     length
	kind       markKind
}

// length is in hundredths of a millimetre, which reach across any page.
type length int16

func lengthOf(mm float64) length {
	return length(max(math.MinInt16, min(math.MaxInt16, math.Round(mm*100))))
}

func (l length) mm() float64 { return float64(l) / 100 }

type polygon struct {
	corners [][2]float64
	paint   Paint
}

func (p polygon) trace(t tracer) {
	t.moveTo(p.corners[0][0], p.corners[0][1])
	for _, corner := range p.corners[1:] {
		t.lineTo(corner[0], corner[1])
	}
}

type picture struct {
	name   string
	png    []byte
	pixels func() image.Image
}

// lettering is a line of clean text.
type lettering struct {
	text string
	size float64
	bold bool
	ink  color.Gray
}

// painter is what a page is played back to: the PDF, or an image.
type painter interface {
	line(x1, y1, x2, y2 float64, p Paint)
	rect(b Box, radius float64, p Paint)
	circle(x, y, radius float64, p Paint)
	// text starts a line at x, standing on y.
	text(line lettering, x, y float64)
	// modules fills a square with a QR code's dark modules, given as runs in units of one module.
	modules(in Box, across int, runs []image.Rectangle)
	polygon(shape polygon)
	picture(p picture, in Box)
}

func (r *recording) play(p page, to painter) {
	for _, m := range p.marks {
		in := Box{m.x.mm(), m.y.mm(), m.w.mm(), m.h.mm()}
		switch m.kind {
		case lineMark:
			to.line(in.X, in.Y, in.Right(), in.Bottom(), r.paints[m.detail])
		case rectMark:
			to.rect(in, m.radius.mm(), r.paints[m.detail])
		case circleMark:
			to.circle(in.X, in.Y, m.radius.mm(), r.paints[m.detail])
		case textMark:
			to.text(r.texts[m.detail], in.X, in.Y)
		case codeMark:
			across, runs := r.codes[m.detail].runs()
			to.modules(in, across, runs)
		case polygonMark:
			to.polygon(r.polygons[m.detail])
		case pictureMark:
			to.picture(r.pngs[m.detail], in)
		}
	}
}
