package drawing

import "image/color"

// Shape is a Rect, a Circle, a Line or a Text. All lengths are in the table's centimetres.
type Shape interface {
	isShape()
}

// Paint is how a shape is filled and outlined. Either ink may be None.
type Paint struct {
	Fill, Stroke Ink
	Weight       float64 // the outline's thickness
}

// Rect is a rectangle from its top left corner, with corners rounded to Radius.
type Rect struct {
	X, Y, W, H, Radius float64
	Paint
}

// Circle is a circle round (X, Y).
type Circle struct {
	X, Y, Radius float64
	Paint
}

// Line is a straight line.
type Line struct {
	X1, Y1, X2, Y2 float64
	Stroke         Ink
	Weight         float64
}

// Text is one line of text. The middle of its capitals is at Y.
type Text struct {
	X, Y   float64
	Text   string
	Size   float64 // the font's size
	Bold   bool
	Anchor Anchor
	Ink    Ink
}

// Baseline returns the line on which the letters stand.
func (t Text) Baseline() float64 {
	const halfCapital = 0.357
	return t.Y + halfCapital*t.Size
}

// Anchor is the share of a text's width that lies to the left of its X.
type Anchor float64

// The anchors.
const (
	Start  Anchor = 0
	Middle Anchor = 0.5
	End    Anchor = 1
)

func (Rect) isShape()   {}
func (Circle) isShape() {}
func (Line) isShape()   {}
func (Text) isShape()   {}

// Ink names a colour. No meaning rests on colour alone.
type Ink uint8

// The inks.
const (
	None Ink = iota
	Paper
	Black
	Grey
	Faint
	Zone
	Foliage
	Crown
	Earth
	Crops
	Stone
	Timber
	Water
	DeepWater
	Chosen  // the piece in hand
	Allowed // where it may lie
	Alarm   // a broken rule
)

// The fills are pale, to spare toner and to leave the black symbols clear on a grey printer.
var palette = [...]color.NRGBA{
	Paper:     {255, 255, 255, 255},
	Black:     {25, 25, 25, 255},
	Grey:      {100, 100, 100, 255},
	Faint:     {205, 205, 205, 255},
	Zone:      {246, 246, 242, 255},
	Foliage:   {211, 230, 200, 255},
	Crown:     {184, 214, 168, 255},
	Earth:     {241, 229, 208, 255},
	Crops:     {251, 245, 208, 255},
	Stone:     {229, 227, 224, 255},
	Timber:    {240, 210, 196, 255},
	Water:     {211, 230, 244, 255},
	DeepWater: {62, 108, 150, 255},
	Chosen:    {20, 110, 200, 255},
	Allowed:   {232, 242, 253, 255},
	Alarm:     {200, 35, 28, 255},
}

// Color returns the ink's colour on white paper. None is transparent.
func (i Ink) Color() color.NRGBA { return palette[i] }
