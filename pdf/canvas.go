package pdf

import (
	"bytes"
	"image/color"
	"time"

	"github.com/jung-kurt/gofpdf"
)

const family = "NotoSans"

// canvas draws on the pages of one PDF.
type canvas struct {
	typeface
	pdf *gofpdf.Fpdf
	set settings
}

// settings is what the page has last been told, so that it is not told again for every shape.
type settings struct {
	size, weight float64
	bold         bool
	stroke, fill color.Color
}

func newCanvas(paper gofpdf.SizeType) (*canvas, error) {
	faces, err := newTypeface()
	if err != nil {
		return nil, err
	}
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: paper})
	// gofpdf writes to the font's bytes, so each document has its own.
	pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(regularFont))
	pdf.AddUTF8FontFromBytes(family, "B", bytes.Clone(boldFont))
	pdf.SetFont(family, "", bodyType.size)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetLineCapStyle("round")
	// With these, the same event gives the same bytes.
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetCatalogSort(true)
	return &canvas{typeface: faces, pdf: pdf}, pdf.Error()
}

func (c *canvas) addPage() {
	c.pdf.AddPage()
	c.set = settings{}
}

func (c *canvas) turnTo(page int) {
	c.pdf.SetPage(page)
	c.set = settings{}
}

// paint is how a shape is drawn. Either ink may be nil.
type paint struct {
	stroke color.Color
	weight float64
	fill   color.Color
}

func pen(ink color.Color, weight float64) paint { return paint{stroke: ink, weight: weight} }

func channels(ink color.Color) (r, g, b int) {
	red, green, blue, _ := ink.RGBA()
	return int(red >> 8), int(green >> 8), int(blue >> 8)
}

// use takes up a paint, and returns gofpdf's word for it.
func (c *canvas) use(p paint) (operation string) {
	if p.fill != nil {
		operation = "F"
		if p.fill != c.set.fill {
			c.pdf.SetFillColor(channels(p.fill))
			c.set.fill = p.fill
		}
	}
	if p.stroke != nil {
		operation += "D"
		if p.stroke != c.set.stroke || p.weight != c.set.weight {
			c.pdf.SetDrawColor(channels(p.stroke))
			c.pdf.SetLineWidth(p.weight)
			c.set.stroke, c.set.weight = p.stroke, p.weight
		}
	}
	return operation
}

func (c *canvas) line(x1, y1, x2, y2 float64, p paint) {
	c.use(p)
	c.pdf.Line(x1, y1, x2, y2)
}

func (c *canvas) rule(x, y, width float64, p paint) { c.line(x, y, x+width, y, p) }

func (c *canvas) rect(b box, radius float64, p paint) {
	if operation := c.use(p); radius > 0 {
		c.pdf.RoundedRect(b.x, b.y, b.w, b.h, radius, "1234", operation)
	} else {
		c.pdf.Rect(b.x, b.y, b.w, b.h, operation)
	}
}

func (c *canvas) circle(x, y, radius float64, p paint) { c.pdf.Circle(x, y, radius, c.use(p)) }

// letter sets a clean text on one line, with the middle of its capitals at y. The style's alignment
// says whether x is its start, its middle or its end.
func (c *canvas) letter(text string, x, y float64, s style) {
	if text == "" {
		return
	}
	if s.size != c.set.size || s.bold != c.set.bold {
		weight := ""
		if s.bold {
			weight = "B"
		}
		c.pdf.SetFont(family, weight, s.size)
		c.set.size, c.set.bold = s.size, s.bold
	}
	c.use(paint{fill: s.ink})
	c.pdf.SetTextColor(channels(s.ink))
	c.pdf.Text(x-float64(s.align)*c.width(text, s), y+s.capHeight()/2, text)
}
