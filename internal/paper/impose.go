package paper

func (b *Book) upperHalf() Box { return Box{W: b.Page.W, H: b.Page.H / 2} }

// HalfPageRoom returns how tall a sheet may be and still share its page.
func (b *Book) HalfPageRoom() float64 { return bodyOf(b.upperHalf()).H }

// TwoToAPage puts sheets two to a page, and one that is too long for that on a page of its own.
// For stacking, the lower halves continue from the last upper half, so that one cut through the
// whole pile leaves them in order.
func (b *Book) TwoToAPage(bookmark string, sheets [][]Strip, stacking bool) {
	upper, room := b.upperHalf(), b.HalfPageRoom()
	lower := Box{0, upper.H, upper.W, upper.H}
	for _, strips := range sheets {
		stacking = stacking && HeightOf(strips) <= room
	}
	cut := ""
	if stacking && len(sheets) > 2 {
		sheets, cut = interleaved(sheets), b.Say.Key("paper.cut_and_stack")
	}
	halfFull := false
	for i, strips := range sheets {
		switch {
		case HeightOf(strips) > room:
			b.NewPage()
			halfFull = false
		case halfFull:
			b.openLeaf(lower)
			halfFull = false
		default:
			b.AddPage()
			b.cutLine(upper.H, cut)
			b.openLeaf(upper)
			halfFull = true
		}
		if i == 0 {
			b.Bookmark(bookmark)
		}
		b.Flow(strips...)
	}
}

// interleaved deals the two halves of a list alternately: 1 2 3 4 5 becomes 1 4 2 5 3.
func interleaved[T any](list []T) []T {
	out, half := make([]T, len(list)), (len(list)+1)/2
	for i := range out {
		out[i] = list[i/2+i%2*half]
	}
	return out
}

func (b *Book) cutLine(y float64, note string) {
	const dash = 2.0
	s, middle := NoteType.Sized(SmallestType).Centred(), b.Page.W/2
	clearing := 0.0
	note = b.Clean(note)
	if note != "" {
		clearing = b.Width(note, s)/2 + dash
	}
	b.Letter(note, middle, y, s)
	for x := clearing + dash/2; x < middle-endMargin; x += 2 * dash {
		b.Rule(middle+x, y, dash, Pen(Light, Hairline))
		b.Rule(middle-x, y, -dash, Pen(Light, Hairline))
	}
}
