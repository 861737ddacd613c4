package paper

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"math"
	"strconv"
	"time"

	"github.com/jung-kurt/gofpdf"
)

const family = "NotoSans"

// pdfPainter hands a page's marks to gofpdf. It spells out shapes itself, in half of the bytes that
// gofpdf would spend on them.
type pdfPainter struct {
	pdf    *gofpdf.Fpdf
	height float64
	set    settings
	shapes []byte // operators that gofpdf has not been given yet
}

// settings is what the page has last been told, so that it is not told again for every mark.
type settings struct {
	size, weight float64
	bold         bool
	stroke, fill color.Color
}

func (d *Document) writePDF(w io.Writer) error {
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: gofpdf.SizeType{Wd: d.size.W, Ht: d.size.H}})
	// gofpdf writes to the font's bytes, so each document has its own.
	pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(regularFont))
	pdf.AddUTF8FontFromBytes(family, "B", bytes.Clone(boldFont))
	pdf.SetFont(family, "", BodyType.Size)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetLineCapStyle("round")
	pdf.SetTitle(d.Title, true)
	pdf.SetCreator("Arbitro", false)
	// With these, the same event gives the same bytes.
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetCatalogSort(true)
	for _, p := range d.pngs {
		pdf.RegisterImageOptionsReader(p.name, gofpdf.ImageOptions{ImageType: "png"}, bytes.NewReader(p.png))
	}
	var blank gofpdf.Template
	for i, p := range d.pages {
		pdf.AddPage()
		for _, title := range p.bookmarks {
			pdf.Bookmark(title, 0, 0)
		}
		if i < plainPages {
			d.paint(p, pdf)
			continue
		}
		if blank == nil {
			blank = d.blankTemplate(pdf)
		}
		pdf.UseTemplate(&latePage{Template: blank, number: i + 1, pdf: pdf, document: d})
	}
	return pdf.Output(w)
}

func (d *Document) paint(p page, pdf *gofpdf.Fpdf) {
	to := &pdfPainter{pdf: pdf, height: d.size.H}
	d.play(p, to)
	to.flush()
}

func (p *pdfPainter) flush() {
	if len(p.shapes) > 0 {
		p.pdf.RawWriteBuf(bytes.NewReader(p.shapes))
		p.shapes = p.shapes[:0]
	}
}

// write adds an operator after its operands.
func (p *pdfPainter) write(operator string, decimals int, operands ...float64) {
	scale := math.Pow10(decimals)
	for _, operand := range operands {
		p.shapes = append(strconv.AppendFloat(p.shapes, math.Round(operand*scale)/scale, 'f', -1, 64), ' ')
	}
	p.shapes = append(append(p.shapes, operator...), ' ')
}

// path adds an operator after its points, which are given as x and y on the page. A tenth of a point is
// less than a printer's dot.
func (p *pdfPainter) path(operator string, points ...float64) {
	for i := 0; i < len(points); i += 2 {
		points[i], points[i+1] = points[i]/Point, (p.height-points[i+1])/Point
	}
	p.write(operator, 1, points...)
}

func (p *pdfPainter) moveTo(x, y float64)              { p.path("m", x, y) }
func (p *pdfPainter) lineTo(x, y float64)              { p.path("l", x, y) }
func (p *pdfPainter) curveTo(a, b, c, d, x, y float64) { p.path("c", a, b, c, d, x, y) }

func (p *pdfPainter) ink(ink color.Color, grey, coloured string) {
	const full = 0xFFFF
	r, g, b, _ := ink.RGBA()
	if r == g && g == b {
		p.write(grey, 3, float64(r)/full)
	} else {
		p.write(coloured, 3, float64(r)/full, float64(g)/full, float64(b)/full)
	}
}

// use takes up a paint, and returns the operator that paints a closed path with it.
func (p *pdfPainter) use(paint Paint) (operator string) {
	if paint.Fill != nil && paint.Fill != p.set.fill {
		p.ink(paint.Fill, "g", "rg")
		p.set.fill = paint.Fill
	}
	if paint.Stroke == nil {
		return "f"
	}
	if paint.Stroke != p.set.stroke || paint.Weight != p.set.weight {
		p.ink(paint.Stroke, "G", "RG")
		p.write("w", 2, paint.Weight/Point)
		p.set.stroke, p.set.weight = paint.Stroke, paint.Weight
	}
	if paint.Fill == nil {
		return "s"
	}
	return "b"
}

func (p *pdfPainter) line(x1, y1, x2, y2 float64, paint Paint) {
	p.use(paint)
	p.moveTo(x1, y1)
	p.lineTo(x2, y2)
	p.write("S", 0)
}

func (p *pdfPainter) rect(b Box, radius float64, paint Paint) {
	operator := p.use(paint)
	if radius > 0 {
		outline(p, b, radius)
	} else {
		p.write("re", 2, b.X/Point, (p.height-b.Y)/Point, b.W/Point, -b.H/Point)
	}
	p.write(operator, 0)
}

func (p *pdfPainter) circle(x, y, radius float64, paint Paint) {
	if paint.Stroke == nil { // a line of no length with round ends is a dot
		p.line(x, y, x, y, Pen(paint.Fill, 2*radius))
		return
	}
	p.rect(Box{X: x, Y: y}.Inset(-radius), radius, paint)
}

func (p *pdfPainter) text(line lettering, x, y float64) {
	p.use(Paint{Fill: line.ink})
	p.flush()
	if line.size != p.set.size || line.bold != p.set.bold {
		weight := ""
		if line.bold {
			weight = "B"
		}
		p.pdf.SetFont(family, weight, line.size)
		p.set.size, p.set.bold = line.size, line.bold
	}
	p.pdf.Text(x, y, line.text)
}

// modules fills all the runs as one path, so that no seam shows between two rows.
func (p *pdfPainter) modules(in Box, across int, runs []image.Rectangle) {
	module := in.W / float64(across) / Point
	p.use(Paint{Fill: Black})
	p.write("q", 0)
	p.write("cm", 4, module, 0, 0, -module, in.X/Point, (p.height-in.Y)/Point)
	for _, run := range runs {
		p.write("re", 0, float64(run.Min.X), float64(run.Min.Y), float64(run.Dx()), 1)
	}
	p.write("f Q", 0)
}

func (p *pdfPainter) polygon(shape polygon) {
	operator := p.use(shape.paint)
	shape.trace(p)
	p.write(operator, 0)
}

func (p *pdfPainter) picture(shown picture, in Box) {
	p.flush()
	p.pdf.ImageOptions(shown.name, in.X, in.Y, in.W, in.H, false, gofpdf.ImageOptions{}, 0, "")
}
