package ruling

import (
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/tournament"
)

// Form is a blank sheet on which a referee copies a game at its table, to type it in at the desk.
type Form struct {
	Event *tournament.Event // nil outside an event

	Game, Title msg.Text
	Lines       [][]msg.Text // rows of captions, each under a line to write on
	Parties     [2]msg.Text  // who each have a box beside every item, and sign
	Lists       []List
	Questions   []Question
	Note        msg.Text
}

// List is some items under a heading.
type List struct {
	Heading msg.Text
	Items   []Item
}

// Item is a row of a list.
type Item struct {
	Name   msg.Text
	Strong bool
}

// Question has a box to tick for each choice, or else one box to write in.
type Question struct {
	Label   msg.Text
	Choices []msg.Text
}

// ComposeForm lays out a form on one page. The language and the size are as for Save.
func ComposeForm(f Form, language i18n.Language, size string) (*paper.Document, error) {
	const columns, gap = 3, 3.0
	b, err := newBook(f.Event, f.Game, language, size)
	if err != nil {
		return nil, err
	}
	b.Part = b.Say.Text(f.Title)
	b.Begin(b.Part, "")
	for _, captions := range f.Lines {
		b.Flow(b.linesToFill(b.Say.Texts(captions), 5))
	}
	foot := append([]paper.Strip{b.questions(f.Questions)}, b.Paragraph(b.Say.Text(f.Note), paper.NoteType, b.Measure())...)
	foot = append(paper.After(gap, foot...), b.signatureLines(append(b.Say.Texts(f.Parties[:]), b.Say.Key("ruling.referee"))))
	room := b.Body.Bottom() - b.Y - paper.HeightOf(foot) - 2*gap - 1
	var lists []paper.Strip
	for height := 7.0; height > 4; height -= 0.1 {
		lists = nil
		for _, list := range f.Lists {
			lists = append(lists, paper.After(gap, paper.Together(b.list(list, f.Parties, b.ColumnWidth(columns), height))...)...)
		}
		if _, rest := paper.Deal(lists, columns, room); len(rest) == 0 {
			break
		}
	}
	b.FlowColumns(columns, lists)
	b.Flow(foot...)
	return b.Close(f.Title), nil
}

func (b book) list(list List, parties [2]msg.Text, width, height float64) []paper.Strip {
	const box = 9.0
	name := width - 2*box
	row := func(title string, s paper.Style, cell func(party int, in paper.Box)) paper.Strip {
		return paper.Strip{Height: height, Draw: func(x, y float64) {
			b.Label(title, s, paper.Box{X: x, Y: y, W: name - 1, H: height})
			b.Rule(x, y+height, name, paper.Pen(paper.Light, paper.Hairline))
			for party := range parties {
				cell(party, paper.Box{X: x + name + float64(party)*box, Y: y, W: box, H: height})
			}
		}}
	}
	strips := []paper.Strip{row(b.Say.Text(list.Heading), paper.BodyType.Strong(), func(party int, in paper.Box) {
		b.Label(b.Say.Text(parties[party]), paper.LabelType.Centred(), in)
	})}
	for _, item := range list.Items {
		s := paper.SmallType
		s.Bold = item.Strong
		strips = append(strips, row(b.Say.Text(item.Name), s, func(_ int, in paper.Box) { b.Rect(in, 0, paper.Pen(paper.Black, paper.Hairline)) }))
	}
	return strips
}

// questions sets each in a column as wide as its answers need.
func (b book) questions(questions []Question) paper.Strip {
	const tick, written, caption, height = 4.0, 14.0, 4.5, 6.5
	return paper.Strip{Height: caption + height, Draw: func(x, y float64) {
		pen := paper.Pen(paper.Black, paper.Medium)
		for _, q := range questions {
			label := b.Clean(b.Say.Text(q.Label))
			b.Letter(label, x, y+caption/2, paper.LabelType)
			end := x + max(written, b.Width(label, paper.LabelType))
			if len(q.Choices) == 0 {
				b.Rect(paper.Box{X: x, Y: y + caption, W: written, H: height}, 0.6, pen)
			}
			for _, choice := range b.Say.Texts(q.Choices) {
				b.Rect(paper.Box{X: x, Y: y + caption + (height-tick)/2, W: tick, H: tick}, 0.6, pen)
				b.Letter(b.Clean(choice), x+tick+1, y+caption+height/2, paper.SmallType)
				x += tick + 1 + b.Width(b.Clean(choice), paper.SmallType) + paper.CellGap
			}
			x = max(x, end) + paper.Gutter*0.75
		}
	}}
}
