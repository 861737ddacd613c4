package exporter

import (
	_ "embed"
	"html/template"
	"io"

	"arbitro/internal/view"
)

//go:embed page.html
var pageTemplate string

// page is what the template shows.
type page struct {
	*view.Presenter
	Subtitle    string
	Ranking     view.Standings
	Figures     pageTable
	Rounds      []view.Round
	Awards      []award
	Adjustments []view.Adjustment
}

type award struct{ Title, Player string }

// writePage writes the whole event as one page, which needs no other file and runs no script.
func writePage(w io.Writer, r *view.Presenter) (err error) {
	heading, event := r.Heading(), r.Event()
	p := page{Presenter: r, Subtitle: view.Join(heading.Game, heading.Date, heading.Place), Adjustments: r.Adjustments()}
	if p.Ranking, err = r.Standings(0); err != nil {
		return err
	}
	p.Figures = pageTableOf(r.StandingsTable(p.Ranking))
	p.Rounds = make([]view.Round, event.LastRound())
	for i := range p.Rounds {
		if p.Rounds[i], err = r.Round(i + 1); err != nil {
			return err
		}
	}
	for _, a := range event.State().Awards {
		p.Awards = append(p.Awards, award{a.Title, event.Player(a.Player).Name})
	}
	t, err := template.New("page").Funcs(template.FuncMap{
		"say":  func(key string) string { return r.Printer().Key("page." + key) },
		"join": view.Join,
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}
