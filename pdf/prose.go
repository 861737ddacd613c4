package pdf

import "strconv"

// sectionGap is the space above a section of a page.
const sectionGap = 7.0

func (b *book) title(title, subtitle string) strip {
	const below = 3
	text := stack{b.fit(title, titleType, b.measure()), b.fit(subtitle, bodyType.muted(), b.measure())}
	return strip{height: text.height() + below, draw: func(x, y float64) { b.putMidway(text, box{x: x, y: y, h: text.height()}) }}
}

// section puts a heading above some strips. With no strips there is no heading either.
func (c *canvas) section(title string, s style, width float64, content []strip) []strip {
	if len(content) == 0 {
		return nil
	}
	text := c.fit(title, s, width)
	heading := strip{
		height: text.height() + 0.6, gap: sectionGap * s.size / headingType.size, keep: true,
		draw: func(x, y float64) { c.put(text, x, y) },
	}
	return append([]strip{heading}, after(0, content...)...)
}

// chapter draws a section across the page.
func (b *book) chapter(title string, content []strip) {
	b.flow(b.section(title, headingType, b.measure(), content)...)
}

// paragraph sets running text. A short one is never split, nor one line of a long one left alone.
func (c *canvas) paragraph(text string, s style, width float64) []strip {
	return c.item("", 0, text, s, width)
}

// item sets a paragraph with a mark hanging before it.
func (c *canvas) item(mark string, indent float64, text string, s style, width float64) []strip {
	const short = 6
	lines := c.wrap(text, s, width-indent).lines
	strips := make([]strip, len(lines))
	for i, line := range lines {
		keep := i < len(lines)-1 && (len(lines) <= short || i == 0 || i == len(lines)-2)
		strips[i] = strip{height: s.leading(), keep: keep, draw: func(x, y float64) {
			if i == 0 {
				c.letter(mark, x, y+s.leading()/2, s.strong().muted())
			}
			c.put(block{[]string{line}, s, width - indent}, x+indent, y)
		}}
	}
	return after(s.leading()/4, strips...)
}

// bullets sets a list. A list of one is just a paragraph.
func (c *canvas) bullets(items []string, s style, width float64) (strips []strip) {
	if len(items) == 1 {
		return c.paragraph(items[0], s, width)
	}
	for _, text := range items {
		strips = append(strips, c.item("•", s.size*point, text, s, width)...)
	}
	return strips
}

// steps sets a numbered list.
func (c *canvas) steps(items []string, s style, width float64) (strips []strip) {
	indent := c.width(strconv.Itoa(len(items)), s.strong()) + s.size*point*0.6
	for i, text := range items {
		strips = append(strips, c.item(strconv.Itoa(i+1), indent, text, s, width)...)
	}
	return strips
}
