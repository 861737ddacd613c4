package pdf

import (
	"slices"

	"arbitro/internal/msg"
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
			j.bracketPage(slice, j.say.Text(msg.Key("paper.bracket_part").Int("Part", part+1).Int("Parts", parts)))
		}
		j.bracketPage(rounds[early:], j.say.Key("paper.bracket_end"))
	} else if len(rounds) > 0 {
		j.bracketPage(rounds, "")
	}
}

func (j job) bracketPage(rounds [][]tournament.Tie, subtitle string) {
	const link, widest, tallestPitch, headingHeight = 6.0, 80.0, 44.0, 7.0
	j.begin(j.say.Text(Bracket.Name()), subtitle)
	width := min(widest, (j.measure()+link)/float64(len(rounds))-link)
	top := j.y + headingHeight + padding
	height := min(j.body.bottom()-top, tallestPitch*float64(len(rounds[0])))
	for r, ties := range rounds {
		x := j.body.x + float64(r)*(width+link)
		j.label(j.view.RoundTitle(ties[0].Round), questionType, box{x, j.y, width, headingHeight})
		j.rule(x, j.y+headingHeight, width, pen(black, medium))

		third := slices.IndexFunc(ties, func(t tournament.Tie) bool { return t.ThirdPlace })
		if third >= 0 {
			j.tie(ties[third], box{x, top + height/2 + 1.5*tieHeight, width, tieHeight}, false)
			ties = ties[:third]
		}
		pitch := height / float64(len(ties))
		for i, tie := range ties {
			y := top + pitch*(float64(i)+0.5)
			j.tie(tie, box{x, y - seatHeight, width, tieHeight}, tie.Round == j.event.PlannedMainRounds()+1)
			if r > 0 {
				j.fork(x-link, y, link, pitch/4)
			}
		}
	}
}

// fork joins the two ties above and below y to the one that their winners go on to.
func (j job) fork(x, y, width, spread float64) {
	p := pen(dark, medium)
	j.rule(x, y-spread, width/2, p)
	j.rule(x, y+spread, width/2, p)
	j.line(x+width/2, y-spread, x+width/2, y+spread, p)
	j.rule(x+width/2, y, width/2, p)
}

// tie draws one meeting. An empty seat is a bye in the cut's first round, and room to write later.
func (j job) tie(tie tournament.Tie, in box, first bool) {
	const seedWidth = 6.0
	caption, scores := j.tieCaption(tie)
	scoreWidth := max(j.width(scores[0], bodyType.strong()), j.width(scores[1], bodyType.strong()))
	j.label(caption, noteType.sized(6.5), box{in.x, in.y - 3.6, in.w, 3.4})
	j.rect(in, 0.8, pen(black, medium))
	j.rule(in.x, in.y+seatHeight, in.w, pen(light, hairline))
	for s, id := range tie.Players {
		y, style := in.y+float64(s)*seatHeight, bodyType
		name := box{in.x + seedWidth, y, in.w - seedWidth - cellGap - scoreWidth - padding, seatHeight}
		if id == 0 {
			if first {
				j.label(j.say.Key("verdict.bye"), smallType.muted(), name)
			}
			continue
		}
		style.bold = id == tie.Winner
		player := j.event.Player(id)
		j.label(view.UnlessZero(player.CutSeed), noteType.sized(6.5).centred(), box{in.x, y, seedWidth, seatHeight})
		j.label(player.Name, style, name)
		j.label(scores[s], style.right(), box{in.right() - scoreWidth - padding, y, scoreWidth, seatHeight})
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
	return view.Join(j.say.Texts(parts)...), scores
}
