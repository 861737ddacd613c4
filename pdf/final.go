package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// final prints the record of the whole event. Until it is over there is no podium, and the seed
// stays secret, since it would give away the draws to come.
func (j job) final() error {
	standings, err := j.view.Standings(0)
	if err != nil {
		return err
	}
	j.part, j.imprint = j.say.Text(Final.Name()), j.fingerprint()
	j.round = j.say.Text(msg.Key("paper.rounds").Count(j.event.LastRound()))
	j.begin(j.heading.Name, view.Join(j.heading.Game, j.heading.Date, j.heading.Place, j.playerCount(standings)))
	if standings.Final {
		j.flow(j.podium(standings.Rows))
	} else {
		j.flow(j.paragraph(j.say.Key("paper.provisional"), bodyType.strong(), j.measure())...)
	}
	j.chapter(j.say.Key("paper.awards"), j.awardsTable())
	j.ranking(standings, j.section(standings.Title, headingType, j.measure(), j.rankingTable(standings)))
	j.chapter(j.say.Key("paper.adjustments"), j.adjustmentsTable())
	j.wins()
	j.chapter(j.say.Key("paper.draw"), j.paragraph(j.seedNote(standings.Final), smallType, j.measure()))

	if j.event.CutSize() > 0 {
		j.bracket()
		j.y = j.body.bottom() // a bracket has its page to itself
	}
	j.carryOn(j.say.Key("paper.campaigns"))
	j.flowColumns(2, j.campaigns(standings))
	if err := j.results(); err != nil {
		return err
	}
	if j.options.Certificates {
		j.certificates(standings)
	}
	return nil
}

// carryOn starts a part on the same page if more than half of that is free, and otherwise on a new one.
func (j job) carryOn(title string) {
	if j.y > j.body.y+j.body.h/2 {
		j.begin(title, "")
		return
	}
	j.bookmark(title)
	j.flow(after(1.5*sectionGap, j.title(title, ""))...)
}

func (j job) seedNote(over bool) string {
	text := msg.Key("paper.seed_kept")
	if over {
		text = msg.Key("paper.seed").Str("Seed", strconv.FormatInt(j.event.State().Seed, 10))
	}
	return j.say.Text(text.Str("Fingerprint", j.event.Fingerprint()))
}

func (j job) awardsTable() []strip {
	t := table{padding: 1, columns: []column{{style: bodyType, share: 1, prose: true}, {style: bodyType.strong(), share: 2}}}
	for _, award := range j.event.State().Awards {
		t.add(cells(award.Title, j.event.Player(award.Player).Name)...)
	}
	return j.table(t, j.measure())
}

func (j job) adjustmentsTable() []strip {
	t := table{padding: 1, columns: []column{
		{title: j.say.Key("paper.player"), style: bodyType, share: 1},
		{title: j.say.Key("paper.reason"), style: smallType, share: 2, prose: true},
		{title: j.say.Key("report.points"), style: bodyType.strong().right()},
	}}
	for _, a := range j.view.Adjustments() {
		t.add(cells(a.Player, a.Reason, fmt.Sprintf("%+d", a.Points))...)
	}
	return j.table(t, j.measure())
}

// campaigns lists each player's rounds under their name. They are all one table, so that the columns
// line up from one player to the next.
func (j job) campaigns(standings view.Standings) (strips []strip) {
	s, width, campaigns := smallType.sized(8), j.columnWidth(2), j.view.Campaigns()
	t := table{padding: 0.3, columns: []column{{style: s.muted()}, {style: s, share: 1}, {style: s}, {style: s.centred()}, {style: s.right()}}}
	for _, row := range standings.Rows {
		for _, played := range campaigns[row.ID] {
			points := ""
			if !played.Knockout {
				points = strconv.Itoa(played.Points)
			}
			number := j.say.Text(msg.Key("paper.round_short").Int("Round", played.Round))
			t.add(cells(number, played.Opponent, played.VerdictName, played.Scoreline(), points)...)
		}
	}
	rows := j.table(t, width)
	for _, row := range standings.Rows {
		count := len(campaigns[row.ID])
		strips = append(strips, together(slices.Concat([]strip{j.campaignHeading(row, width)}, rows[:count]))...)
		rows = rows[count:]
	}
	return strips
}

func (j job) campaignHeading(row view.Standing, width float64) strip {
	const pointsWidth = 17
	s := bodyType.sized(9.5).strong()
	widths := []float64{width - pointsWidth - cellGap, pointsWidth}
	heading := j.row([]stack{
		{j.fit(strconv.Itoa(row.Place)+". "+row.Player, s, widths[0])},
		{j.fit(j.pointCount(row), smallType.right(), widths[1])},
	}, widths, 0.4, pen(black, medium))
	heading.gap = 3.5
	return heading
}

func (j job) pointCount(row view.Standing) string {
	return j.say.Text(msg.Key("paper.points").Count(row.Points))
}

func (j job) results() error {
	j.carryOn(j.say.Key("paper.results"))
	for number := 1; number <= j.event.LastRound(); number++ {
		round, err := j.view.Round(number)
		if err != nil {
			return err
		}
		rows := j.gamesTable(round, smallType.sized(9), 0.5)
		if heightOf(rows) < j.body.h/3 {
			together(rows)
		}
		j.round = round.Title // for the pages on which it continues
		j.chapter(round.Title, rows)
	}
	return nil
}
