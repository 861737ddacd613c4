package paper

import (
	"maps"
	"slices"
	"strings"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

const (
	mastheadHeight = 8.0
	footHeight     = 4.5
)

// Book is a document's pages, with what is repeated on each.
type Book struct {
	*Canvas
	Say  *i18n.Printer
	Page Box // the whole sheet of paper

	// These are printed on each page that is begun after they are set.
	Part, When string // at the right of the masthead
	Details    string // at the left of the foot
	Imprint    string // beside the page number

	Body Box     // the room between the masthead and the foot
	Y    float64 // how far down it is filled

	name       string
	logoAspect float64            // its width over its height, or 0 if there is no logo
	pictures   map[string]float64 // the same for each picture that the document holds, by name
	warnings   []msg.Text
	feet       []foot
}

// foot is the place of a page number, which is written once the pages are counted.
type foot struct {
	page int
	in   Box
}

// NewBook returns a book without pages, whose masthead has a name. The size is "a4" or "letter".
func NewBook(name string, language i18n.Language, size string) (*Book, error) {
	pages := map[string]Box{"a4": {W: 210, H: 297}, "letter": {W: 215.9, H: 279.4}}
	page, ok := pages[strings.ToLower(size)]
	if !ok {
		return nil, msg.Invalid(msg.Key("paper.size").Str("Value", size).With("Choices", msg.AnyOf(slices.Sorted(maps.Keys(pages)))))
	}
	c, err := newCanvas(page)
	return &Book{Canvas: c, Say: i18n.For(language), name: name, Page: page, pictures: map[string]float64{}}, err
}

// bodyOf returns the room for content on a leaf: a page, or a part of one that will be cut off.
func bodyOf(leaf Box) Box {
	const above, below = endMargin + mastheadHeight + 3, endMargin + footHeight + 1.5
	return Box{leaf.X + SideMargin, leaf.Y + above, leaf.W - 2*SideMargin, leaf.H - above - below}
}

// Measure returns the width of the text on every page.
func (b *Book) Measure() float64 { return bodyOf(b.Page).W }

// ColumnWidth returns the width of each of some columns across the page.
func (b *Book) ColumnWidth(columns int) float64 {
	return (b.Measure()+Gutter)/float64(columns) - Gutter
}

// NewPage starts a page with a masthead and a foot.
func (b *Book) NewPage() {
	b.AddPage()
	b.openLeaf(b.Page)
}

// openLeaf draws a masthead and a foot, so that a leaf says where it belongs once it is on its own.
func (b *Book) openLeaf(leaf Box) {
	b.Body = bodyOf(leaf)
	b.Y = b.Body.Y
	x, w := b.Body.X, b.Body.W

	top := Box{x, leaf.Y + endMargin, w * 0.55, mastheadHeight - 1}
	if logo := b.DrawLogo(Box{x, top.Y - 1.5, top.W / 3, top.H + 1.5}, 0); logo > 0 {
		top.X, top.W = top.X+logo+CellGap, top.W-logo-CellGap
	}
	b.Label(b.name, SmallType.Strong(), top)
	b.Label(plaintext.Join(b.Part, b.When), SmallType.Right(), Box{x + w*0.57, top.Y, w * 0.43, top.H})
	b.Rule(x, top.Y+mastheadHeight, w, Pen(Black, Medium))

	const numberWidth, imprintWidth = 26, 58
	y, small := leaf.Bottom()-endMargin-footHeight, NoteType.Sized(7)
	b.Label(b.Details, small, Box{x, y, w - numberWidth - imprintWidth - Padding, footHeight})
	b.Label(b.Imprint, small.Right(), Box{x + w - numberWidth - imprintWidth, y, imprintWidth, footHeight})
	b.feet = append(b.feet, foot{b.pageCount(), Box{x + w - numberWidth, y, numberWidth, footHeight}})
}

// Begin starts a part of the document on a new page, under a title and a line that may be empty.
func (b *Book) Begin(title, subtitle string) {
	b.NewPage()
	b.Bookmark(title)
	b.Flow(b.Title(title, subtitle))
}

// Warn adds to the document's warnings.
func (b *Book) Warn(warning msg.Text) { b.warnings = append(b.warnings, warning) }

// Close numbers the pages, and returns them as a document. Nothing may be drawn after it.
func (b *Book) Close(title msg.Text) *Document {
	for _, f := range b.feet {
		b.turnTo(f.page)
		b.Label(b.Say.Text(msg.Key("paper.page").Int("Page", f.page).Int("Pages", b.pageCount())), NoteType.Sized(7).Right(), f.in)
	}
	name := b.Clean(plaintext.Join(b.name, b.Say.Text(title)))
	return &Document{Title: name, Warnings: append(b.warnings, b.lackWarnings()...), recording: *b.recording}
}
