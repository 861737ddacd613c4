package paper

import "image/color"

// Point is the unit of type sizes, in millimetres.
const Point = 25.4 / 72

// The grid.
const (
	SideMargin = 14.0
	endMargin  = 8.0 // above the masthead and below the foot: what a home printer cannot reach
	Gutter     = 8.0
	Padding    = 1.5 // between a rule and the text beside it
)

// The weights of rules.
const (
	Hairline = 0.15
	Medium   = 0.3
	Heavy    = 0.55
)

// The inks. There are no large fills, which a cheap printer streaks and which use up its toner.
var (
	Black = color.Gray{}
	Dark  = color.Gray{Y: 85}
	Light = color.Gray{Y: 165}
)

// The type scale.
var (
	DisplayType = Style{Size: 30, Bold: true}
	TitleType   = Style{Size: 22, Bold: true}
	LeadType    = Style{Size: 13}
	HeadingType = Style{Size: 11.5, Bold: true}
	BodyType    = Style{Size: 10}
	SmallType   = Style{Size: 8.5}
	NoteType    = Style{Size: 7.5, Ink: Dark}
	LabelType   = Style{Size: 7.5, Bold: true, Ink: Dark}
)

// SmallestType is the size below which nothing shrinks.
const SmallestType = 6.0

// Style is how text is set.
type Style struct {
	Size  float64
	Bold  bool
	Ink   color.Gray
	Align Alignment
}

// Alignment is the share of a line's spare room that comes before it.
type Alignment float64

// Strong returns the style in bold.
func (s Style) Strong() Style { s.Bold = true; return s }

// Muted returns the style in grey.
func (s Style) Muted() Style { s.Ink = Dark; return s }

// Centred returns the style with its lines in the middle.
func (s Style) Centred() Style { s.Align = 0.5; return s }

// Right returns the style with its lines to the right.
func (s Style) Right() Style { s.Align = 1; return s }

// Sized returns the style at another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Leading returns the distance from one line to the next. Noto Sans needs this much for its accents.
func (s Style) Leading() float64 { return s.Size * Point * 1.37 }

// capHeight returns the height of a capital.
func (s Style) capHeight() float64 { return s.Size * Point * 0.714 }

// Box is an area of a page, from its top left corner.
type Box struct {
	X, Y, W, H float64
}

// Right returns where the box ends across the page.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom returns where the box ends down the page.
func (b Box) Bottom() float64 { return b.Y + b.H }

// Inset returns the box with a margin taken from each side.
func (b Box) Inset(by float64) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }
