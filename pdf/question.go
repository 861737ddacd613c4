package pdf

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/rules"
)

var (
	questionType = paper.SmallType.Strong()
	captionType  = paper.NoteType.Sized(paper.SmallestType + 0.5)
	answerNote   = paper.NoteType.Sized(6.5)
)

// The parts of an answer: the desk's key, and then a box to tick or to write a number in.
const (
	keyWidth    = 2.6
	letterWidth = 1.6 // before the digit, in the key of a rare answer
	tickSize    = 4.6
	numberWidth = 11.0
	digitWidth  = 3.6 // of handwriting
)

// answer is one box on a score sheet.
type answer struct {
	key         string  // what the desk types for it
	width       float64 // of a box for a number; 0 for one to tick
	total       bool
	value       string // what is written in it; a ticked box holds a cross
	label, note string
	place       place

	text paper.Stack
}

// questions sets a section. One number for each player makes one row, under the section's title.
func (g sheetGrid) questions(section rules.Section) (strips []paper.Strip) {
	title := g.Say.Text(section.Title)
	if fields := section.Fields; isPair(fields) {
		answers := []answer{g.numberAnswer(fields[rules.A]), g.numberAnswer(fields[rules.B])}
		for s := range answers {
			answers[s].place = inColumn(s)
			answers[s].label = g.Say.Text(fields[s].Label)
		}
		return g.answerRows(title, [][]answer{answers})
	}
	if title != "" {
		height := paper.LabelType.Leading() + 0.4
		strips = append(strips, paper.Strip{Height: height, Keep: true, Draw: func(x, y float64) {
			g.Label(title, paper.LabelType, g.wholeRow(x, y+0.6, height))
		}})
	}
	for _, field := range section.Fields {
		rows := g.choiceRows(section, field)
		if len(rows) == 0 {
			lone := g.numberAnswer(field)
			lone.place = wholeWidth
			rows = [][]answer{{lone}}
		}
		strips = append(strips, g.answerRows(g.Say.Text(field.Label), rows)...)
	}
	return strips
}

// isPair reports whether the fields are the same number, asked of each player.
func isPair(fields []rules.Field) bool {
	if len(fields) != 2 || len(fields[rules.A].Choices) > 0 {
		return false
	}
	stem, ok := strings.CutSuffix(string(fields[rules.A].ID), string(rules.A.Field("")))
	return ok && fields[rules.B].ID == rules.B.Field(stem)
}

func (g sheetGrid) numberAnswer(field rules.Field) answer {
	digits := len(strconv.Itoa(field.Max))
	a := answer{width: max(numberWidth, float64(digits)*digitWidth), value: g.sheet.answers[field.ID], note: g.Say.Text(field.Note)}
	a.label = g.Say.Text(field.Hint)
	if field.Default != "" && field.Default != "0" && field.Need != rules.Required {
		a.note = view.Join(a.note, g.Say.Text(msg.Key("paper.if_empty").Str("Value", field.Default)))
	}
	return a
}

// answerRows sets a question and its answers.
func (g sheetGrid) answerRows(question string, rows [][]answer) (strips []paper.Strip) {
	for _, answers := range rows {
		height := g.rowHeight
		for i, a := range answers {
			answers[i] = g.setAnswer(a, a.place(g, g.wholeRow(0, 0, 0)).W)
			height = max(height, answers[i].text.Height())
		}
		strips = append(strips, g.line(question, height, func(row paper.Box) {
			for _, a := range answers {
				g.drawAnswer(a, a.place(g, row))
			}
		}))
		question = ""
	}
	return paper.Together(strips)
}

// line sets one ruled row, with its question at the left.
func (g sheetGrid) line(question string, height float64, answers func(row paper.Box)) paper.Strip {
	text := paper.Stack{g.Wrap(question, questionType, g.slot(g.wholeRow(0, 0, 0), -1, -1).W)}
	height = max(height, text.Height())
	return paper.Strip{Height: height, Draw: func(x, y float64) {
		row := g.wholeRow(x, y, height)
		g.PutMidway(text, paper.Box{X: x, Y: y, W: row.W, H: min(height, max(g.rowHeight, text.Height()))})
		answers(row)
		g.Rule(x, row.Bottom(), row.W, paper.Pen(paper.Light, paper.Hairline))
	}}
}

// indent returns where an answer's words start.
func (a answer) indent() float64 { return keyWidth + max(a.width, tickSize) + paper.Padding }

func (g sheetGrid) setAnswer(a answer, room float64) answer {
	width := room - a.indent()
	a.text = paper.Stack{g.Fit(a.label, paper.SmallType, width), g.Wrap(a.note, answerNote, width+paper.Padding)}
	return a
}

func (g sheetGrid) drawAnswer(a answer, in paper.Box) {
	square, outline := paper.Box{X: in.X + keyWidth, Y: in.Y + (in.H-tickSize)/2, W: tickSize, H: tickSize}, paper.Pen(paper.Black, paper.Medium)
	if a.width > 0 {
		height := g.rowHeight - 1.6
		square = paper.Box{X: square.X, Y: in.Y + (in.H-height)/2, W: a.width, H: height}
	}
	if a.total {
		outline.Weight = paper.Heavy
	}
	g.Letter(a.key, in.X-letterWidth*float64(max(utf8.RuneCountInString(a.key)-1, 0)), in.Y+in.H/2, paper.NoteType)
	g.Rect(square, 0.6, outline)
	g.Label(a.value, paper.HeadingType.Centred(), paper.Box{X: square.X + 0.5, Y: in.Y, W: square.W - 1, H: in.H})
	g.PutMidway(a.text, paper.Box{X: in.X + a.indent(), Y: in.Y, W: in.W, H: in.H})
}
