package paper

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Image paints a page, counting from 1, at a width in pixels: for a preview, or for a printer that
// takes no PDF.
func (d *Document) Image(page, width int) *image.RGBA {
	scale := float64(width) / d.size.W
	sheet := image.NewRGBA(image.Rect(0, 0, width, int(math.Round(d.size.H*scale))))
	draw.Draw(sheet, sheet.Bounds(), image.White, image.Point{}, draw.Src)
	faces, _ := newTypeface() // the document was laid out with it
	d.play(d.pages[page-1], &rasterPainter{sheet: sheet, scale: scale, faces: faces, glyphs: map[glyphKey]glyph{}})
	return sheet
}

// rasterPainter fills one path at a time, in the pixels that it can reach.
type rasterPainter struct {
	sheet  *image.RGBA
	scale  float64 // pixels to a millimetre
	faces  typeface
	glyphs map[glyphKey]glyph

	path  vector.Rasterizer
	reach image.Rectangle
	mask  image.Alpha
}

// fill paints what trace encloses, which must lie within a box.
func (r *rasterPainter) fill(within Box, ink color.Color, trace func()) {
	r.reach = r.pixels(within).Inset(-1).Intersect(r.sheet.Rect)
	if r.reach.Empty() {
		return
	}
	size := r.reach.Size()
	r.path.Reset(size.X, size.Y)
	trace()
	r.path.ClosePath()
	if cap(r.mask.Pix) < size.X*size.Y {
		r.mask.Pix = make([]uint8, size.X*size.Y)
	}
	r.mask.Pix, r.mask.Stride, r.mask.Rect = r.mask.Pix[:size.X*size.Y], size.X, image.Rectangle{Max: size}
	r.path.DrawOp = draw.Src
	r.path.Draw(&r.mask, r.mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(r.sheet, r.reach, image.NewUniform(ink), image.Point{}, &r.mask, image.Point{}, draw.Over)
}

func (r *rasterPainter) pixels(b Box) image.Rectangle {
	at := func(length float64) int { return int(math.Round(length * r.scale)) }
	return image.Rect(at(b.X), at(b.Y), at(b.Right()), at(b.Bottom()))
}

func (r *rasterPainter) point(x, y float64) (px, py float32) {
	return float32(x*r.scale - float64(r.reach.Min.X)), float32(y*r.scale - float64(r.reach.Min.Y))
}

func (r *rasterPainter) moveTo(x, y float64) {
	r.path.ClosePath()
	r.path.MoveTo(r.point(x, y))
}

func (r *rasterPainter) lineTo(x, y float64) { r.path.LineTo(r.point(x, y)) }

func (r *rasterPainter) curveTo(x1, y1, x2, y2, x, y float64) {
	ax, ay := r.point(x1, y1)
	bx, by := r.point(x2, y2)
	cx, cy := r.point(x, y)
	r.path.CubeTo(ax, ay, bx, by, cx, cy)
}

// halfWeight keeps the finest line in sight on a screen.
func (r *rasterPainter) halfWeight(p Paint) float64 {
	const leastPixels = 0.6
	return max(p.Weight, leastPixels/r.scale) / 2
}

// line traces a level bar with round ends, turned to lie between the points.
func (r *rasterPainter) line(x1, y1, x2, y2 float64, p Paint) {
	half := r.halfWeight(p)
	sin, cos := math.Sincos(math.Atan2(y2-y1, x2-x1))
	turned := mapped{r, func(x, y float64) (float64, float64) { return x1 + x*cos - y*sin, y1 + x*sin + y*cos }}
	within := Box{min(x1, x2), min(y1, y2), math.Abs(x2 - x1), math.Abs(y2 - y1)}
	r.fill(within.Inset(-half), p.Stroke, func() { outline(turned, Box{W: math.Hypot(x2-x1, y2-y1)}.Inset(-half), half) })
}

func (r *rasterPainter) rect(b Box, radius float64, p Paint) {
	b = Box{min(b.X, b.Right()), min(b.Y, b.Bottom()), math.Abs(b.W), math.Abs(b.H)}
	if p.Fill != nil {
		r.fill(b, p.Fill, func() { outline(r, b, radius) })
	}
	if p.Stroke == nil {
		return
	}
	half := r.halfWeight(p)
	outer, inner, outerRadius := b.Inset(-half), b.Inset(half), 0.0
	if radius > 0 {
		outerRadius = radius + half
	}
	// Its mirror image goes round the other way, which makes the inner outline a hole.
	mirrored := mapped{r, func(x, y float64) (float64, float64) { return b.X + b.Right() - x, y }}
	r.fill(outer, p.Stroke, func() {
		outline(r, outer, outerRadius)
		if inner.W > 0 && inner.H > 0 {
			outline(mirrored, inner, max(0, radius-half))
		}
	})
}

func (r *rasterPainter) circle(x, y, radius float64, p Paint) {
	r.rect(Box{X: x, Y: y}.Inset(-radius), radius, p)
}

func (r *rasterPainter) modules(in Box, across int, runs []image.Rectangle) {
	module := in.W / float64(across)
	r.fill(in, Black, func() {
		for _, run := range runs {
			outline(r, Box{in.X + float64(run.Min.X)*module, in.Y + float64(run.Min.Y)*module, float64(run.Dx()) * module, module}, 0)
		}
	})
}

func (r *rasterPainter) polygon(shape polygon) {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, corner := range shape.corners {
		left, top, right, bottom = min(left, corner[0]), min(top, corner[1]), max(right, corner[0]), max(bottom, corner[1])
	}
	if shape.paint.Fill != nil {
		r.fill(Box{left, top, right - left, bottom - top}, shape.paint.Fill, func() { shape.trace(r) })
	}
	if shape.paint.Stroke == nil {
		return
	}
	for i, from := range shape.corners {
		to := shape.corners[(i+1)%len(shape.corners)]
		r.line(from[0], from[1], to[0], to[1], shape.paint)
	}
}

func (r *rasterPainter) picture(p picture, in Box) {
	draw.BiLinear.Scale(r.sheet, r.pixels(in), p.pixels(), p.pixels().Bounds(), draw.Src, nil)
}

// mapped moves each point of a path on its way to a tracer.
type mapped struct {
	to   tracer
	move func(x, y float64) (float64, float64)
}

func (m mapped) moveTo(x, y float64) { m.to.moveTo(m.move(x, y)) }
func (m mapped) lineTo(x, y float64) { m.to.lineTo(m.move(x, y)) }

func (m mapped) curveTo(x1, y1, x2, y2, x, y float64) {
	x1, y1 = m.move(x1, y1)
	x2, y2 = m.move(x2, y2)
	x, y = m.move(x, y)
	m.to.curveTo(x1, y1, x2, y2, x, y)
}

type glyphKey struct {
	character rune
	face      *face
}

// glyph is a character's outline, at a size of unitsPerEm.
type glyph []sfnt.Segment

func (r *rasterPainter) glyph(f *face, character rune) glyph {
	key := glyphKey{character, f}
	shape, known := r.glyphs[key]
	if !known {
		// Clean has left only characters that the font has.
		index, _ := f.font.GlyphIndex(&f.buffer, character)
		segments, _ := f.font.LoadGlyph(&f.buffer, index, fixed.I(unitsPerEm), nil)
		shape = append(shape, segments...)
		r.glyphs[key] = shape
	}
	return shape
}

func (r *rasterPainter) text(line lettering, x, y float64) {
	const above, below, overhang = 1.2, 0.4, 0.4 // the reach of a letter, in ems
	style, em := Style{Size: line.size, Bold: line.bold}, line.size*Point
	face, unit := r.faces.faceOf(style), em/float64(fixed.I(unitsPerEm))
	within := Box{x - overhang*em, y - above*em, r.faces.Width(line.text, style) + 2*overhang*em, (above + below) * em}
	at := func(p fixed.Point26_6) (float32, float32) { return r.point(x+float64(p.X)*unit, y+float64(p.Y)*unit) }
	r.fill(within, line.ink, func() {
		for _, character := range line.text {
			for _, segment := range r.glyph(face, character) {
				r.trace(segment, at)
			}
			x += face.advance(character) * em
		}
	})
}

func (r *rasterPainter) trace(segment sfnt.Segment, at func(fixed.Point26_6) (float32, float32)) {
	ax, ay := at(segment.Args[0])
	bx, by := at(segment.Args[1])
	switch segment.Op {
	case sfnt.SegmentOpMoveTo:
		r.path.ClosePath()
		r.path.MoveTo(ax, ay)
	case sfnt.SegmentOpLineTo:
		r.path.LineTo(ax, ay)
	case sfnt.SegmentOpQuadTo:
		r.path.QuadTo(ax, ay, bx, by)
	case sfnt.SegmentOpCubeTo:
		cx, cy := at(segment.Args[2])
		r.path.CubeTo(ax, ay, bx, by, cx, cy)
	}
}
