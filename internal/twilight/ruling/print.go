package ruling

import (
	"cmp"
	"unicode/utf8"

	"arbitro/internal/i18n"
	"arbitro/internal/letterhead"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// Save prints a ruling once for each party, as pdf.Save prints an event's documents. An empty language
// or paper size is the event's, or else English and A4.
func Save(path string, r Sheet, language i18n.Language, size string) (warnings []msg.Text, err error) {
	return paper.Save(path, func() (*paper.Document, error) { return Compose(r, language, size) })
}

type book struct{ *paper.Book }

// newBook starts a book under an event's name, or else under the game's.
func newBook(e *tournament.Event, game msg.Text, language i18n.Language, size string) (book, error) {
	if e != nil {
		pages, _, err := letterhead.NewBook(e, language, size)
		return book{pages}, err
	}
	language, err := i18n.Parse(string(cmp.Or(language, i18n.English)))
	if err != nil {
		return book{}, err
	}
	pages, err := paper.NewBook(i18n.For(language).Text(game), language, cmp.Or(size, "a4"))
	return book{pages}, err
}

// Compose lays out the pages that Save prints.
func Compose(r Sheet, language i18n.Language, size string) (*paper.Document, error) {
	b, err := newBook(r.Event, r.Game, language, size)
	if err != nil {
		return nil, err
	}
	title := b.Say.Text(r.Title)
	if r.Event != nil {
		shown := view.New(r.Event, b.Say.Language())
		b.When, title = shown.RoundTitle(r.At.Round), view.Join(title, shown.TableTitle(r.At.Table))
	}
	say := b.Say
	b.Part = say.Text(r.Title)
	for _, party := range r.Parties {
		b.Imprint = say.Text(msg.Key("ruling.copy").With("Party", party))
		b.Begin(title, view.Join(say.Text(r.Parties[0]), say.Text(r.Parties[1]), say.Text(r.When)))
		b.ruling(r)
	}
	return b.Close(r.Title), nil
}

// ruling keeps to one page, by setting the evidence as small as it takes.
func (b book) ruling(r Sheet) {
	const columns, gap, step = 3, 3.0, 0.5
	verdict := b.Fit(b.Say.Text(r.Verdict), paper.LeadType.Strong(), b.Measure())
	b.Flow(paper.Strip{Height: verdict.Height(), Draw: func(x, y float64) { b.Put(verdict, x, y) }})
	b.Flow(paper.After(paper.Padding, b.figures(r.Sums, paper.SmallType, 0.4, b.Measure())...)...)
	var evidence, foot []paper.Strip
	for _, note := range r.Notes {
		foot = append(foot, b.Paragraph(b.Say.Text(note), paper.NoteType, b.Measure())...)
	}
	foot = append(paper.After(gap, foot...), b.signatureLines(append(b.Say.Texts(r.Parties[:]), b.Say.Key("ruling.referee"))))
	room := b.Body.Bottom() - b.Y - paper.HeightOf(foot) - 2*gap - step
	for size := paper.SmallType.Size; size >= paper.SmallestType; size -= step {
		evidence = nil
		for _, f := range r.Evidence {
			evidence = append(evidence, paper.After(gap, paper.Together(b.figures(f, paper.SmallType.Sized(size), 0, b.ColumnWidth(columns)))...)...)
		}
		if _, rest := paper.Deal(evidence, columns, room); len(rest) == 0 {
			break
		}
	}
	b.FlowColumns(columns, evidence)
	b.Flow(foot...)
}

// figures sets short columns to the right, and shares the room among those of words.
func (b book) figures(f Figures, s paper.Style, padding, width float64) []paper.Strip {
	const short = 13 // characters
	t := paper.Table{Padding: padding}
	longest := make([]int, len(f.Headings))
	for _, r := range f.Rows {
		row := paper.Cells(b.Say.Texts(r.Cells)...)
		for i := range row {
			row[i].Bold, longest[i] = r.Strong, max(longest[i], utf8.RuneCountInString(row[i].Text))
		}
		t.Add(row...)
	}
	for i, title := range b.Say.Texts(f.Headings) {
		col := paper.Column{Title: title, Style: s.Right()}
		if i == 0 || longest[i] > short {
			col.Style, col.Share = s, float64(longest[i])
		}
		t.Columns = append(t.Columns, col)
	}
	return b.Table(t, width)
}

func (b book) signatureLines(captions []string) paper.Strip {
	const roomToSign = 10.0
	return b.linesToFill(captions, roomToSign)
}

// linesToFill sets lines side by side, each with a caption below it and some room above.
func (b book) linesToFill(captions []string, room float64) paper.Strip {
	width := b.ColumnWidth(len(captions))
	return paper.Strip{Height: room + paper.NoteType.Leading(), Draw: func(x, y float64) {
		for i, caption := range captions {
			left := x + float64(i)*(width+paper.Gutter)
			b.Rule(left, y+room, width, paper.Pen(paper.Dark, paper.Hairline))
			b.Label(caption, paper.NoteType, paper.Box{X: left, Y: y + room, W: width, H: paper.NoteType.Leading()})
		}
	}}
}
