package pdf

import (
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// certificates prints one for each player and each award. The podium's and the awards' come first,
// for a club that prints only those.
func (j job) certificates(standings view.Standings) {
	if !standings.Final {
		j.warnings = append(j.warnings, msg.Key("paper.certificates_wait"))
		return
	}
	podium := slices.IndexFunc(standings.Rows, func(row view.Standing) bool { return row.Place > podiumPlaces })
	if podium < 0 {
		podium = len(standings.Rows)
	}
	for i, row := range standings.Rows[:podium] {
		j.certificate(row.Player, row.Club, j.say.Key("paper.place."+strconv.Itoa(row.Place)), j.playerCount(standings))
		if i == 0 {
			j.bookmark(j.say.Key("paper.certificates"))
		}
	}
	for _, award := range j.event.State().Awards {
		player := j.event.Player(award.Player)
		j.certificate(player.Name, player.Club, award.Title, "")
	}
	for _, row := range standings.Rows[podium:] {
		place := msg.Key("paper.place_of").Int("Place", row.Place).Int("Players", len(standings.Rows))
		j.certificate(row.Player, row.Club, j.say.Key("paper.took_part"), j.say.Text(place))
	}
}

// certificate is a page to be framed, and so has no masthead and no number.
func (j job) certificate(name, club, honour, detail string) {
	j.addPage()
	frame := j.paper.inset(sideMargin)
	j.rect(frame, 0, pen(black, heavy))
	j.rect(frame.inset(padding), 0, pen(black, hairline))

	inner := frame.inset(sideMargin)
	// band returns the room between two shares of the height.
	band := func(from, to float64) box {
		return box{inner.x, inner.y + from*inner.h, inner.w, (to - from) * inner.h}
	}
	divider := func(at, width float64) {
		j.rule(inner.x+(inner.w-width)/2, band(at, at).y, width, pen(black, hairline))
	}

	j.drawLogo(band(0.01, 0.13), 0.5)
	j.label(j.heading.Name, titleType.centred(), band(0.15, 0.24))
	j.label(j.heading.Game, leadType.muted().centred(), band(0.24, 0.27))
	divider(0.32, 24)
	j.label(j.say.Key("paper.presented_to"), leadType.muted().centred(), band(0.36, 0.40))
	j.label(name, displayType.sized(36).centred(), band(0.40, 0.51))
	j.label(club, leadType.centred(), band(0.51, 0.55))
	divider(0.59, 24)
	j.label(honour, titleType.sized(26).centred(), band(0.63, 0.71))
	j.label(detail, leadType.muted().centred(), band(0.71, 0.74))
	j.label(view.Join(j.heading.Place, j.heading.Date), bodyType.sized(11).centred(), band(0.80, 0.85))
	divider(0.95, 70)
	j.label(j.say.Key("paper.organiser"), smallType.muted().centred(), band(0.955, 0.98))
}
