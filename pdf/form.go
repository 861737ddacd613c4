package pdf

import (
	"slices"

	"github.com/boombuler/barcode"

	"arbitro/rules"
)

// scoreSheet is what one game's sheet says.
type scoreSheet struct {
	table   string // its number; empty in a friendly game
	setting string // the scenario and the table's name
	names   [2]string
	details [2]string // faction and side
	blank   bool      // names and details are captions of lines to write on
	code    barcode.Barcode

	form    rules.Form
	answers rules.Answers // the result so far
	totals  [2]string
	remark  string
}

// sheetGrid is a score sheet's columns: the questions, each player, and two for other answers.
type sheetGrid struct {
	*book
	sheet     scoreSheet
	rowHeight float64
}

// answerColumns is how many answers stand side by side.
const answerColumns = 4

// slot returns the room of some columns in a row, counting from the first player's. Column -1 is the
// question's.
func (g sheetGrid) slot(row box, first, last int) box {
	edges := [...]float64{0, 0.19, 0.445, 0.7, 0.86, 1}
	left, right := row.w*edges[first+1], row.w*edges[last+2]
	if last < answerColumns-1 {
		right -= 2 * padding
	}
	return box{row.x + left, row.y, right - left, row.h}
}

// setSheet sets a sheet with the tallest rows that fit in a room, and leaves what is over for notes.
func (b *book) setSheet(sheet scoreSheet, room float64) []strip {
	const tallest, lowest, step, leastForNotes = 11.0, 7.4, 0.6, 14.0
	for height := tallest; height >= lowest-step/2; height -= step {
		g := sheetGrid{b, sheet, height}
		strips := g.strips()
		if spare := room - heightOf(strips) - step; spare >= leastForNotes {
			return slices.Insert(strips, len(strips)-1, g.line(b.say.Key("paper.notes"), spare, func(box) {}))
		} else if spare >= 0 {
			return strips
		}
	}
	return sheetGrid{b, sheet, tallest}.strips()
}

func (g sheetGrid) strips() []strip {
	strips := []strip{g.header()}
	if notice := g.say.Text(g.sheet.form.Notice); notice != "" {
		strips = append(strips, after(padding, g.paragraph(notice, smallType.muted(), g.measure())...)...)
	}
	for _, blank := range g.sheet.form.Blanks {
		strips = append(strips, g.blankLine(g.say.Text(blank)))
	}
	addsUp := false
	for _, section := range g.sheet.form.Sections {
		if !section.DeskOnly {
			strips = append(strips, g.questions(section)...)
			addsUp = addsUp || slices.ContainsFunc(section.Fields, hasWorth)
		}
	}
	if addsUp {
		strips = append(strips, g.totals())
	}
	return append(strips, g.signatures())
}

// hasWorth reports whether a field says what its answer scores, which leaves a total to work out.
func hasWorth(f rules.Field) bool {
	return !f.Note.IsZero() || slices.ContainsFunc(f.Choices, func(c rules.Choice) bool { return !c.Note.IsZero() })
}

func (g sheetGrid) wholeRow(x, y, height float64) box { return box{x, y, g.measure(), height} }

// header names the table and the players. It grows with a long name, which it always gives in full.
func (g sheetGrid) header() strip {
	const codeSize, below = 21.0, 1.5
	page := g.wholeRow(0, 0, 0)
	width := g.slot(page, -1, -1).w
	table := stack{g.fit(g.sheet.setting, headingType, width)}
	if g.sheet.table != "" {
		table = stack{g.fit(g.say.Key("paper.table")+" "+g.sheet.table, titleType.sized(19), width), g.fit(g.sheet.setting, bodyType, width)}
	}
	var players [2]stack
	for s := range players {
		width := g.slot(page, s, s).w
		players[s] = stack{g.fit(g.sheet.names[s], leadType.strong(), width), g.fit(g.sheet.details[s], bodyType.sized(9), width)}
	}
	height := max(codeSize, table.height(), players[0].height(), players[1].height())
	return strip{height: height + below, draw: func(x, y float64) {
		row := g.wholeRow(x, y, height)
		g.putMidway(table, g.slot(row, -1, -1))
		for s, player := range players {
			if g.sheet.blank {
				g.linesToFill(g.slot(row, s, s), g.sheet.names[s], g.sheet.details[s])
			} else {
				g.putMidway(player, g.slot(row, s, s))
			}
		}
		if corner := g.slot(row, 2, 3); g.sheet.blank {
			g.linesToFill(corner, g.say.Key("paper.table"), g.say.Key("paper.round"))
		} else if g.sheet.code != nil {
			g.qrCode(g.sheet.code, box{corner.right() - codeSize, y - 0.6, codeSize, codeSize})
			g.label(g.say.Key("paper.scan"), noteType.right(), box{corner.x, y, corner.w - codeSize - 2*padding, codeSize})
		}
		g.rule(x, y+height+below, row.w, pen(black, medium))
	}}
}

// linesToFill draws lines to write on, one above another, each over its caption.
func (g sheetGrid) linesToFill(in box, captions ...string) {
	s := noteType.sized(smallestType + 0.5)
	for i, caption := range captions {
		if y := in.y + in.h*float64(i+1)/float64(len(captions)) - s.leading(); caption != "" {
			g.rule(in.x, y, in.w, pen(dark, hairline))
			g.label(caption, s, box{in.x, y, in.w, s.leading()})
		}
	}
}

// blankLine is a line for the players' own use, whose caption may be a whole sentence.
func (g sheetGrid) blankLine(caption string) strip {
	text := stack{g.wrap(caption, smallType, g.slot(g.wholeRow(0, 0, 0), -1, 0).w)}
	height := max(g.rowHeight, text.height())
	return strip{height: height, draw: func(x, y float64) {
		row := g.wholeRow(x, y, height)
		g.putMidway(text, row)
		g.rule(x, row.bottom(), row.w, pen(light, hairline))
	}}
}

func (g sheetGrid) totals() strip {
	return g.line(g.say.Key("paper.total"), g.rowHeight, func(row box) {
		for s, total := range g.sheet.totals {
			a := answer{width: numberWidth, total: true, value: total, label: g.sheet.names[s], name: true}
			g.drawAnswer(g.setAnswer(a, g.slot(row, s, s).w), g.slot(row, s, s))
		}
	})
}

func (g sheetGrid) signatures() strip {
	height := g.rowHeight + 3.5
	return strip{height: height, draw: func(x, y float64) {
		row := g.wholeRow(x, y, height)
		g.label(g.say.Key("paper.signatures"), questionType, g.slot(row, -1, -1))
		for s, name := range g.sheet.names {
			g.linesToFill(g.slot(row, s, s), name)
		}
		g.label(g.sheet.remark, bodyType.strong().right(), g.slot(row, 2, 3))
	}}
}
