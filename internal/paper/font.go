package paper

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"arbitro/internal/msg"
)

// Noto Sans is by Google and the Noto project, under the licence in fonts/OFL.txt.
var (
	//go:embed fonts/NotoSans-Regular.ttf
	regularFont []byte
	//go:embed fonts/NotoSans-Bold.ttf
	boldFont []byte
)

// face measures text in one weight of the font.
type face struct {
	font   *sfnt.Font
	buffer sfnt.Buffer
	ascii  [unicode.MaxASCII + 1]float64 // the commonest widths, 0 until each is known
	widths map[rune]float64
}

const (
	noGlyph    = -1
	unitsPerEm = 1000
)

func newFace(data []byte) (*face, error) {
	parsed, err := sfnt.Parse(data)
	return &face{font: parsed, widths: map[rune]float64{}}, err
}

// advance returns a character's width as a share of the type size, or noGlyph.
func (f *face) advance(r rune) float64 {
	if r > unicode.MaxASCII {
		return f.lookUp(r)
	}
	if f.ascii[r] == 0 {
		f.ascii[r] = f.lookUp(r)
	}
	return f.ascii[r]
}

func (f *face) lookUp(r rune) float64 {
	const lastForGofpdf = 0xFFFF
	width, known := f.widths[r]
	if known {
		return width
	}
	width = noGlyph
	if glyph, err := f.font.GlyphIndex(&f.buffer, r); err == nil && glyph != 0 && r < lastForGofpdf {
		if advance, err := f.font.GlyphAdvance(&f.buffer, glyph, fixed.I(unitsPerEm), font.HintingNone); err == nil {
			width = float64(advance.Round()) / unitsPerEm
		}
	}
	f.widths[r] = width
	return width
}

// typeface is the two weights, and what they have been asked for and lack.
type typeface struct {
	regular, bold *face
	lacking       map[rune]bool
}

func newTypeface() (typeface, error) {
	regular, err := newFace(regularFont)
	if err != nil {
		return typeface{}, err
	}
	bold, err := newFace(boldFont)
	return typeface{regular, bold, map[rune]bool{}}, err
}

// Clean leaves only what the font can print. All text passes through it, since gofpdf panics on
// emoji and on invalid UTF-8, and prints a character that it lacks as a box without a word.
func (t typeface) Clean(text string) string {
	if isPlain(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~', r == '\u00a0':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		case t.regular.advance(r) == noGlyph || t.bold.advance(r) == noGlyph:
			t.lacking[r] = true
			return unicode.ReplacementChar
		}
		return r
	}, norm.NFC.String(text))
}

func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

func (t typeface) faceOf(s Style) *face {
	if s.Bold {
		return t.bold
	}
	return t.regular
}

// Width returns how many millimetres a clean text takes.
func (t typeface) Width(text string, s Style) float64 {
	face, ems := t.faceOf(s), 0.0
	for _, r := range text {
		ems += face.advance(r)
	}
	return ems * s.Size * Point
}

func (t typeface) lackWarnings() []msg.Text {
	if len(t.lacking) == 0 {
		return nil
	}
	characters := msg.Few(slices.Sorted(maps.Keys(t.lacking)), func(r rune) msg.Text { return msg.Raw(string(r)) })
	return []msg.Text{msg.Key("paper.lacking").With("Characters", characters).Count(len(t.lacking))}
}
