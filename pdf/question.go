package pdf

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

var (
	questionType = smallType.strong()
	answerNote   = noteType.sized(6.5)
)

// The parts of an answer: the desk's key, and then a box to tick or to write a number in.
const (
	keyWidth    = 2.6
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
	name        bool // the label is a player's name, which the header has in full

	text stack
}

// questions sets a section. One number for each player makes one row, under the section's title.
func (g sheetGrid) questions(section rules.Section) (strips []strip) {
	title := g.say.Text(section.Title)
	if fields := section.Fields; isPair(fields) {
		answers := []answer{g.numberAnswer(fields[rules.A]), g.numberAnswer(fields[rules.B])}
		for s := range answers {
			answers[s].label = g.say.Text(fields[s].Label)
			answers[s].name = answers[s].label == g.sheet.names[s]
		}
		return g.answerRows(title, answers)
	}
	if title != "" {
		height := labelType.leading() + 0.4
		strips = append(strips, strip{height: height, keep: true, draw: func(x, y float64) {
			g.label(title, labelType, g.wholeRow(x, y+0.6, height))
		}})
	}
	for _, field := range section.Fields {
		answers := g.choiceAnswers(field)
		if len(answers) == 0 {
			answers = []answer{g.numberAnswer(field)}
		}
		strips = append(strips, g.answerRows(g.say.Text(field.Label), answers)...)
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
	a := answer{width: max(numberWidth, float64(digits)*digitWidth), value: g.sheet.answers[field.ID], note: g.say.Text(field.Note)}
	a.label = g.say.Text(field.Hint)
	if field.Default != "" && field.Default != "0" && field.Need != rules.Required {
		a.note = view.Join(a.note, g.say.Text(msg.Key("paper.if_empty").Str("Value", field.Default)))
	}
	return a
}

func (g sheetGrid) choiceAnswers(field rules.Field) []answer {
	const keys = 10 // the tenth is 0
	answers := make([]answer, len(field.Choices))
	for i, choice := range field.Choices {
		a := answer{label: g.say.Text(choice.Label), note: g.say.Text(choice.Note)}
		a.name = slices.Contains(g.sheet.names[:], a.label)
		if i < keys {
			a.key = strconv.Itoa((i + 1) % keys)
		}
		if g.sheet.answers[field.ID] == choice.ID {
			a.value = "X"
		}
		answers[i] = a
	}
	return answers
}

// answerRows sets a question and its answers, on as many rows as they take.
func (g sheetGrid) answerRows(question string, answers []answer) (strips []strip) {
	for some := range slices.Chunk(answers, answerColumns) {
		height := g.rowHeight
		for i := range some {
			some[i] = g.setAnswer(some[i], g.cell(g.wholeRow(0, 0, 0), i, len(answers)).w)
			height = max(height, some[i].text.height())
		}
		strips = append(strips, g.line(question, height, func(row box) {
			for i, a := range some {
				g.drawAnswer(a, g.cell(row, i, len(answers)))
			}
		}))
		question = ""
	}
	return together(strips)
}

// cell returns the room for one of some answers. A lone one has the whole row, and a long list has
// even columns, since none of them is a player's.
func (g sheetGrid) cell(row box, column, answers int) box {
	all := g.slot(row, 0, answerColumns-1)
	switch {
	case answers == 1:
		return all
	case answers > answerColumns:
		all.w /= answerColumns
		all.x += all.w * float64(column)
		return all
	}
	return g.slot(row, column, column)
}

// line sets one ruled row, with its question at the left.
func (g sheetGrid) line(question string, height float64, answers func(row box)) strip {
	text := stack{g.wrap(question, questionType, g.slot(g.wholeRow(0, 0, 0), -1, -1).w)}
	height = max(height, text.height())
	return strip{height: height, draw: func(x, y float64) {
		row := g.wholeRow(x, y, height)
		g.putMidway(text, box{x, y, row.w, min(height, max(g.rowHeight, text.height()))})
		answers(row)
		g.rule(x, row.bottom(), row.w, pen(light, hairline))
	}}
}

// indent returns where an answer's words start.
func (a answer) indent() float64 { return keyWidth + max(a.width, tickSize) + padding }

func (g sheetGrid) setAnswer(a answer, room float64) answer {
	width := room - a.indent()
	label := g.fit(a.label, smallType, width)
	if a.name {
		label = g.squeeze(a.label, smallType, width, smallType.leading())
	}
	a.text = stack{label, g.wrap(a.note, answerNote, width+padding)}
	return a
}

func (g sheetGrid) drawAnswer(a answer, in box) {
	square, outline := box{in.x + keyWidth, in.y + (in.h-tickSize)/2, tickSize, tickSize}, pen(black, medium)
	if a.width > 0 {
		height := g.rowHeight - 1.6
		square = box{square.x, in.y + (in.h-height)/2, a.width, height}
	}
	if a.total {
		outline.weight = heavy
	}
	g.letter(a.key, in.x, in.y+in.h/2, noteType)
	g.rect(square, 0.6, outline)
	g.label(a.value, headingType.centred(), box{square.x + 0.5, in.y, square.w - 1, in.h})
	g.putMidway(a.text, box{in.x + a.indent(), in.y, in.w, in.h})
}
