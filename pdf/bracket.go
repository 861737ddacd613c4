package pdf

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// A page of the bracket holds sixteen players, who take four rounds to become one.
const (
	roundsPerPage = 4
	tiesPerPage   = 1 << (roundsPerPage - 1)

	seatHeight = 8.5
	tieHeight  = 2 * seatHeight
)

// bracket prints the cut, of players or of teams. One that is too large for a page has its early rounds
// in numbered parts, and its last rounds on a page of their own.
func (j job) bracket() error {
	bracket, err := j.view.Bracket()
	if err != nil {
		return err
	}
	rounds := bracket.Rounds
	if len(rounds) <= roundsPerPage {
		j.bracketPage(rounds, "")
		return nil
	}
	early := min(roundsPerPage, len(rounds)-3)
	parts := len(rounds[0].Ties) / tiesPerPage
	for part := range parts {
		slice := slices.Clone(rounds[:early])
		for i, round := range slice {
			slice[i].Ties = round.Ties[part*len(round.Ties)/parts : (part+1)*len(round.Ties)/parts]
		}
		j.bracketPage(slice, j.Say.Text(msg.Key("paper.bracket_part").Int("Part", part+1).Int("Parts", parts)))
	}
	j.bracketPage(rounds[early:], j.Say.Key("paper.bracket_end"))
	return nil
}

func (j job) bracketPage(rounds []view.BracketRound, subtitle string) {
	const link, widest, tallestPitch, headingHeight = 6.0, 80.0, 44.0, 7.0
	j.Begin(j.Say.Text(Bracket.Name()), subtitle)
	width := min(widest, (j.Measure()+link)/float64(len(rounds))-link)
	top := j.Y + headingHeight + paper.Padding
	height := min(j.Body.Bottom()-top, tallestPitch*float64(len(rounds[0].Ties)))
	for r, round := range rounds {
		ties, x := round.Ties, j.Body.X+float64(r)*(width+link)
		j.Label(j.view.RoundTitle(round.Round), questionType, paper.Box{X: x, Y: j.Y, W: width, H: headingHeight})
		j.Rule(x, j.Y+headingHeight, width, paper.Pen(paper.Black, paper.Medium))

		third := slices.IndexFunc(ties, func(t view.Tie) bool { return t.ThirdPlace })
		if third >= 0 {
			j.tie(ties[third], paper.Box{X: x, Y: top + height/2 + 1.5*tieHeight, W: width, H: tieHeight}, false)
			ties = ties[:third]
		}
		pitch := height / float64(len(ties))
		for i, tie := range ties {
			y := top + pitch*(float64(i)+0.5)
			j.tie(tie, paper.Box{X: x, Y: y - seatHeight, W: width, H: tieHeight}, round.Round == j.event.PlannedMainRounds()+1)
			if r > 0 {
				j.fork(x-link, y, link, pitch/4)
			}
		}
	}
}

// fork joins the two ties above and below y to the one that their winners go on to.
func (j job) fork(x, y, width, spread float64) {
	p := paper.Pen(paper.Dark, paper.Medium)
	j.Rule(x, y-spread, width/2, p)
	j.Rule(x, y+spread, width/2, p)
	j.Line(x+width/2, y-spread, x+width/2, y+spread, p)
	j.Rule(x+width/2, y, width/2, p)
}

// tie draws one meeting. An empty seat is a bye in the cut's first round, and room to write later.
func (j job) tie(tie view.Tie, in paper.Box, first bool) {
	const seedWidth = 6.0
	scoreWidth := max(j.Width(tie.Players[0].Mark, paper.BodyType.Strong()), j.Width(tie.Players[1].Mark, paper.BodyType.Strong()))
	j.Label(j.tieCaption(tie), paper.NoteType.Sized(6.5), paper.Box{X: in.X, Y: in.Y - 3.6, W: in.W, H: 3.4})
	j.Rect(in, 0.8, paper.Pen(paper.Black, paper.Medium))
	j.Rule(in.X, in.Y+seatHeight, in.W, paper.Pen(paper.Light, paper.Hairline))
	for s, seat := range tie.Players {
		y, style := in.Y+float64(s)*seatHeight, paper.BodyType
		name := paper.Box{X: in.X + seedWidth, Y: y, W: in.W - seedWidth - paper.CellGap - scoreWidth - paper.Padding, H: seatHeight}
		if seat.Player == "" {
			if first {
				j.Label(j.Say.Key("verdict.bye"), paper.SmallType.Muted(), name)
			}
			continue
		}
		style.Bold = seat.Won
		j.Label(view.UnlessZero(seat.Seed), paper.NoteType.Sized(6.5).Centred(), paper.Box{X: in.X, Y: y, W: seedWidth, H: seatHeight})
		j.Label(seat.Player, style, name)
		j.Label(seat.Mark, style.Right(), paper.Box{X: in.Right() - scoreWidth - paper.Padding, Y: y, W: scoreWidth, H: seatHeight})
	}
}

func (j job) tieCaption(tie view.Tie) string {
	var third, table string
	if tie.ThirdPlace {
		third = j.Say.Key("paper.for_third")
	}
	if tie.Table > 0 {
		table = j.Say.Text(msg.Key("report.table").Int("Table", tie.Table))
	}
	return view.Join(third, table, tie.Remark)
}
