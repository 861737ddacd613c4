package pdf

import (
	"cmp"
	"io"
	"unicode/utf8"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// SaveRuling prints a ruling once for each party, as Save prints an event's documents. Of the options
// it reads the language and the paper, which default to the event's, or else to English and A4.
// Only Arbitro's own referee's tools make rulings.
func SaveRuling(path string, r view.Ruling, o Options) (warnings []msg.Text, err error) {
	return save(path, func(w io.Writer) ([]msg.Text, error) { return writeRuling(w, r, o) })
}

func writeRuling(w io.Writer, r view.Ruling, o Options) ([]msg.Text, error) {
	settings := tournament.Settings{Language: string(i18n.English), Paper: "a4"}
	if r.Event != nil {
		settings = r.Event.Settings()
	}
	language, err := i18n.Parse(cmp.Or(string(o.Language), settings.Language))
	if err != nil {
		return nil, err
	}
	say := i18n.For(language)
	b, err := newBook(view.Heading{Name: say.Text(r.Game)}, language, cmp.Or(o.Paper, settings.Paper))
	if err != nil {
		return nil, err
	}
	title := say.Text(r.Title)
	b.part = title
	if r.Event != nil {
		presenter := view.New(r.Event, language)
		b.heading, b.round, title = presenter.Heading(), presenter.RoundTitle(r.At.Round), view.Join(title, presenter.TableTitle(r.At.Table))
		b.useLogo(r.Event)
	}
	for _, party := range r.Parties {
		b.imprint = say.Text(msg.Key("ruling.copy").With("Party", party))
		b.begin(title, view.Join(say.Text(r.Parties[0]), say.Text(r.Parties[1]), say.Text(r.When)))
		b.ruling(r)
	}
	return b.finish(w, r.Title)
}

// ruling keeps to one page, by setting the evidence as small as it takes.
func (b *book) ruling(r view.Ruling) {
	const columns, gap, step = 3, 3.0, 0.5
	verdict := b.fit(b.say.Text(r.Verdict), leadType.strong(), b.measure())
	b.flow(strip{height: verdict.height(), draw: func(x, y float64) { b.put(verdict, x, y) }})
	b.flow(after(padding, b.figures(r.Sums, smallType, 0.4, b.measure())...)...)
	var evidence, foot []strip
	for _, note := range r.Notes {
		foot = append(foot, b.paragraph(b.say.Text(note), noteType, b.measure())...)
	}
	foot = append(after(gap, foot...), b.signatureLines(append(b.say.Texts(r.Parties[:]), b.say.Key("ruling.referee"))))
	room := b.body.bottom() - b.y - heightOf(foot) - 2*gap - step
	for size := smallType.size; size >= smallestType; size -= step {
		evidence = nil
		for _, f := range r.Evidence {
			evidence = append(evidence, after(gap, together(b.figures(f, smallType.sized(size), 0, b.columnWidth(columns)))...)...)
		}
		if _, rest := deal(evidence, columns, room); len(rest) == 0 {
			break
		}
	}
	b.flowColumns(columns, evidence)
	b.flow(foot...)
}

// figures sets short columns to the right, and shares the room among those of words.
func (b *book) figures(f view.Figures, s style, padding, width float64) []strip {
	const short = 13 // characters
	t := table{padding: padding}
	longest := make([]int, len(f.Headings))
	for _, r := range f.Rows {
		row := cells(b.say.Texts(r.Cells)...)
		for i := range row {
			row[i].bold, longest[i] = r.Strong, max(longest[i], utf8.RuneCountInString(row[i].text))
		}
		t.add(row...)
	}
	for i, title := range b.say.Texts(f.Headings) {
		col := column{title: title, style: s.right()}
		if i == 0 || longest[i] > short {
			col.style, col.share = s, float64(longest[i])
		}
		t.columns = append(t.columns, col)
	}
	return b.table(t, width)
}

func (b *book) signatureLines(captions []string) strip {
	const roomToSign = 10.0
	width := b.columnWidth(len(captions))
	return strip{height: roomToSign + noteType.leading(), draw: func(x, y float64) {
		for i, caption := range captions {
			left := x + float64(i)*(width+gutter)
			b.rule(left, y+roomToSign, width, pen(dark, hairline))
			b.label(caption, noteType, box{left, y + roomToSign, width, noteType.leading()})
		}
	}}
}
