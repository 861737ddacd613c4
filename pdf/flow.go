package pdf

// strip is a slice across a column that is never split: a line of text, a table's row, a plan. Its
// height is known before it is drawn, which is how pages are broken and columns balanced.
type strip struct {
	height float64
	draw   func(x, y float64)
	gap    float64 // the space above it, unless it opens a column
	keep   bool    // it stays with the next
	head   *strip  // what is repeated above it if it opens a column
}

// heightOf returns the height of some strips in one column.
func heightOf(strips []strip) (sum float64) {
	for i, s := range strips {
		sum += s.lead(i == 0) + s.height
	}
	return sum
}

// lead returns the room that is needed above a strip.
func (s strip) lead(opens bool) float64 {
	switch {
	case !opens:
		return s.gap
	case s.head != nil:
		return s.head.height
	}
	return 0
}

// take returns how many strips go in a column, without parting those that stay together.
func take(strips []strip, room float64) (count int) {
	for i, s := range strips {
		room -= s.lead(i == 0) + s.height
		if room < 0 {
			break
		}
		if !s.keep || i == len(strips)-1 {
			count = i + 1
		}
	}
	return count
}

// deal fills some columns of one height, and returns the strips that are left over.
func deal(strips []strip, columns int, room float64) (dealt [][]strip, rest []strip) {
	for range columns {
		count := take(strips, room)
		dealt, strips = append(dealt, strips[:count]), strips[count:]
	}
	return dealt, strips
}

// balance returns the least height at which some columns hold all the strips.
func balance(strips []strip, columns int) float64 {
	const step = 0.5
	for room := heightOf(strips)/float64(columns) + step; ; room += step {
		if _, rest := deal(strips, columns, room); len(rest) == 0 {
			return room
		}
	}
}

// flow draws strips down the page, and on as many more as they need.
func (b *book) flow(strips ...strip) { b.flowColumns(1, strips) }

// flowColumns draws strips in columns, which end level on their last page.
func (b *book) flowColumns(columns int, strips []strip) {
	for len(strips) > 0 {
		fresh := b.y == b.body.y
		if !fresh {
			b.y += strips[0].gap
		}
		dealt, rest := deal(strips, columns, b.body.bottom()-b.y)
		if len(rest) == 0 && columns > 1 {
			dealt, _ = deal(strips, columns, min(balance(strips, columns), b.body.bottom()-b.y))
		} else if fresh && len(dealt[0]) == 0 { // what should stay together is longer than a page
			dealt[0], rest = part(strips, b.body.h)
		}
		top := b.y
		for i, column := range dealt {
			b.y = max(b.y, drawColumn(column, b.body.x+float64(i)*(b.columnWidth(columns)+gutter), top))
		}
		strips = rest
		if len(strips) > 0 {
			b.newPage()
		}
	}
}

// part splits strips where a column is full, even if they should stay together.
func part(strips []strip, room float64) (column, rest []strip) {
	count := 1
	for count < len(strips) && heightOf(strips[:count+1]) <= room {
		count++
	}
	return strips[:count], strips[count:]
}

func drawColumn(strips []strip, x, y float64) float64 {
	for i, s := range strips {
		if i == 0 && s.head != nil {
			s.head.draw(x, y)
		}
		y += s.lead(i == 0)
		s.draw(x, y)
		y += s.height
	}
	return y
}

// after sets the space above some strips.
func after(gap float64, strips ...strip) []strip {
	if len(strips) > 0 {
		strips[0].gap = gap
	}
	return strips
}

// together keeps some strips in one column.
func together(strips []strip) []strip {
	for i := range strips {
		strips[i].keep = i < len(strips)-1
	}
	return strips
}
