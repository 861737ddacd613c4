package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// honour is what one certificate says.
type honour struct {
	judged.Winner
	title, detail string
	seal          string // what stands in the wreath; a star if it is empty
}

// certificates prints one for each player and each prize. The podium's and the prizes' come first,
// for a club that prints only those.
func (j job) certificates() error {
	if !j.event.Over() {
		j.Warn(msg.Key("paper.certificates_wait"))
		return nil
	}
	standings, err := j.view.Standings(0)
	if err != nil {
		return err
	}
	for i, h := range slices.Concat(j.podiumHonours(standings), j.prizeHonours(), j.otherHonours(standings)) {
		j.certificate(h)
		if i == 0 {
			j.Bookmark(j.Say.Key("paper.certificates"))
		}
	}
	return nil
}

// podiumHonours leaves out those who have a prize for their place, which says the same in the organiser's words.
func (j job) podiumHonours(standings view.Standings) (honours []honour) {
	for _, step := range judged.Podium(j.event) {
		for _, w := range step.Winners {
			if !slices.ContainsFunc(j.options.Results.Prizes, func(p judged.Prize) bool { return p.Place == step.Place && slices.Contains(p.Winners, w) }) {
				place := strconv.Itoa(step.Place)
				honours = append(honours, honour{w, j.Say.Key("paper.place." + place), j.playerCount(standings), place})
			}
		}
	}
	return honours
}

func (j job) prizeHonours() (honours []honour) {
	for _, prize := range j.options.Results.OrAwards(j.event).Prizes {
		for _, w := range prize.Winners {
			h := honour{Winner: w, title: prize.Title, seal: view.UnlessZero(prize.Place)}
			if len(prize.Winners) > 1 {
				h.detail = j.Say.Key("prize.shared")
			}
			honours = append(honours, h)
		}
	}
	return honours
}

func (j job) otherHonours(standings view.Standings) (honours []honour) {
	for _, row := range standings.Rows {
		if row.Place > judged.PodiumPlaces {
			place := msg.Key("paper.place_of").Int("Place", row.Place).Int("Players", len(standings.Rows))
			honours = append(honours, honour{judged.PlayerAsWinner(j.event.Player(row.ID)), j.Say.Key("paper.took_part"), j.Say.Text(place), ""})
		}
	}
	return honours
}

// certificate is a page to be framed, and so has no masthead and no number.
func (j job) certificate(h honour) {
	j.AddPage()
	frame := j.Page.Inset(paper.SideMargin)
	j.Border(frame)

	inner := frame.Inset(paper.SideMargin + 2)
	// band returns the room between two shares of the height.
	band := func(from, to float64) paper.Box {
		return paper.Box{X: inner.X, Y: inner.Y + from*inner.H, W: inner.W, H: (to - from) * inner.H}
	}
	middle, top := inner.X+inner.W/2, 0.04
	if j.DrawLogo(band(0, 0.10), 0.5) > 0 {
		top = 0.11
	}
	j.Label(j.heading.Name, paper.TitleType.Centred(), band(top, top+0.09))
	j.Label(j.heading.Game, paper.LeadType.Muted().Centred(), band(top+0.08, top+0.11))
	j.Flourish(middle, band(0.26, 0.26).Y, 70)
	j.Label(j.Say.Key("paper.presented_to"), paper.LeadType.Muted().Centred(), band(0.30, 0.34))
	j.Label(h.Name, paper.DisplayType.Sized(38).Centred(), band(0.34, 0.45))
	j.Label(h.Detail, paper.LeadType.Centred(), band(0.45, 0.49))
	j.Wreath(middle, band(0.62, 0.62).Y, 21, h.seal)
	j.Label(h.title, paper.TitleType.Sized(26).Centred(), band(0.74, 0.82))
	j.Label(h.detail, paper.LeadType.Muted().Centred(), band(0.82, 0.85))

	const lineWidth = 62
	foot, caption := band(0.91, 0.955), band(0.96, 0.985)
	foot.W, caption.W = lineWidth, lineWidth
	j.Label(view.Join(j.heading.Place, j.heading.Date), paper.BodyType.Sized(11).Centred(), foot)
	for i, key := range []string{"paper.place_and_date", "paper.organiser"} {
		caption.X = inner.X + float64(i)*(inner.W-lineWidth)
		j.Rule(caption.X, foot.Bottom(), lineWidth, paper.Pen(paper.Black, paper.Hairline))
		j.Label(j.Say.Key(key), paper.SmallType.Muted().Centred(), caption)
	}
}
