package pdf

// imposeSheets puts sheets two to a page, and one that is too long for that on a page of its own.
// For stacking, the lower halves continue from the last upper half, so that one cut through the
// whole pile leaves them in order.
func (b *book) imposeSheets(sheets []scoreSheet, stacking bool) {
	b.part = b.say.Key("paper.score_sheet")
	upper := box{0, 0, b.paper.w, b.paper.h / 2}
	lower := box{0, upper.h, upper.w, upper.h}
	room := bodyOf(upper).h
	set := make([][]strip, len(sheets))
	for i, sheet := range sheets {
		set[i] = b.setSheet(sheet, room)
		stacking = stacking && heightOf(set[i]) <= room
	}
	cut := ""
	if stacking && len(set) > 2 {
		set, cut = interleaved(set), b.say.Key("paper.cut_and_stack")
	}
	halfFull := false
	for i, strips := range set {
		switch {
		case heightOf(strips) > room:
			b.newPage()
			halfFull = false
		case halfFull:
			b.openLeaf(lower)
			halfFull = false
		default:
			b.addPage()
			b.cutLine(upper.h, cut)
			b.openLeaf(upper)
			halfFull = true
		}
		if i == 0 {
			b.bookmark(b.say.Text(ScoreSheets.Name()))
		}
		b.flow(strips...)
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

func (b *book) cutLine(y float64, note string) {
	const dash = 2.0
	s, middle := noteType.sized(smallestType).centred(), b.paper.w/2
	clearing := 0.0
	note = b.clean(note)
	if note != "" {
		clearing = b.width(note, s)/2 + dash
	}
	b.letter(note, middle, y, s)
	for x := clearing + dash/2; x < middle-endMargin; x += 2 * dash {
		b.rule(middle+x, y, dash, pen(light, hairline))
		b.rule(middle-x, y, -dash, pen(light, hairline))
	}
}
