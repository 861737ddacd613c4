// Package seasonpdf prints a season: its rankings, its events, and the sums behind each person's total.
package seasonpdf

import (
	"slices"
	"strings"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/plaintext"
	"arbitro/internal/seasonview"
)

// Save writes a season as a PDF, and returns what the paper could not show.
func Save(path string, view *seasonview.Presenter) ([]msg.Text, error) {
	return paper.Save(path, func() (*paper.Document, error) { return Compose(view) })
}

// Compose lays out the pages that Save prints.
func Compose(view *seasonview.Presenter) (*paper.Document, error) {
	book, err := paper.NewBook(view.Name(), view.Printer().Language(), view.Ranking().Settings().Paper)
	if err != nil {
		return nil, err
	}
	book.Details = view.Summary()
	j := job{book, view}
	j.rankings()
	j.people()
	return book.Close(msg.Key("season.ranking")), nil
}

type job struct {
	*paper.Book
	view *seasonview.Presenter
}

func (j job) table(t figures.Table) []paper.Strip {
	if len(t.Rows) == 0 {
		return nil
	}
	return j.Figures(t, j.Measure())
}

func (j job) note(text string) []paper.Strip {
	if text == "" {
		return nil
	}
	return paper.After(paper.Padding, j.Paragraph(text, paper.SmallType, j.Measure())...)
}

func (j job) rankings() {
	j.Part = j.Say.Key("season.ranking")
	j.Begin(j.Part, j.view.Summary())
	j.Flow(j.table(j.view.StandingsTable())...)
	j.Chapter(j.Say.Key("season.rules"), j.Bullets(j.view.Rules(), paper.SmallType, j.Measure()))
	j.Chapter(j.Say.Key("season.column.events"), j.table(j.view.EventsTable(j.view.Events(nil))))
	for _, groups := range j.view.AllGroups() {
		j.Chapter(groups.Title, paper.Together(slices.Concat(j.table(j.view.GroupsTable(groups)), j.note(j.Say.Key("season.rule.groups")))))
	}
}

func (j job) people() {
	pages := j.view.Everybody()
	if len(pages) == 0 {
		return
	}
	j.Part = j.Say.Key("season.one_by_one")
	j.Begin(j.Part, "")
	for _, page := range pages {
		j.Flow(paper.Together(j.Section(plaintext.Join(page.Player, page.Summary), paper.HeadingType, j.Measure(), j.person(page)))...)
	}
}

func (j job) person(page seasonview.Person) []paper.Strip {
	rivals := make([]string, len(page.Rivals))
	for i, rival := range page.Rivals {
		rivals[i] = rival.Player + "\u00a0" + rival.String()
	}
	strips := slices.Concat(j.table(j.view.ScoresTable(page)),
		paper.After(paper.Padding, j.Paragraph(j.Say.Key("season.total")+": "+page.Sum, paper.BodyType.Strong().Right(), j.Measure())...),
		j.note(j.view.AlsoKnownAs(page)))
	if len(rivals) > 0 {
		strips = append(strips, j.note(j.Say.Key("season.opponents")+" ("+j.Say.Key("paper.record")+"): "+strings.Join(rivals, ", "))...)
	}
	if page.Chart != nil {
		strips = slices.Concat(strips, j.note(page.Chart.Title), []paper.Strip{j.chart(page.Chart)})
	}
	return strips
}

func (j job) chart(c *seasonview.Chart) paper.Strip {
	const height, labels, margin, dot = 22.0, 11.0, 2.0, 0.7
	return paper.Strip{Height: height + 2*margin, Gap: paper.Padding, Draw: func(x, y float64) {
		plot := paper.Box{X: x + labels, Y: y + margin, W: j.Measure() - labels - dot, H: height}
		at := func(s seasonview.Spot) (float64, float64) { return plot.X + s.X*plot.W, plot.Y + s.Y*plot.H }
		for _, level := range c.Levels {
			left, top := at(seasonview.Spot{Y: level.Y})
			j.Rule(left, top, plot.W, paper.Pen(paper.Light, paper.Hairline))
			j.Letter(j.Clean(level.Label), left-paper.Padding, top, paper.NoteType.Right())
		}
		for i, spot := range c.Line[1:] {
			x1, y1 := at(c.Line[i])
			x2, y2 := at(spot)
			j.Line(x1, y1, x2, y2, paper.Pen(paper.Black, paper.Heavy))
		}
		for _, spot := range c.Marks {
			across, down := at(spot)
			j.Circle(across, down, dot, paper.Paint{Fill: paper.Black})
		}
	}}
}
