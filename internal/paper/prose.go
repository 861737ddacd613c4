package paper

import "strconv"

// SectionGap is the space above a section of a page.
const SectionGap = 7.0

// Title sets a part's title, and below it a line that may be empty.
func (b *Book) Title(title, subtitle string) Strip {
	const below = 3
	text := Stack{b.Fit(title, TitleType, b.Measure()), b.Fit(subtitle, BodyType.Muted(), b.Measure())}
	return Strip{Height: text.Height() + below, Draw: func(x, y float64) { b.PutMidway(text, Box{X: x, Y: y, H: text.Height()}) }}
}

// Section puts a heading above some strips. With no strips there is no heading either.
func (c *Canvas) Section(title string, s Style, width float64, content []Strip) []Strip {
	if len(content) == 0 {
		return nil
	}
	text := c.Fit(title, s, width)
	heading := Strip{
		Height: text.Height() + 0.6, Gap: SectionGap * s.Size / HeadingType.Size, Keep: true,
		Draw: func(x, y float64) { c.Put(text, x, y) },
	}
	return append([]Strip{heading}, After(0, content...)...)
}

// Chapter draws a section across the page.
func (b *Book) Chapter(title string, content []Strip) {
	b.Flow(b.Section(title, HeadingType, b.Measure(), content)...)
}

// Paragraph sets running text. A short one is never split, nor one line of a long one left alone.
func (c *Canvas) Paragraph(text string, s Style, width float64) []Strip {
	return c.item("", 0, text, s, width)
}

// item sets a paragraph with a mark hanging before it.
func (c *Canvas) item(mark string, indent float64, text string, s Style, width float64) []Strip {
	const short = 6
	lines := c.Wrap(text, s, width-indent).lines
	strips := make([]Strip, len(lines))
	for i, line := range lines {
		keep := i < len(lines)-1 && (len(lines) <= short || i == 0 || i == len(lines)-2)
		strips[i] = Strip{Height: s.Leading(), Keep: keep, Draw: func(x, y float64) {
			if i == 0 {
				c.Letter(mark, x, y+s.Leading()/2, s.Strong().Muted())
			}
			c.Put(Block{[]string{line}, s, width - indent}, x+indent, y)
		}}
	}
	return After(s.Leading()/4, strips...)
}

// Bullets sets a list. A list of one is just a paragraph.
func (c *Canvas) Bullets(items []string, s Style, width float64) (strips []Strip) {
	if len(items) == 1 {
		return c.Paragraph(items[0], s, width)
	}
	for _, text := range items {
		strips = append(strips, c.item("•", s.Size*Point, text, s, width)...)
	}
	return strips
}

// Steps sets a numbered list.
func (c *Canvas) Steps(items []string, s Style, width float64) (strips []Strip) {
	indent := c.Width(strconv.Itoa(len(items)), s.Strong()) + s.Size*Point*0.6
	for i, text := range items {
		strips = append(strips, c.item(strconv.Itoa(i+1), indent, text, s, width)...)
	}
	return strips
}
