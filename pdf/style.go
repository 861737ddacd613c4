package pdf

import "image/color"

// Lengths are in millimetres, and type sizes in points.
const point = 25.4 / 72

// The grid.
const (
	sideMargin = 14.0
	endMargin  = 8.0 // above the masthead and below the foot: what a home printer cannot reach
	gutter     = 8.0
	padding    = 1.5 // between a rule and the text beside it
)

// The weights of rules.
const (
	hairline = 0.15
	medium   = 0.3
	heavy    = 0.55
)

// The inks. There are no large fills, which a cheap printer streaks and which use up its toner.
var (
	black = color.Gray{}
	dark  = color.Gray{Y: 85}
	light = color.Gray{Y: 165}
)

// The type scale.
var (
	displayType = style{size: 30, bold: true}
	titleType   = style{size: 22, bold: true}
	leadType    = style{size: 13}
	headingType = style{size: 11.5, bold: true}
	bodyType    = style{size: 10}
	smallType   = style{size: 8.5}
	noteType    = style{size: 7.5, ink: dark}
	labelType   = style{size: 7.5, bold: true, ink: dark}
)

// smallestType is the size below which nothing shrinks.
const smallestType = 6.0

// style is how text is set.
type style struct {
	size  float64
	bold  bool
	ink   color.Gray
	align alignment
}

// alignment is the share of a line's spare room that comes before it.
type alignment float64

func (s style) strong() style            { s.bold = true; return s }
func (s style) muted() style             { s.ink = dark; return s }
func (s style) centred() style           { s.align = 0.5; return s }
func (s style) right() style             { s.align = 1; return s }
func (s style) sized(size float64) style { s.size = size; return s }

// leading returns the distance from one line to the next. Noto Sans needs this much for its accents.
func (s style) leading() float64 { return s.size * point * 1.37 }

// capHeight returns the height of a capital.
func (s style) capHeight() float64 { return s.size * point * 0.714 }

// box is an area of a page, from its top left corner.
type box struct {
	x, y, w, h float64
}

func (b box) right() float64  { return b.x + b.w }
func (b box) bottom() float64 { return b.y + b.h }

func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }
