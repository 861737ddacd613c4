package paper

import (
	"strconv"

	"github.com/jung-kurt/gofpdf"
)

// gofpdf holds every page uncompressed until the file is written, which for thousands of pages takes
// hundreds of megabytes. A template's content it asks for only when its turn comes. So each page after
// these first ones is a template, which is painted then.
const plainPages = 300

// A template's pictures are listed in the order of a map unless this is set, whatever its document says.
func init() { gofpdf.SetDefaultCatalogSort(true) }

// latePage is a page that is painted while the file is written.
type latePage struct {
	gofpdf.Template // for its size and its pictures
	number          int
	pdf             *gofpdf.Fpdf
	document        *Document
}

// blankTemplate returns what late pages have in common. gofpdf embeds the letters that it has seen before
// it comes to the templates, so it is shown all of them here.
func (d *Document) blankTemplate(pdf *gofpdf.Fpdf) gofpdf.Template {
	return pdf.CreateTemplate(func(scrap *gofpdf.Tpl) {
		to := pdfPainter{pdf: &scrap.Fpdf}
		for _, line := range d.texts {
			to.text(line, 0, 0)
		}
	})
}

// ID implements gofpdf.Template.
func (p *latePage) ID() string { return strconv.Itoa(p.number) }

// Bytes implements gofpdf.Template.
func (p *latePage) Bytes() []byte {
	return p.pdf.CreateTemplate(func(t *gofpdf.Tpl) { p.document.paint(p.document.pages[p.number-1], &t.Fpdf) }).Bytes()
}
