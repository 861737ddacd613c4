package pdf

import (
	"slices"

	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/rules"
)

// scoreSheet is what one game's sheet says.
type scoreSheet struct {
	table   string // its number; empty in a friendly game
	setting string // the scenario and the table's name
	names   [2]string
	details [2]string // faction and side
	blank   bool      // names and details are captions of lines to write on
	code    *paper.QR

	form    rules.Form
	answers rules.Answers // the result so far
	totals  [2]string
	remark  string
}

// sheetGrid is a score sheet's columns: the questions, each player, and two for other answers.
type sheetGrid struct {
	book
	sheet     scoreSheet
	rowHeight float64
}

// answerColumns is how many answers stand side by side.
const answerColumns = 4

// slot returns the room of some columns in a row, counting from the first player's. Column -1 is the
// question's.
func (g sheetGrid) slot(row paper.Box, first, last int) paper.Box {
	edges := [...]float64{0, 0.19, 0.445, 0.7, 0.86, 1}
	left, right := row.W*edges[first+1], row.W*edges[last+2]
	if last < answerColumns-1 {
		right -= 2 * paper.Padding
	}
	return paper.Box{X: row.X + left, Y: row.Y, W: right - left, H: row.H}
}

// imposeSheets prints sheets two to a page, in the order for stacking if that is asked for.
func (b book) imposeSheets(sheets []scoreSheet, stacking bool) {
	b.Part = b.Say.Key("paper.score_sheet")
	set := make([][]paper.Strip, len(sheets))
	for i, sheet := range sheets {
		set[i] = b.setSheet(sheet, b.HalfPageRoom())
	}
	b.TwoToAPage(b.Say.Text(ScoreSheets.Name()), set, stacking)
}

// setSheet sets a sheet with the tallest rows that fit in a room, and leaves what is over for notes.
func (b book) setSheet(sheet scoreSheet, room float64) []paper.Strip {
	const tallest, lowest, step, leastForNotes = 11.0, 7.4, 0.6, 14.0
	for height := tallest; height >= lowest-step/2; height -= step {
		g := sheetGrid{b, sheet, height}
		strips := g.strips()
		if spare := room - paper.HeightOf(strips) - step; spare >= leastForNotes {
			return slices.Insert(strips, len(strips)-1, g.line(b.Say.Key("paper.notes"), spare, func(paper.Box) {}))
		} else if spare >= 0 {
			return strips
		}
	}
	return sheetGrid{b, sheet, tallest}.strips()
}

func (g sheetGrid) strips() []paper.Strip {
	strips := []paper.Strip{g.header()}
	if notice := g.Say.Text(g.sheet.form.Notice); notice != "" {
		strips = append(strips, paper.After(paper.Padding, g.Paragraph(notice, paper.SmallType.Muted(), g.Measure())...)...)
	}
	for _, blank := range g.sheet.form.Blanks {
		strips = append(strips, g.blankLine(g.Say.Text(blank)))
	}
	addsUp := false
	for _, section := range view.InSheetOrder(g.sheet.form).Sections {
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

func (g sheetGrid) wholeRow(x, y, height float64) paper.Box {
	return paper.Box{X: x, Y: y, W: g.Measure(), H: height}
}

// header names the table and the players. It grows with a long name, which it always gives in full.
func (g sheetGrid) header() paper.Strip {
	const codeSize, below = 21.0, 1.5
	page := g.wholeRow(0, 0, 0)
	width := g.slot(page, -1, -1).W
	table := paper.Stack{g.Fit(g.sheet.setting, paper.HeadingType, width)}
	if g.sheet.table != "" {
		table = paper.Stack{g.Fit(g.sheet.table, paper.TitleType.Sized(19), width), g.Fit(g.sheet.setting, paper.BodyType, width)}
	}
	var players [2]paper.Stack
	for s := range players {
		width := g.slot(page, s, s).W
		players[s] = paper.Stack{g.Fit(g.sheet.names[s], paper.LeadType.Strong(), width), g.Fit(g.sheet.details[s], paper.BodyType.Sized(9), width)}
	}
	height := max(codeSize, table.Height(), players[0].Height(), players[1].Height())
	return paper.Strip{Height: height + below, Draw: func(x, y float64) {
		row := g.wholeRow(x, y, height)
		g.PutMidway(table, g.slot(row, -1, -1))
		for s, player := range players {
			if g.sheet.blank {
				g.linesToFill(g.slot(row, s, s), g.sheet.names[s], g.sheet.details[s])
			} else {
				g.PutMidway(player, g.slot(row, s, s))
			}
		}
		if corner := g.slot(row, 2, 3); g.sheet.blank {
			g.linesToFill(corner, g.Say.Key("paper.table"), g.Say.Key("paper.round"))
		} else if g.sheet.code != nil {
			// The code's clear margin takes the room up to the rules above and below.
			const spread = 1.8
			g.DrawQR(g.sheet.code, paper.Box{X: corner.Right() - codeSize, Y: y - 0.75, W: codeSize, H: codeSize}.Inset(-spread))
			g.Label(g.Say.Key("paper.scan"), paper.NoteType.Right(), paper.Box{X: corner.X, Y: y, W: corner.W - codeSize - 2*paper.Padding, H: codeSize})
		}
		g.Rule(x, y+height+below, row.W, paper.Pen(paper.Black, paper.Medium))
	}}
}

// linesToFill draws lines to write on, one above another, each over its caption.
func (g sheetGrid) linesToFill(in paper.Box, captions ...string) {
	s := captionType
	for i, caption := range captions {
		if y := in.Y + in.H*float64(i+1)/float64(len(captions)) - s.Leading(); caption != "" {
			g.Rule(in.X, y, in.W, paper.Pen(paper.Dark, paper.Hairline))
			g.Label(caption, s, paper.Box{X: in.X, Y: y, W: in.W, H: s.Leading()})
		}
	}
}

// blankLine is a line for the players' own use, whose caption may be a whole sentence.
func (g sheetGrid) blankLine(caption string) paper.Strip {
	text := paper.Stack{g.Wrap(caption, paper.SmallType, g.slot(g.wholeRow(0, 0, 0), -1, 0).W)}
	height := max(g.rowHeight, text.Height())
	return paper.Strip{Height: height, Draw: func(x, y float64) {
		row := g.wholeRow(x, y, height)
		g.PutMidway(text, row)
		g.Rule(x, row.Bottom(), row.W, paper.Pen(paper.Light, paper.Hairline))
	}}
}

func (g sheetGrid) totals() paper.Strip {
	var answers [2]answer
	height := g.rowHeight
	for s, total := range g.sheet.totals {
		answers[s] = g.setAnswer(answer{width: numberWidth, total: true, value: total, label: g.sheet.names[s]}, g.slot(g.wholeRow(0, 0, 0), s, s).W)
		height = max(height, answers[s].text.Height())
	}
	return g.line(g.Say.Key("paper.total"), height, func(row paper.Box) {
		for s, a := range answers {
			g.drawAnswer(a, g.slot(row, s, s))
		}
		g.Label(g.Say.Key("paper.total.check"), paper.NoteType.Right(), g.slot(row, 2, 3))
	})
}

func (g sheetGrid) signatures() paper.Strip {
	var names [2]paper.Block
	for s, name := range g.sheet.names {
		names[s] = g.Wrap(name, captionType, g.slot(g.wholeRow(0, 0, 0), s, s).W)
	}
	toSign := g.rowHeight + 3.5 - captionType.Leading()
	height := toSign + max(names[rules.A].Height(), names[rules.B].Height())
	return paper.Strip{Height: height, Draw: func(x, y float64) {
		row := g.wholeRow(x, y, height)
		g.Label(g.Say.Key("paper.signatures"), questionType, g.slot(row, -1, -1))
		for s, name := range names {
			line := g.slot(row, s, s)
			g.Rule(line.X, y+toSign, line.W, paper.Pen(paper.Dark, paper.Hairline))
			g.Put(name, line.X, y+toSign)
		}
		g.Label(g.sheet.remark, paper.BodyType.Strong().Right(), g.slot(row, 2, 3))
	}}
}
