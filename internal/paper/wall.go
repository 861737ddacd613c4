package paper

import (
	"math"
	"slices"
)

const (
	largestScale   = 2.6 // beyond which a list for two players looks like a mistake
	largestPadding = 7.0 // times the scale
)

// Wall draws a table that is read from a distance, with some strips below it. Its type is as large as fits
// on the pages that it would take anyway, and its rows are spread to fill them. Of several ways to set the
// same content it takes the one that can be largest, and the first says how many pages there are.
func (b *Book) Wall(below []Strip, ways ...Table) {
	if len(ways[0].Rows) == 0 {
		b.Flow(below...)
		return
	}
	set := func(t Table) []Strip { return keepWithLast(b.Table(t, b.Measure()), below) }
	best, strips := ways[0], set(ways[0])
	pages := b.pagesFor(strips)
	room := b.Body.Bottom() - b.Y + float64(pages-1)*b.Body.H - HeightOf(below) - SectionGap
	scale := 1.0
	for i, t := range ways {
		const step = 0.97
		height := HeightOf(strips) - HeightOf(below)
		if i > 0 {
			height = HeightOf(b.Table(t, b.Measure()))
		}
		t, widest := b.sharedByNeed(t)
		for trial := min(largestScale, widest, room/height); trial > scale; trial *= step {
			if larger := set(t.scaled(trial)); b.pagesFor(larger) <= pages {
				best, scale, strips = t.scaled(trial), trial, larger
				break
			}
		}
	}
	if pages == 1 {
		spare := b.Body.Bottom() - b.Y - HeightOf(strips) - 1
		best.Padding = min(largestPadding*scale, best.Padding+max(0, spare)/float64(2*len(best.Rows)))
		strips = set(best)
	}
	b.Flow(strips...)
}

// keepWithLast adds strips below a table's, so that they are never on a page without some of its rows.
func keepWithLast(table, below []Strip) []Strip {
	const rows = 3
	for i := max(0, len(table)-rows); i < len(table) && len(below) > 0; i++ {
		table[i].Keep = true
	}
	return append(table, below...)
}

// pagesFor returns over how many pages some strips would flow from here.
func (b *Book) pagesFor(strips []Strip) (pages int) {
	for room := b.Body.Bottom() - b.Y; len(strips) > 0; room = b.Body.H {
		count := take(strips, room)
		if count == 0 && pages > 0 {
			count = 1
		}
		strips, pages = strips[count:], pages+1
	}
	return pages
}

// sharedByNeed shares a table's width among its names as most of them need it. It also returns how many
// times larger the type can be before more than the longest few have to shrink.
func (b *Book) sharedByNeed(t Table) (shared Table, widest float64) {
	const most, leastShrunk, slack = 0.9, 0.65, 0.97
	t.Columns = slices.Clone(t.Columns)
	t.tight = true
	needed := -CellGap
	widths := make([]float64, len(t.Rows))
	for i, column := range t.Columns {
		for k, row := range t.Rows {
			widths[k] = b.cellWidth(t, row[i], column.Style)
		}
		slices.Sort(widths)
		width := widths[len(widths)-1]
		if width == 0 {
			continue
		}
		if column.Share > 0 {
			width = max(widths[int(math.Ceil(most*float64(len(widths)-1)))], width*leastShrunk)
			t.Columns[i].Share = width
		} else {
			width = max(width, b.titleWidth(column)/1.5) // which does not grow
		}
		needed += width + CellGap
	}
	return t, slack * b.Measure() / needed
}

func (t Table) scaled(by float64) Table {
	t.Columns = slices.Clone(t.Columns)
	for i := range t.Columns {
		style := &t.Columns[i].Style
		style.Size = math.Floor(style.Size*by*10) / 10
	}
	t.scale = by
	return t
}
