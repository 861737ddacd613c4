package exporter

import (
	_ "embed"
	"html/template"
	"io"

	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

//go:embed page.html
var pageTemplate string

// partsTemplate has the style and the tables that every exported page shares.
//
//go:embed parts.html
var partsTemplate string

// page is what the template shows.
type page struct {
	*view.Presenter
	Subtitle    string
	Ranking     view.Standings
	Figures     pageTable
	Rounds      []view.Round
	Podium      []view.PodiumStep
	Prizes      []view.Prize
	Scores      []pageScores
	Leading     []pageRanking // those that the hall follows, which come before the players' standings
	Others      []pageRanking
	Adjustments []view.Adjustment
}

// pageRanking is one of the tables beside the players' standings.
type pageRanking struct {
	view.RankingChoice
	Figures pageTable
}

type pageScores struct {
	view.Scores
	Figures pageTable
}

// writePage writes the whole event as one page, which needs no other file and runs no script.
func writePage(w io.Writer, r *view.Presenter, results judged.Results) (warnings []msg.Text, err error) {
	heading := r.Heading()
	p := page{Presenter: r, Subtitle: view.Join(heading.Game, heading.Date, heading.Place), Adjustments: r.Adjustments()}
	p.Ranking, err = r.Standings(0)
	if err != nil {
		return nil, err
	}
	p.Figures = pageTableOf(r.StandingsTable(p.Ranking))
	p.Rounds = make([]view.Round, len(r.RoundNumbers()))
	for i := range p.Rounds {
		p.Rounds[i], err = r.Round(i + 1)
		if err != nil {
			return nil, err
		}
	}
	others, err := r.AllRankings(0)
	if err != nil {
		return nil, err
	}
	for _, other := range others {
		ranking := pageRanking{other.RankingChoice, pageTableOf(other.Table)}
		if other.Main {
			p.Leading = append(p.Leading, ranking)
		} else {
			p.Others = append(p.Others, ranking)
		}
	}
	p.addHonours(results.Public())
	if results.HasSecrets() {
		warnings = append(warnings, msg.Key("export.secret_scores"))
	}
	t, err := template.New("page").Funcs(template.FuncMap{
		"say":  func(key string) string { return r.Printer().Key("page." + key) },
		"join": view.Join,
	}).Parse(partsTemplate + pageTemplate)
	if err != nil {
		return nil, err
	}
	return warnings, t.Execute(w, p)
}

// addHonours leaves out the podium until the event is over.
func (p *page) addHonours(public judged.Results) {
	p.Prizes = p.WonPrizes(public)
	if p.Ranking.Final {
		p.Podium = p.Presenter.Podium()
	}
	for _, scores := range p.AllScores(public) {
		p.Scores = append(p.Scores, pageScores{scores, pageTableOf(scores.Table)})
	}
}
