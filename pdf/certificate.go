package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// certificates prints one for each player and each award. The podium's and the awards' come first,
// for a club that prints only those.
func (j job) certificates(standings view.Standings) {
	if !standings.Final {
		j.Warn(msg.Key("paper.certificates_wait"))
		return
	}
	podium := slices.IndexFunc(standings.Rows, func(row view.Standing) bool { return row.Place > podiumPlaces })
	if podium < 0 {
		podium = len(standings.Rows)
	}
	for i, row := range standings.Rows[:podium] {
		j.certificate(row.Player, row.Club, j.Say.Key("paper.place."+strconv.Itoa(row.Place)), j.playerCount(standings))
		if i == 0 {
			j.Bookmark(j.Say.Key("paper.certificates"))
		}
	}
	for _, award := range j.event.State().Awards {
		player := j.event.Player(award.Player)
		j.certificate(player.Name, player.Club, award.Title, "")
	}
	for _, row := range standings.Rows[podium:] {
		place := msg.Key("paper.place_of").Int("Place", row.Place).Int("Players", len(standings.Rows))
		j.certificate(row.Player, row.Club, j.Say.Key("paper.took_part"), j.Say.Text(place))
	}
}

// certificate is a page to be framed, and so has no masthead and no number.
func (j job) certificate(name, club, honour, detail string) {
	j.AddPage()
	frame := j.Page.Inset(paper.SideMargin)
	j.Rect(frame, 0, paper.Pen(paper.Black, paper.Heavy))
	j.Rect(frame.Inset(paper.Padding), 0, paper.Pen(paper.Black, paper.Hairline))

	inner := frame.Inset(paper.SideMargin)
	// band returns the room between two shares of the height.
	band := func(from, to float64) paper.Box {
		return paper.Box{X: inner.X, Y: inner.Y + from*inner.H, W: inner.W, H: (to - from) * inner.H}
	}
	divider := func(at, width float64) {
		j.Rule(inner.X+(inner.W-width)/2, band(at, at).Y, width, paper.Pen(paper.Black, paper.Hairline))
	}

	j.DrawLogo(band(0.01, 0.13), 0.5)
	j.Label(j.heading.Name, paper.TitleType.Centred(), band(0.15, 0.24))
	j.Label(j.heading.Game, paper.LeadType.Muted().Centred(), band(0.24, 0.27))
	divider(0.32, 24)
	j.Label(j.Say.Key("paper.presented_to"), paper.LeadType.Muted().Centred(), band(0.36, 0.40))
	j.Label(name, paper.DisplayType.Sized(36).Centred(), band(0.40, 0.51))
	j.Label(club, paper.LeadType.Centred(), band(0.51, 0.55))
	divider(0.59, 24)
	j.Label(honour, paper.TitleType.Sized(26).Centred(), band(0.63, 0.71))
	j.Label(detail, paper.LeadType.Muted().Centred(), band(0.71, 0.74))
	j.Label(view.Join(j.heading.Place, j.heading.Date), paper.BodyType.Sized(11).Centred(), band(0.80, 0.85))
	divider(0.95, 70)
	j.Label(j.Say.Key("paper.organiser"), paper.SmallType.Muted().Centred(), band(0.955, 0.98))
}
