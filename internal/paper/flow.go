package paper

// Strip is a slice across a column that is never split: a line of text, a table's row, a plan. Its
// height is known before it is drawn, which is how pages are broken and columns balanced.
type Strip struct {
	Height float64
	Draw   func(x, y float64)
	Gap    float64 // the space above it, unless it opens a column
	Keep   bool    // it stays with the next
	head   *Strip  // what is repeated above it if it opens a column
}

// HeightOf returns the height of some strips in one column.
func HeightOf(strips []Strip) (sum float64) {
	for i, s := range strips {
		sum += s.lead(i == 0) + s.Height
	}
	return sum
}

// lead returns the room that is needed above a strip.
func (s Strip) lead(opens bool) float64 {
	switch {
	case !opens:
		return s.Gap
	case s.head != nil:
		return s.head.Height
	}
	return 0
}

// take returns how many strips go in a column, without parting those that stay together.
func take(strips []Strip, room float64) (count int) {
	for i, s := range strips {
		room -= s.lead(i == 0) + s.Height
		if room < 0 {
			break
		}
		if !s.Keep || i == len(strips)-1 {
			count = i + 1
		}
	}
	return count
}

// Deal fills some columns of one height, and returns the strips that are left over.
func Deal(strips []Strip, columns int, room float64) (dealt [][]Strip, rest []Strip) {
	for range columns {
		count := take(strips, room)
		dealt, strips = append(dealt, strips[:count]), strips[count:]
	}
	return dealt, strips
}

// Balance returns the least height at which some columns hold all the strips.
func Balance(strips []Strip, columns int) float64 {
	const step = 0.5
	for room := HeightOf(strips)/float64(columns) + step; ; room += step {
		if _, rest := Deal(strips, columns, room); len(rest) == 0 {
			return room
		}
	}
}

// Flow draws strips down the page, and on as many more as they need.
func (b *Book) Flow(strips ...Strip) { b.FlowColumns(1, strips) }

// FlowColumns draws strips in columns, which end level on their last page.
func (b *Book) FlowColumns(columns int, strips []Strip) {
	for len(strips) > 0 {
		fresh := b.Y == b.Body.Y
		if !fresh {
			b.Y += strips[0].Gap
		}
		dealt, rest := Deal(strips, columns, b.Body.Bottom()-b.Y)
		if len(rest) == 0 && columns > 1 {
			dealt, _ = Deal(strips, columns, min(Balance(strips, columns), b.Body.Bottom()-b.Y))
		} else if fresh && len(dealt[0]) == 0 { // what should stay together is longer than a page
			dealt[0], rest = part(strips, b.Body.H)
		}
		top := b.Y
		for i, column := range dealt {
			b.Y = max(b.Y, drawColumn(column, b.Body.X+float64(i)*(b.ColumnWidth(columns)+Gutter), top))
		}
		strips = rest
		if len(strips) > 0 {
			b.NewPage()
		}
	}
}

// part splits strips where a column is full, even if they should stay together.
func part(strips []Strip, room float64) (column, rest []Strip) {
	count := 1
	for count < len(strips) && HeightOf(strips[:count+1]) <= room {
		count++
	}
	return strips[:count], strips[count:]
}

func drawColumn(strips []Strip, x, y float64) float64 {
	for i, s := range strips {
		if i == 0 && s.head != nil {
			s.head.Draw(x, y)
		}
		y += s.lead(i == 0)
		s.Draw(x, y)
		y += s.Height
	}
	return y
}

// After sets the space above some strips.
func After(gap float64, strips ...Strip) []Strip {
	if len(strips) > 0 {
		strips[0].Gap = gap
	}
	return strips
}

// Together keeps some strips in one column.
func Together(strips []Strip) []Strip {
	for i := range strips {
		strips[i].Keep = i < len(strips)-1
	}
	return strips
}
