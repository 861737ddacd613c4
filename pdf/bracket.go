package pdf

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// A page of the bracket holds sixteen players, who take four rounds to become one.
const (
	roundsPerPage = 4
	tiesPerPage   = 1 << (roundsPerPage - 1)

	seatHeight = 8.5
	tieHeight  = 2 * seatHeight
)

// bracket prints the cut, if it has been made. One that is too large for a page has its early rounds
// in numbered parts, and its last rounds on a page of their own.
func (j job) bracket() {
	rounds := j.event.Bracket()
	if len(rounds) > roundsPerPage {
		early := min(roundsPerPage, len(rounds)-3)
		parts := len(rounds[0]) / tiesPerPage
		for part := range parts {
			var slice [][]tournament.Tie
			for _, ties := range rounds[:early] {
				slice = append(slice, ties[part*len(ties)/parts:(part+1)*len(ties)/parts])
			}
			j.bracketPage(slice, j.Say.Text(msg.Key("paper.bracket_part").Int("Part", part+1).Int("Parts", parts)))
		}
		j.bracketPage(rounds[early:], j.Say.Key("paper.bracket_end"))
	} else if len(rounds) > 0 {
		j.bracketPage(rounds, "")
	}
}

func (j job) bracketPage(rounds [][]tournament.Tie, subtitle string) {
	const link, widest, tallestPitch, headingHeight = 6.0, 80.0, 44.0, 7.0
	j.Begin(j.Say.Text(Bracket.Name()), subtitle)
	width := min(widest, (j.Measure()+link)/float64(len(rounds))-link)
	top := j.Y + headingHeight + paper.Padding
	height := min(j.Body.Bottom()-top, tallestPitch*float64(len(rounds[0])))
	for r, ties := range rounds {
		x := j.Body.X + float64(r)*(width+link)
		j.Label(j.view.RoundTitle(ties[0].Round), questionType, paper.Box{X: x, Y: j.Y, W: width, H: headingHeight})
		j.Rule(x, j.Y+headingHeight, width, paper.Pen(paper.Black, paper.Medium))

		third := slices.IndexFunc(ties, func(t tournament.Tie) bool { return t.ThirdPlace })
		if third >= 0 {
			j.tie(ties[third], paper.Box{X: x, Y: top + height/2 + 1.5*tieHeight, W: width, H: tieHeight}, false)
			ties = ties[:third]
		}
		pitch := height / float64(len(ties))
		for i, tie := range ties {
			y := top + pitch*(float64(i)+0.5)
			j.tie(tie, paper.Box{X: x, Y: y - seatHeight, W: width, H: tieHeight}, tie.Round == j.event.PlannedMainRounds()+1)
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
func (j job) tie(tie tournament.Tie, in paper.Box, first bool) {
	const seedWidth = 6.0
	caption, scores := j.tieCaption(tie)
	scoreWidth := max(j.Width(scores[0], paper.BodyType.Strong()), j.Width(scores[1], paper.BodyType.Strong()))
	j.Label(caption, paper.NoteType.Sized(6.5), paper.Box{X: in.X, Y: in.Y - 3.6, W: in.W, H: 3.4})
	j.Rect(in, 0.8, paper.Pen(paper.Black, paper.Medium))
	j.Rule(in.X, in.Y+seatHeight, in.W, paper.Pen(paper.Light, paper.Hairline))
	for s, id := range tie.Players {
		y, style := in.Y+float64(s)*seatHeight, paper.BodyType
		name := paper.Box{X: in.X + seedWidth, Y: y, W: in.W - seedWidth - paper.CellGap - scoreWidth - paper.Padding, H: seatHeight}
		if id == 0 {
			if first {
				j.Label(j.Say.Key("verdict.bye"), paper.SmallType.Muted(), name)
			}
			continue
		}
		style.Bold = id == tie.Winner
		player := j.event.Player(id)
		j.Label(view.UnlessZero(player.CutSeed), paper.NoteType.Sized(6.5).Centred(), paper.Box{X: in.X, Y: y, W: seedWidth, H: seatHeight})
		j.Label(player.Name, style, name)
		j.Label(scores[s], style.Right(), paper.Box{X: in.Right() - scoreWidth - paper.Padding, Y: y, W: scoreWidth, H: seatHeight})
	}
}

func (j job) tieCaption(tie tournament.Tie) (caption string, scores [2]string) {
	var parts []msg.Text
	if tie.ThirdPlace {
		parts = append(parts, msg.Key("paper.for_third"))
	}
	if g, err := j.event.GameAt(tie.Round, tie.Table); err == nil {
		parts = append(parts, msg.Key("report.table").Int("Table", tie.Table))
		if g.Finished() {
			shown := j.view.Game(g)
			parts, scores = append(parts, j.event.Outcome(g).Remark), [2]string{shown.A.Mark, shown.B.Mark}
		}
	}
	return view.Join(j.Say.Texts(parts)...), scores
}
