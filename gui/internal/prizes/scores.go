package prizes

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/tournament"
)

// scoresPage is one ranking, and beside it the form for its marks or its ballots.
type scoresPage struct {
	*Screen
	content  fyne.CanvasObject
	category judging.Category

	about    *ui.Text
	grid     *ui.FigureGrid
	form     form // nil for the overall ranking
	selected tournament.PlayerID
}

// form is where a category's marks or ballots are typed.
type form interface {
	page
	content() fyne.CanvasObject
	// turnTo gets ready for a player who was chosen in the ranking.
	turnTo(tournament.Player)
}

func newScoresPage(s *Screen, c judging.Category) *scoresPage {
	p := &scoresPage{Screen: s, category: c, about: ui.NewLines("", ui.Quiet, 2), grid: ui.NewFigureGrid()}
	p.grid.OnSelect = func(row int) { p.selected = tournament.PlayerID(p.grid.KeyAt(row)) }
	bar := ui.Row(8, []ui.Span{ui.Rest}, p.about)
	body := p.grid.Framed()
	if c.ID != judged.OverallID {
		sheets := pdf.JudgeSheets
		if c.ByVotes() {
			p.form, sheets = newBallotForm(p), pdf.Ballots
		} else {
			p.form = newMarkForm(p)
		}
		p.grid.OnOpen = func(int) { p.form.turnTo(p.Event.Player(p.selected)) }
		bar.Add(ui.NewButton(s.Text(sheets.Name()), theme.DocumentPrintIcon(), func() { printing.Open(s.Host, sheets, pdf.Options{}, nil) }))
		body = ui.Row(10, []ui.Span{ui.Fixed(400), ui.Rest}, ui.NewCard(container.NewVScroll(ui.Pad(12, 14, p.form.content()))), body)
	}
	bar.Add(ui.NewMenuButton(s.Key("day.more"), theme.MenuDropDownIcon(), p.items))
	p.content = ui.Column(8, []ui.Span{ui.Own, ui.Rest}, bar, body)
	return p
}

func (p *scoresPage) ranking() judged.Ranking {
	ranking, _ := p.results.Find(p.category.ID) // the screen shows no page without one
	return ranking
}

func (p *scoresPage) focus() {
	if p.form == nil {
		p.Shell.Focus(p.grid.Grid)
	} else {
		p.form.focus()
	}
}

func (p *scoresPage) refresh() {
	ranking := p.ranking()
	scores := p.View.Scores(p.results, ranking)
	switch {
	case !ranking.Problem.IsZero():
		p.about.Set(p.Text(ranking.Problem), ui.Caution)
	case ranking.Public:
		p.about.Set(scores.About, ui.Quiet)
	default:
		p.about.Set(view.Join(scores.About, p.Key("prizes.secret")), ui.Quiet)
	}
	p.grid.SetTable(scores.Table, "", int(p.selected))
	if p.form != nil {
		p.form.refresh()
	}
	p.content.Refresh()
}

func (p *scoresPage) items() []*fyne.MenuItem {
	edit, remove := p.askForOverall, setOverall("")
	if p.form != nil {
		edit = func() { p.askForCategory(p.category.Category) }
		remove = func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			return d.RemoveCategory(ctx, p.category.ID)
		}
	}
	return []*fyne.MenuItem{host.Item(p.Key("prizes.edit"), true, edit), host.Item(p.Key("prizes.remove"), true, func() { p.Do(remove) })}
}

// complain says under a form what is wrong, or with nil stops saying so.
func (p *scoresPage) complain(line *ui.Text, err error) {
	line.SetText(p.Problem(err))
	p.content.Refresh()
}
