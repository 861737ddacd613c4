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
func (j job) certificates() {
	if !j.event.Over() {
		j.Warn(msg.Key("paper.certificates_wait"))
		return
	}
	podium, others := j.placeHonours()
	for i, h := range j.forEachPerson(slices.Concat(podium, j.prizeHonours(), others)) {
		j.certificate(h)
		if i == 0 {
			j.Bookmark(j.Say.Key("paper.certificates"))
		}
	}
}

// placeHonours gives each player their place, or their team's. It leaves out those on the podium who have a
// prize for that place, which says the same in the organiser's words.
func (j job) placeHonours() (podium, others []honour) {
	placings := judged.Placings(j.event)
	field := msg.Key("roster.players").Count(len(placings))
	if j.event.Teams().Size() > 0 {
		field = msg.Key("paper.teams").Count(len(placings))
	}
	for _, placing := range placings {
		people, place := placing.Members, strconv.Itoa(placing.Place)
		if placing.Player != 0 {
			people = []judged.Winner{placing.Winner}
		}
		for _, w := range people {
			forThatPlace := func(p judged.Prize) bool { return p.Place == placing.Place && slices.Contains(p.Winners, w) }
			if placing.Place > judged.PodiumPlaces {
				detail := msg.Key("paper.place_of").Int("Place", placing.Place).Int("Players", len(placings))
				others = append(others, honour{w, j.Say.Key("paper.took_part"), j.Say.Text(detail), ""})
			} else if !slices.ContainsFunc(j.options.Results.Prizes, forThatPlace) {
				podium = append(podium, honour{w, j.Say.Key("paper.place." + place), j.Say.Text(field), place})
			}
		}
	}
	return podium, others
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
