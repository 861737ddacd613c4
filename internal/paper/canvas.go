package paper

import (
	"bytes"
	"image/color"
	"io"
	"time"

	"github.com/jung-kurt/gofpdf"
)

const family = "NotoSans"

// Canvas draws on the pages of one PDF.
type Canvas struct {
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

func newCanvas(page Box) (*Canvas, error) {
	faces, err := newTypeface()
	if err != nil {
		return nil, err
	}
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: gofpdf.SizeType{Wd: page.W, Ht: page.H}})
	// gofpdf writes to the font's bytes, so each document has its own.
	pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(regularFont))
	pdf.AddUTF8FontFromBytes(family, "B", bytes.Clone(boldFont))
	pdf.SetFont(family, "", BodyType.Size)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetLineCapStyle("round")
	// With these, the same event gives the same bytes.
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetCatalogSort(true)
	return &Canvas{typeface: faces, pdf: pdf}, pdf.Error()
}

// AddPage starts a bare page.
func (c *Canvas) AddPage() {
	c.pdf.AddPage()
	c.set = settings{}
}

func (c *Canvas) pageCount() int { return c.pdf.PageCount() }

// Bookmark lists the page in the viewer's outline.
func (c *Canvas) Bookmark(title string) { c.pdf.Bookmark(c.Clean(title), 0, 0) }

func (c *Canvas) output(w io.Writer, title string) error {
	c.pdf.SetTitle(c.Clean(title), true)
	c.pdf.SetCreator("Arbitro", false)
	return c.pdf.Output(w)
}

func (c *Canvas) turnTo(page int) {
	c.pdf.SetPage(page)
	c.set = settings{}
}

// Paint is how a shape is drawn. Either ink may be nil.
type Paint struct {
	Stroke color.Color
	Weight float64
	Fill   color.Color
}

// Pen draws outlines and fills nothing.
func Pen(ink color.Color, weight float64) Paint { return Paint{Stroke: ink, Weight: weight} }

func channels(ink color.Color) (r, g, b int) {
	red, green, blue, _ := ink.RGBA()
	return int(red >> 8), int(green >> 8), int(blue >> 8)
}

// use takes up a paint, and returns gofpdf's word for it.
func (c *Canvas) use(p Paint) (operation string) {
	if p.Fill != nil {
		operation = "F"
		if p.Fill != c.set.fill {
			c.pdf.SetFillColor(channels(p.Fill))
			c.set.fill = p.Fill
		}
	}
	if p.Stroke != nil {
		operation += "D"
		if p.Stroke != c.set.stroke || p.Weight != c.set.weight {
			c.pdf.SetDrawColor(channels(p.Stroke))
			c.pdf.SetLineWidth(p.Weight)
			c.set.stroke, c.set.weight = p.Stroke, p.Weight
		}
	}
	return operation
}

// Line joins two points.
func (c *Canvas) Line(x1, y1, x2, y2 float64, p Paint) {
	c.use(p)
	c.pdf.Line(x1, y1, x2, y2)
}

// Rule draws a level line.
func (c *Canvas) Rule(x, y, width float64, p Paint) { c.Line(x, y, x+width, y, p) }

// Rect draws a box, with round corners if it is given a radius.
func (c *Canvas) Rect(b Box, radius float64, p Paint) {
	if operation := c.use(p); radius > 0 {
		c.pdf.RoundedRect(b.X, b.Y, b.W, b.H, radius, "1234", operation)
	} else {
		c.pdf.Rect(b.X, b.Y, b.W, b.H, operation)
	}
}

// Circle draws a circle about a point.
func (c *Canvas) Circle(x, y, radius float64, p Paint) { c.pdf.Circle(x, y, radius, c.use(p)) }

// addPicture stores a PNG once, for any number of pages.
func (c *Canvas) addPicture(name string, png io.Reader) {
	c.pdf.RegisterImageOptionsReader(name, gofpdf.ImageOptions{ImageType: "png"}, png)
}

func (c *Canvas) picture(name string, in Box) {
	c.pdf.ImageOptions(name, in.X, in.Y, in.W, in.H, false, gofpdf.ImageOptions{}, 0, "")
}

// Letter sets a clean text on one line, with the middle of its capitals at y. The style's alignment
// says whether x is its start, its middle or its end.
func (c *Canvas) Letter(text string, x, y float64, s Style) {
	if text == "" {
		return
	}
	if s.Size != c.set.size || s.Bold != c.set.bold {
		weight := ""
		if s.Bold {
			weight = "B"
		}
		c.pdf.SetFont(family, weight, s.Size)
		c.set.size, c.set.bold = s.Size, s.Bold
	}
	c.use(Paint{Fill: s.Ink})
	c.pdf.SetTextColor(channels(s.Ink))
	c.pdf.Text(x-float64(s.Align)*c.Width(text, s), y+s.capHeight()/2, text)
}
