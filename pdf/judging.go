package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// The documents of judging and prizes. Documents lists neither the ballots nor the judges' sheets, which
// are made from Options.Results.
const (
	Certificates Document = "certificates"
	Ballots      Document = "ballots"
	JudgeSheets  Document = "judge-sheets"
)

// categories lists those of votes, or those of marks.
func (o Options) categories(byVotes bool) []judged.Ranking {
	return slices.DeleteFunc(slices.Clone(o.Results.Categories), func(c judged.Ranking) bool { return c.ByVotes() != byVotes })
}

// ready is Ready for a document as it is asked for.
func (d Document) ready(e *tournament.Event, o Options) error {
	switch {
	case d == ScoreSheets && o.Blank:
		return nil
	case d != Ballots && d != JudgeSheets:
		return d.Ready(e)
	}
	switch categories := o.categories(d == Ballots); {
	case len(categories) == 0:
		return msg.Conflict(msg.Key("paper.needs." + string(d)))
	case len(categories[0].Rows) == 0:
		return msg.Conflict(msg.Key("paper.needs_players"))
	}
	return nil
}

func (j job) prizesTable() []paper.Strip {
	t := paper.Table{Padding: 1, Columns: []paper.Column{
		{Style: paper.BodyType, Share: 2, Prose: true}, {Style: paper.BodyType.Strong(), Share: 2, Prose: true}, {Style: paper.SmallType.Muted(), Share: 1.5, Prose: true},
	}}
	for _, prize := range j.view.WonPrizes(j.reported()) {
		t.Add(paper.Cells(prize.Title, prize.Names, prize.Detail)...)
	}
	return j.Table(t, j.Measure())
}

// reported is what the final report has of the judging. A provisional one may go on the wall, so it has only
// what is public. The last is printed before the prize-giving, to be handed over at it.
func (j job) reported() judged.Results {
	if j.event.Over() {
		return j.options.Results
	}
	return j.options.Results.Public()
}

// judgedRankings prints the overall ranking and each category's.
func (j job) judgedRankings() {
	if j.reported().HasSecrets() {
		j.Warn(msg.Key("paper.has_secrets"))
	}
	for _, ranking := range j.view.AllScores(j.reported()) {
		about := j.Paragraph(ranking.About, paper.NoteType, j.Measure())
		about[len(about)-1].Keep = true
		j.Chapter(ranking.Name, append(about, j.Figures(ranking.Table, j.Measure())...))
	}
}

// ballots prints one for each player who is still here, two to a page, with every category of votes.
func (j job) ballots() {
	j.Part = j.Say.Text(Ballots.Name())
	categories, opponents := j.options.categories(true), judged.Opponents(j.event)
	var sheets [][]paper.Strip
	for _, voter := range j.view.Entrants(categories[0]) {
		if voter.Dropped {
			continue
		}
		sheet := []paper.Strip{j.Title(voter.Name, j.Say.Key("ballot.advice"))}
		for _, c := range categories {
			sheet = append(sheet, j.Section(c.Name, paper.HeadingType, j.Measure(), j.ballotLines(c.Category, opponents[voter.ID]))...)
		}
		sheets = append(sheets, sheet)
	}
	j.TwoToAPage(j.Part, sheets, false)
}

func (j job) ballotLines(c judged.Category, opponents []tournament.PlayerID) (strips []paper.Strip) {
	const height, labelWidth = 9.0, 40.0
	if c.OpponentsOnly {
		note := j.Say.Key("ballot.opponents_only")
		if len(opponents) > 0 {
			names := msg.Few(opponents, func(id tournament.PlayerID) msg.Text { return msg.Raw(j.event.Player(id).Name) })
			note += " " + j.Say.Text(msg.Key("ballot.opponents_so_far").With("Names", names))
		}
		strips = j.Paragraph(note, paper.SmallType.Muted(), j.Measure())
	}
	for choice := range c.Weights {
		strips = append(strips, paper.Strip{Height: height, Draw: func(x, y float64) {
			j.Label(j.view.ChoiceLabel(c, choice), paper.BodyType, paper.Box{X: x, Y: y + height/2, W: labelWidth - paper.CellGap, H: height / 2})
			j.Rule(x+labelWidth, y+height-0.5, j.Measure()-labelWidth, paper.Pen(paper.Black, paper.Hairline))
		}})
	}
	return strips
}

// judgeSheets prints one for each category of marks: everybody in order of name, with boxes to write in.
func (j job) judgeSheets() {
	j.Part = j.Say.Text(JudgeSheets.Name())
	for _, c := range j.options.categories(false) {
		j.When = c.Name
		j.Begin(c.Name, j.view.HowScored(c.Category))
		j.Flow(paper.Strip{Height: 12, Draw: func(x, y float64) {
			j.Letter(j.Say.Key("mark.judge"), x, y+5, paper.BodyType)
			j.Rule(x+18, y+7, 80, paper.Pen(paper.Black, paper.Hairline))
		}})
		var headings []string
		for _, item := range append(slices.Clone(c.Checklist), judged.Item{Name: j.Say.Key("mark.total"), Max: c.Max}) {
			headings = append(headings, item.Name+" (0–"+strconv.Itoa(item.Max)+")")
		}
		var rows []paper.Cell
		for _, p := range j.view.Entrants(c) {
			rows = append(rows, paper.Cell{Text: p.Name, Note: view.Join(p.Army, p.Club)})
		}
		j.Flow(j.Boxes(j.Say.Key("paper.player"), headings, rows, j.Measure())...)
	}
}
