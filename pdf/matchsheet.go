package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/captains"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/rules"
)

// matchSheets prints a page for each match, on which its captains add it up, and set its boards if it has none.
func (j job) matchSheets(round view.Round) {
	j.Part, j.When = j.Say.Key("teams.sheet"), round.Title
	for _, m := range round.Matches.Matches {
		j.Begin(m.Title, j.Say.Text(msg.Key("web.team.tables").Str("Tables", m.TableSpan)))
		height := 9.0
		if m.AwaitsBoards {
			height = min(height, 15-0.8*float64(len(m.Tables))) // so that the largest teams still have one page
			j.procedureOnPaper(m, height)
		}
		j.Flow(paper.After(4, j.boardsGrid(m, height)...)...)
		j.Flow(j.signatures(m))
	}
}

// onlyMatchSheets is matchSheets as a document of its own, which must have a page.
func (j job) onlyMatchSheets(round view.Round) error {
	if len(round.Matches.Matches) == 0 {
		return msg.Conflict(msg.Key("teams.no_matches").Int("Round", round.Round))
	}
	j.matchSheets(round)
	return nil
}

// procedureOnPaper lists both line-ups by number, says how the captains go on, and has a line for each exchange.
func (j job) procedureOnPaper(m view.Match, height float64) {
	teams := j.event.Teams()
	boards := teams.Size()
	lineups := paper.Table{Padding: 0.5, Columns: []paper.Column{{Style: paper.SmallType.Strong(), Share: 1}, {Style: paper.SmallType, Share: 5, Prose: true}}}
	for side, id := range m.Fixture.Teams {
		var names []string
		for i, p := range teams.Lineup(teams.Squad(id), m.Fixture.Round) {
			name := strconv.Itoa(i+1) + ". " + p.Name
			if p.Army != "" {
				name += " (" + p.Army + ")"
			}
			names = append(names, name)
		}
		boards = min(boards, len(names))
		lineups.Add(paper.Cells(m.Names()[side], view.Join(names...))...)
	}
	j.Flow(j.Table(lineups, j.Measure())...)
	exchanges := captains.Exchanges(boards)
	if exchanges == 0 {
		j.Flow(paper.After(3, j.Paragraph(j.Say.Key("teams.sheet.order"), paper.SmallType, j.Measure())...)...)
		return
	}
	j.Flow(paper.After(2, j.Paragraph(j.Say.Text(msg.Key("teams.sheet.steps").Str("Team", m.B)), paper.NoteType, j.Measure())...)...)
	shares := []float64{1, 2, 2, 2, 2}
	headings := []string{""}
	for _, name := range m.Names() {
		headings = append(headings, name+": "+j.Say.Key("teams.sheet.defender"), name+": "+j.Say.Key("teams.sheet.attackers"))
	}
	rows := []paper.Strip{j.boxes(headings, shares, 7, paper.LabelType)}
	for n := range exchanges {
		rows = append(rows, j.boxes([]string{j.Say.Text(msg.Key("captains.exchange").Int("Number", n+1)), "", "", "", ""}, shares, height, paper.SmallType))
	}
	j.Flow(paper.After(2, rows...)...)
}

// boardsGrid has a line for each board, filled in as far as it is known, and then the totals.
func (j job) boardsGrid(m view.Match, height float64) []paper.Strip {
	shares, points := []float64{2.4, 5, 1.4, 1.4, 5}, j.Say.Key("report.points")
	rows := []paper.Strip{j.boxes([]string{j.Say.Key("paper.table"), m.A, points, points, m.B}, shares, 6, paper.LabelType)}
	line := func(style paper.Style, cells ...string) { rows = append(rows, j.boxes(cells, shares, height, style)) }
	table := func(number int) string {
		return view.Join(strconv.Itoa(number), j.view.TableOption(m.Fixture.Round, number).Details)
	}
	for i := 0; m.AwaitsBoards && i < len(m.Tables); i++ {
		line(paper.BodyType, table(m.Tables[i]), "", "", "", "")
	}
	for _, g := range m.Boards {
		line(paper.BodyType, table(g.Table), g.A.Player, known(g.A.Points), known(g.B.Points), g.B.Player)
	}
	for side, names := range m.Unopposed {
		for _, name := range names {
			cells := []string{name, "", "", j.Say.Key("teams.unopposed")}
			if rules.Seat(side) == rules.B {
				slices.Reverse(cells)
			}
			line(paper.BodyType, append([]string{"–"}, cells...)...)
		}
	}
	var game, match [2]*int
	if m.MatchPoints != nil {
		game, match = [2]*int{&m.GamePoints[0], &m.GamePoints[1]}, [2]*int{&m.MatchPoints[0], &m.MatchPoints[1]}
	}
	values := j.event.Settings().Values
	line(paper.BodyType.Strong(), "", j.Say.Key("team_figure.game_points"), known(game[0]), known(game[1]), "")
	line(paper.BodyType.Strong(), "", j.Say.Key("team_figure.match_points"), known(match[0]), known(match[1]), "")
	if m.Fixture.Slot > 0 {
		return rows
	}
	rule := j.Say.Text(msg.Key("teams.sheet.scoring").Count(values.Number("match_margin")).Str("Points", values["match_points"]))
	if limits := values["match_cap"]; limits != "" {
		rule += " " + j.Say.Text(msg.Key("teams.sheet.cap").Str("Cap", limits))
	}
	return append(rows, j.Paragraph(rule, paper.NoteType, j.Measure())...)
}

func known(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

// boxes is one line of a grid to write in.
func (j job) boxes(texts []string, shares []float64, height float64, style paper.Style) paper.Strip {
	total := 0.0
	for _, share := range shares {
		total += share
	}
	return paper.Strip{Height: height, Draw: func(x, y float64) {
		for i, text := range texts {
			box := paper.Box{X: x, Y: y, W: j.Measure() * shares[i] / total, H: height}
			j.Rect(box, 0, paper.Pen(paper.Black, paper.Hairline))
			j.Label(text, style, paper.Box{X: x + paper.Padding, Y: y, W: box.W - 2*paper.Padding, H: height})
			x = box.Right()
		}
	}}
}

func (j job) signatures(m view.Match) paper.Strip {
	const room, below = 12.0, 5.0
	return paper.Strip{Height: room + below, Draw: func(x, y float64) {
		for side, id := range m.Fixture.Teams {
			left, width := x+float64(side)*(j.ColumnWidth(2)+paper.Gutter), j.ColumnWidth(2)
			captain := j.event.Player(j.event.Teams().Squad(id).Captain).Name
			j.Rule(left, y+room, width, paper.Pen(paper.Black, paper.Hairline))
			j.Label(view.Join(j.Say.Key("teams.captain"), captain, m.Names()[side]), paper.NoteType, paper.Box{X: left, Y: y + room, W: width, H: below})
		}
	}}
}
