package paper

// Boxes sets a list of names, each with an empty box to write in under each of some headings.
func (c *Canvas) Boxes(title string, headings []string, names []Cell, width float64) []Strip {
	const widest, leastForNames, height = 24.0, 45.0, 10.0
	box := min(widest, (width-leastForNames)/float64(len(headings)))
	nameWidth := width - box*float64(len(headings))
	widths, titles := []float64{nameWidth - CellGap/2}, []Stack{{c.Fit(title, LabelType, nameWidth)}}
	for _, heading := range headings {
		widths, titles = append(widths, box-CellGap), append(titles, Stack{c.Fit(heading, LabelType.Centred(), box-CellGap)})
	}
	head := c.Row(titles, widths, 1, Pen(Light, Hairline))
	head.Keep = true
	strips := []Strip{head}
	for _, name := range names {
		text := Stack{c.Fit(name.Text, BodyType, nameWidth-CellGap), c.Fit(name.Note, NoteType, nameWidth-CellGap)}
		tall := max(height, text.Height()+1)
		strips = append(strips, Strip{Height: tall, head: &head, Draw: func(x, y float64) {
			c.PutMidway(text, Box{x, y, nameWidth, tall})
			c.Rule(x, y+tall, nameWidth, Pen(Light, Hairline))
			for i := range headings {
				c.Rect(Box{x + nameWidth + float64(i)*box, y, box, tall}, 0, Pen(Black, Hairline))
			}
		}})
	}
	return strips
}
