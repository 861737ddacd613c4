package pdf

import (
	"fmt"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// The documents of a team event.
const (
	MatchSheets   Document = "match-sheets"
	CaptainCards  Document = "captain-cards"
	TeamStandings Document = "team-standings"
	TeamCross     Document = "team-cross"
)

// matchesOnTheWall begins a team round's pairings with its matches.
func (j job) matchesOnTheWall(round view.Round) {
	s := paper.LeadType
	t := paper.Table{Padding: 2.5, Columns: []paper.Column{
		{Title: j.Say.Key("teams.tables"), Style: s.Strong().Centred()},
		{Title: j.Say.Key("teams.team"), Style: s, Share: 1},
		{Title: j.Say.Key("team_figure.game_points.short"), Style: s.Centred()},
		{Title: j.Say.Key("paper.opponent"), Style: s, Share: 1},
	}}
	for _, m := range round.Matches.Matches {
		t.Add(paper.Cell{Text: m.TableSpan}, paper.Cell{Text: m.A, Bold: m.Winner == "a"}, paper.Cell{Text: m.Score}, paper.Cell{Text: m.B, Bold: m.Winner == "b"})
	}
	for _, name := range round.TeamByes {
		t.Add(paper.Cells("–", name, "", j.Say.Key("paper.bye"))...)
	}
	j.Begin(j.Say.Key("teams.matches"), round.Title)
	j.Wall(nil, t)
}

// teamStandings prints the teams' ranking after a round, for the wall.
func (j job) teamStandings(round int) error {
	j.options.Round = round
	return j.ranking(TeamStandings, view.TeamRanking)
}

// teamChapter begins the final report's tables with the teams', and their bonuses and penalties.
func (j job) teamChapter() error {
	if !j.view.HasTeams() {
		return nil
	}
	ranking, err := j.view.Ranking(view.TeamRanking, 0)
	if err != nil {
		return err
	}
	j.Chapter(ranking.Title, j.Explained(ranking.Table))
	for _, a := range j.event.State().TeamAdjustments {
		j.Flow(j.Paragraph(view.Join(j.event.Teams().Team(a.Team).Name, fmt.Sprintf("%+d", a.Points), a.Reason), paper.SmallType, j.Measure())...)
	}
	return nil
}

// captainCards prints a slip for each captain, with the code of their private link.
func (j job) captainCards() error {
	const side, margin = 34.0, 6.0
	if j.options.CaptainLink == nil {
		return msg.Conflict(msg.Key("teams.cards.need_address"))
	}
	j.Part = j.Say.Text(CaptainCards.Name())
	j.NewPage()
	for _, team := range slices.DeleteFunc(j.view.Teams(), func(t view.Team) bool { return !t.Active }) {
		code, err := paper.EncodeQR(j.options.CaptainLink(team.Squad))
		if err != nil {
			return err
		}
		width := j.Measure() - side - margin
		text := paper.Stack{
			j.Squeeze(team.Name, paper.TitleType.Sized(18), width, side/3),
			j.Squeeze(j.Say.Key("teams.captain")+": "+team.Captain, paper.LeadType, width, side/4),
			j.Wrap(j.Say.Key("teams.cards.advice"), paper.SmallType, width),
		}
		j.Flow(paper.Strip{Height: side + 2*margin, Draw: func(x, y float64) {
			j.DrawQR(code, paper.Box{X: x, Y: y + margin, W: side, H: side})
			j.PutMidway(text, paper.Box{X: x + side + margin, Y: y + margin, W: width, H: side})
			j.Rule(x, y+side+2*margin, j.Measure(), paper.Pen(paper.Light, paper.Hairline))
		}})
	}
	return nil
}
