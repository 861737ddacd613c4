package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// final prints the record of the whole event. Until it is over there is no podium, and the seed
// stays secret, since it would give away the draws to come.
func (j job) final() error {
	standings, err := j.view.Standings(0)
	if err != nil {
		return err
	}
	j.Part, j.Imprint = j.Say.Text(Final.Name()), j.fingerprint()
	j.When = j.Say.Text(msg.Key("paper.rounds").Count(j.event.LastRound()))
	if j.view.InLeague() {
		j.When = j.view.Progress(0)
	}
	j.Begin(j.heading.Name, view.Join(j.heading.Game, j.heading.Date, j.heading.Place, j.playerCount(standings)))
	if standings.Final {
		j.Flow(j.podium())
	} else {
		j.Flow(j.Paragraph(j.Say.Key("paper.provisional"), paper.BodyType.Strong(), j.Measure())...)
	}
	j.Chapter(j.Say.Key("paper.awards"), j.prizesTable())
	if err := j.teamChapter(); err != nil {
		return err
	}
	j.Chapter(standings.Title, j.Explained(j.view.StandingsTable(standings)))
	if err := j.leadersWay(standings); err != nil {
		return err
	}
	if err := j.rankingChapters(); err != nil {
		return err
	}
	j.judgedRankings()
	j.Chapter(j.Say.Key("paper.adjustments"), j.adjustmentsTable())
	j.wins()

	if j.event.CutSize() > 0 {
		if err := j.bracket(); err != nil {
			return err
		}
		j.Y = j.Body.Bottom() // a bracket has its page to itself
	}
	j.carryOn(j.Say.Text(j.event.Worded(msg.Key("paper.campaigns"))))
	j.FlowColumns(2, j.campaigns(standings))
	if err := j.results(j.seedNote(standings.Final)); err != nil {
		return err
	}
	if j.options.Certificates {
		j.certificates()
	}
	return nil
}

// carryOn starts a part on the same page if more than half of that is free, and otherwise on a new one.
func (j job) carryOn(title string) {
	if j.Y > j.Body.Y+j.Body.H/2 {
		j.Begin(title, "")
		return
	}
	j.Bookmark(title)
	j.Flow(paper.After(1.5*paper.SectionGap, j.Title(title, ""))...)
}

func (j job) seedNote(over bool) string {
	text := msg.Key("paper.seed_kept")
	if over {
		text = msg.Key("paper.seed").Str("Seed", strconv.FormatInt(j.event.State().Seed, 10))
	}
	return j.Say.Text(text.Str("Fingerprint", j.event.Fingerprint()))
}

func (j job) adjustmentsTable() []paper.Strip {
	t := paper.Table{Padding: 1, Columns: []paper.Column{
		{Title: j.Say.Key("paper.player"), Style: paper.BodyType, Share: 1},
		{Title: j.Say.Key("paper.reason"), Style: paper.SmallType, Share: 2, Prose: true},
		{Title: j.Say.Key("report.points"), Style: paper.BodyType.Strong().Right()},
	}}
	for _, a := range j.view.Adjustments() {
		t.Add(paper.Cells(a.Player, a.Reason, fmt.Sprintf("%+d", a.Points))...)
	}
	return j.Table(t, j.Measure())
}

// campaigns lists each player's rounds under their name. They are all one table, so that the columns
// line up from one player to the next.
func (j job) campaigns(standings view.Standings) (strips []paper.Strip) {
	s, width, campaigns := paper.SmallType.Sized(8), j.ColumnWidth(2), j.view.Campaigns()
	t := paper.Table{Padding: 0.3, Columns: []paper.Column{{Style: s.Muted()}, {Style: s, Share: 1}, {Style: s}, {Style: s.Centred()}, {Style: s.Right()}}}
	for _, row := range standings.Rows {
		for _, played := range campaigns[row.ID] {
			points := ""
			if !played.Knockout {
				points = strconv.Itoa(played.Points)
			}
			number := j.Say.Text(msg.Key("paper.round_short").Int("Round", played.Round))
			if j.view.InLeague() {
				number = strconv.Itoa(played.Round) // the game's
			}
			t.Add(paper.Cells(number, played.Opponent, played.VerdictName, played.Scoreline(), points)...)
		}
	}
	rows := j.Table(t, width)
	for _, row := range standings.Rows {
		count := len(campaigns[row.ID])
		strips = append(strips, paper.Together(slices.Concat([]paper.Strip{j.campaignHeading(row, width)}, rows[:count]))...)
		rows = rows[count:]
	}
	return strips
}

func (j job) campaignHeading(row view.Standing, width float64) paper.Strip {
	const pointsWidth = 17
	s := paper.BodyType.Sized(9.5).Strong()
	widths := []float64{width - pointsWidth - paper.CellGap, pointsWidth}
	heading := j.Row([]paper.Stack{
		{j.Fit(strconv.Itoa(row.Place)+". "+row.Player, s, widths[0])},
		{j.Fit(j.pointCount(row), paper.SmallType.Right(), widths[1])},
	}, widths, 0.4, paper.Pen(paper.Black, paper.Medium))
	heading.Gap = 3.5
	return heading
}

func (j job) pointCount(row view.Standing) string {
	return j.Say.Text(msg.Key("paper.points").Count(row.Points))
}

// results lists every round's games, and ends with some small print.
func (j job) results(smallPrint string) error {
	j.carryOn(j.Say.Key("paper.results"))
	numbers := j.view.RoundNumbers()
	for _, number := range numbers {
		round, err := j.view.Round(number)
		if err != nil {
			return err
		}
		rows := j.Table(j.gamesTable(round, paper.SmallType.Sized(9), 0.2), j.Measure())
		if number == len(numbers) && len(rows) > 0 {
			rows[len(rows)-1].Keep = true
			rows = append(rows, paper.After(paper.SectionGap/2, j.Paragraph(smallPrint, paper.NoteType.Sized(6.5), j.Measure())...)...)
		}
		if paper.HeightOf(rows) < j.Body.H/3 {
			paper.Together(rows)
		}
		j.When = round.Title // for the pages on which it continues
		j.Chapter(round.Title, rows)
	}
	return nil
}
