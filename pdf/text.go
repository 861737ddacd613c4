package pdf

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// block is text that has been broken into lines for one width.
type block struct {
	lines []string
	style style
	width float64
}

func (b block) height() float64 { return float64(len(b.lines)) * b.style.leading() }

// wrap breaks a text between words, and inside a word that is wider than a line.
func (c *canvas) wrap(text string, s style, width float64) block {
	b := block{style: s, width: width}
	for rest := strings.TrimSpace(c.clean(text)); rest != ""; {
		end := c.fitting(rest, s, width)
		if end < len(rest) {
			if space := lastBreak(rest[:end+1]); space > 0 {
				end = space
			}
		}
		b.lines, rest = append(b.lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
	}
	return b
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

// fitting returns how many bytes of a text fit in a width: always at least one character.
func (c *canvas) fitting(text string, s style, width float64) int {
	const rounding = 1e-6
	for i, r := range text {
		width -= c.width(text[i:i+utf8.RuneLen(r)], s)
		if width < -rounding && i > 0 {
			return i
		}
	}
	return len(text)
}

// fit sets a name. It shrinks to stay on one line, where it is easier to find, and wraps only when
// that would make it too small.
func (c *canvas) fit(text string, s style, width float64) block {
	text = c.clean(text)
	least := min(s.size, max(smallestType+0.5, s.size*0.6))
	if size := min(s.size, s.size*width/c.width(text, s)); size >= least {
		return c.wrap(text, s.sized(size), width)
	}
	const step = 0.5
	for size := s.size * 0.8; size > least; size -= step {
		if b := c.wrap(text, s.sized(size), width); len(b.lines) <= 2 {
			return b
		}
	}
	return c.wrap(text, s.sized(least), width)
}

// squeeze sets a text in a room that cannot grow. What does not fit even in the smallest type gives
// way to an ellipsis, so this is for text that the reader can also find in full.
func (c *canvas) squeeze(text string, s style, width, height float64) block {
	const step, ellipsis = 0.5, "…"
	b := c.fit(text, s, width)
	for b.height() > height && b.style.size > smallestType {
		b = c.wrap(text, s.sized(max(smallestType, b.style.size-step)), width)
	}
	if most := max(1, int(height/b.style.leading())); len(b.lines) > most {
		last := strings.Join(b.lines[most-1:], " ")
		b.lines = append(b.lines[:most-1], last[:c.fitting(last, b.style, width-c.width(ellipsis, b.style))]+ellipsis)
	}
	return b
}

// put draws a block from its top left corner, and returns where it ends.
func (c *canvas) put(b block, x, y float64) float64 {
	for _, line := range b.lines {
		c.letter(line, x+float64(b.style.align)*b.width, y+b.style.leading()/2, b.style)
		y += b.style.leading()
	}
	return y
}

// label squeezes a text into an area, halfway down it.
func (c *canvas) label(text string, s style, in box) {
	c.putMidway(stack{c.squeeze(text, s, in.w, in.h)}, in)
}

// stack is blocks one above another.
type stack []block

func (s stack) height() (sum float64) {
	for _, b := range s {
		sum += b.height()
	}
	return sum
}

// putMidway draws a stack halfway down an area.
func (c *canvas) putMidway(s stack, in box) {
	y := in.y + (in.h-s.height())/2
	for _, b := range s {
		y = c.put(b, in.x, y)
	}
}
