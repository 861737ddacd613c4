package paper

import (
	"slices"
	"strings"
	"unicode"

	"arbitro/internal/plaintext"
)

// Block is text that has been broken into lines for one width.
type Block struct {
	lines []string
	style Style
	width float64
}

// Height returns the room that the lines take.
func (b Block) Height() float64 { return float64(len(b.lines)) * b.style.Leading() }

// Wrap breaks a text between words, and inside a word that is wider than a line.
func (c *Canvas) Wrap(text string, s Style, width float64) Block {
	b := Block{style: s, width: width}
	key := paragraph{text, s.Size, s.Bold, width}
	b.lines = c.wrapped[key]
	if b.lines == nil {
		b.lines = c.breakLines(text, s, width)
	}
	if len(b.lines) > 1 {
		c.wrapped[key] = b.lines
	}
	return b
}

// paragraph is a text of several lines. The same ones come on page after page, and are broken only once.
type paragraph struct {
	text  string
	size  float64
	bold  bool
	width float64
}

func (c *Canvas) breakLines(text string, s Style, width float64) (lines []string) {
	fits := c.within(width, s)
	for rest := strings.TrimSpace(c.Clean(text)); rest != ""; {
		end := len(rest)
		if !fits(rest) {
			end = len(plaintext.Start(rest, fits))
		}
		if end < len(rest) {
			end = lineEnd(rest, end, fits)
		}
		lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
	}
	return lines
}

// lineEnd returns where to end a line that has room for the start of a text. A word that is too wide for
// any line is broken after a hyphen, if it has one there.
func lineEnd(text string, room int, fits plaintext.Fits) int {
	space := strings.LastIndexByte(text[:room+1], ' ')
	word, _, _ := strings.Cut(text[space+1:], " ")
	if hyphen := strings.LastIndexByte(text[:room], '-'); hyphen > space+1 && !fits(word) {
		return hyphen + 1
	}
	if space > 0 {
		return lastBreak(text[:room+1])
	}
	return room
}

// lastBreak returns the last space at which a line may end, or -1. It keeps a number with its unit.
func lastBreak(line string) int {
	space := strings.LastIndexByte(line, ' ')
	if space > 0 && unicode.IsDigit(rune(line[space-1])) {
		if earlier := strings.LastIndexByte(line[:space], ' '); earlier > 0 {
			return earlier
		}
	}
	return space
}

// within is the room of one line of clean text.
func (c *Canvas) within(width float64, s Style) plaintext.Fits {
	const rounding = 1e-6
	return func(text string) bool { return c.Width(text, s) <= width+rounding }
}

// Fit sets a name. It shrinks to stay on one line, where it is easier to find, and wraps only when
// that would make it too small.
func (c *Canvas) Fit(text string, s Style, width float64) Block {
	text = c.Clean(text)
	least := min(s.Size, max(SmallestType+0.5, s.Size*0.6))
	if size := min(s.Size, s.Size*width/c.Width(text, s)); size >= least {
		return c.Wrap(text, s.Sized(size), width)
	}
	const step = 0.5
	for size := s.Size * 0.8; size > least; size -= step {
		if b := c.Wrap(text, s.Sized(size), width); len(b.lines) <= 2 {
			return b
		}
	}
	return c.Wrap(text, s.Sized(least), width)
}

// Squeeze sets a text in a room that cannot grow. What does not fit even in the smallest type gives
// way to an ellipsis, so this is for text that the reader can also find in full.
func (c *Canvas) Squeeze(text string, s Style, width, height float64) Block {
	const step = 0.5
	b := c.Fit(text, s, width)
	for b.Height() > height && b.style.Size > SmallestType {
		b = c.Wrap(text, s.Sized(max(SmallestType, b.style.Size-step)), width)
	}
	if most := max(1, int(height/b.style.Leading())); len(b.lines) > most {
		last := strings.Join(b.lines[most-1:], " ")
		b.lines = append(slices.Clip(b.lines[:most-1]), plaintext.Shorten(last, c.within(width, b.style)))
	}
	return b
}

// Put draws a block from its top left corner, and returns where it ends.
func (c *Canvas) Put(b Block, x, y float64) float64 {
	for _, line := range b.lines {
		c.Letter(line, x+float64(b.style.Align)*b.width, y+b.style.Leading()/2, b.style)
		y += b.style.Leading()
	}
	return y
}

// Label squeezes a text into an area, halfway down it.
func (c *Canvas) Label(text string, s Style, in Box) {
	c.PutMidway(Stack{c.Squeeze(text, s, in.W, in.H)}, in)
}

// Stack is blocks one above another.
type Stack []Block

// Height returns the room that the blocks take.
func (s Stack) Height() (sum float64) {
	for _, b := range s {
		sum += b.Height()
	}
	return sum
}

// PutMidway draws a stack halfway down an area.
func (c *Canvas) PutMidway(s Stack, in Box) {
	y := in.Y + (in.H-s.Height())/2
	for _, b := range s {
		y = c.Put(b, in.X, y)
	}
}
