package pdf

import (
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

const (
	mastheadHeight = 8.0
	footHeight     = 4.5
)

// book is a document's pages, with what is repeated on each.
type book struct {
	*canvas
	say        *i18n.Printer
	heading    view.Heading
	paper      box
	logoAspect float64 // its width over its height, or 0 if there is no logo
	warnings   []msg.Text

	part, round string // named in the masthead
	imprint     string // a note in the foot

	body box     // the room between the masthead and the foot
	y    float64 // how far down it is filled
	feet []foot
}

// foot is the place of a page number, which is written once the pages are counted.
type foot struct {
	page int
	in   box
}

func newBook(heading view.Heading, language i18n.Language, paper string) (*book, error) {
	sizes := map[string]gofpdf.SizeType{"a4": {Wd: 210, Ht: 297}, "letter": {Wd: 215.9, Ht: 279.4}}
	size, ok := sizes[strings.ToLower(paper)]
	if !ok {
		return nil, msg.Invalid(msg.Key("paper.size").Str("Value", paper).With("Choices", msg.AnyOf(slices.Sorted(maps.Keys(sizes)))))
	}
	c, err := newCanvas(size)
	return &book{canvas: c, say: i18n.For(language), heading: heading, paper: box{w: size.Wd, h: size.Ht}}, err
}

// bodyOf returns the room for content on a leaf: a page, or a part of one that will be cut off.
func bodyOf(leaf box) box {
	const above, below = endMargin + mastheadHeight + 3, endMargin + footHeight + 1.5
	return box{leaf.x + sideMargin, leaf.y + above, leaf.w - 2*sideMargin, leaf.h - above - below}
}

// measure returns the width of the text on every page.
func (b *book) measure() float64 { return bodyOf(b.paper).w }

// columnWidth returns the width of each of some columns across the page.
func (b *book) columnWidth(columns int) float64 {
	return (b.measure()+gutter)/float64(columns) - gutter
}

func (b *book) newPage() {
	b.addPage()
	b.openLeaf(b.paper)
}

// openLeaf draws a masthead and a foot, so that a leaf says where it belongs once it is on its own.
func (b *book) openLeaf(leaf box) {
	b.body = bodyOf(leaf)
	b.y = b.body.y
	x, w := b.body.x, b.body.w

	top := box{x, leaf.y + endMargin, w * 0.55, mastheadHeight - 1}
	if logo := b.drawLogo(box{x, top.y - 1.5, top.w / 3, top.h + 1.5}, 0); logo > 0 {
		top.x, top.w = top.x+logo+cellGap, top.w-logo-cellGap
	}
	b.label(b.heading.Name, smallType.strong(), top)
	b.label(view.Join(b.part, b.round), smallType.right(), box{x + w*0.57, top.y, w * 0.43, top.h})
	b.rule(x, top.y+mastheadHeight, w, pen(black, medium))

	const numberWidth, imprintWidth = 26, 58
	y, small := leaf.bottom()-endMargin-footHeight, noteType.sized(7)
	b.label(view.Join(b.heading.Game, b.heading.Date, b.heading.Place), small, box{x, y, w - numberWidth - imprintWidth - padding, footHeight})
	b.label(b.imprint, small.right(), box{x + w - numberWidth - imprintWidth, y, imprintWidth, footHeight})
	b.feet = append(b.feet, foot{b.pdf.PageNo(), box{x + w - numberWidth, y, numberWidth, footHeight}})
}

// begin starts a part of the document on a new page, under a title and a line that may be empty.
func (b *book) begin(title, subtitle string) {
	b.newPage()
	b.bookmark(title)
	b.flow(b.title(title, subtitle))
}

// bookmark lists the page in the viewer's outline.
func (b *book) bookmark(title string) { b.pdf.Bookmark(b.clean(title), 0, 0) }

func (b *book) finish(w io.Writer, name msg.Text) ([]msg.Text, error) {
	pages := b.pdf.PageCount()
	for _, f := range b.feet {
		b.turnTo(f.page)
		b.label(b.say.Text(msg.Key("paper.page").Int("Page", f.page).Int("Pages", pages)), noteType.sized(7).right(), f.in)
	}
	b.turnTo(pages)
	b.pdf.SetTitle(b.clean(view.Join(b.heading.Name, b.say.Text(name))), true)
	b.pdf.SetCreator("Arbitro", false)
	if err := b.pdf.Output(w); err != nil {
		return nil, msg.Storage(msg.Key("paper.cannot_write").Str("Reason", err.Error()), err)
	}
	return append(b.warnings, b.lackWarnings()...), nil
}
