package view

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
)

// A chat has no columns and no type sizes, so what is copied for one has a short line for each row.

// RoundForChat words a round's pairings, with the results that are in. A league's games have their dates,
// and those that will not be played are left out.
func (r *Presenter) RoundForChat(round Round) string {
	lines := []string{Join(r.Heading().Name, round.Title)}
	byes := round.Byes
	if round.Matches == nil {
		lines = append(lines, r.gamesForChat(round.Games)...)
	} else {
		byes = round.TeamByes
		for _, m := range round.Matches.Matches {
			lines = slices.Concat(lines, []string{"", Join(m.Title, m.Score)}, r.gamesForChat(m.Boards))
		}
	}
	if len(byes) > 0 {
		lines = append(lines, r.say.Text(msg.Key("round.byes").Count(len(byes)).Str("Names", strings.Join(byes, ", "))))
	}
	return strings.Join(lines, "\n")
}

func (r *Presenter) gamesForChat(games []Game) (lines []string) {
	for _, g := range games {
		if r.lapsed(g.Game) {
			continue
		}
		between := "–"
		if _, err := strconv.Atoi(g.A.Mark); err == nil {
			between = g.A.Mark + ":" + g.B.Mark
		} else if g.Game.Finished() { // the marks are words
			between = g.A.Mark + " – " + g.B.Mark
		}
		game := strings.Join([]string{withFaction(g.A), between, withFaction(g.B)}, " ")
		number := r.say.Text(r.event.Worded(msg.Key("chat.table").Int("Table", g.Table)))
		lines = append(lines, Join(number+" "+game, g.ThirdPlace, g.ScenarioName, r.when(g.Game)))
	}
	return lines
}

func withFaction(s Seat) string {
	if s.FactionName == "" {
		return s.Player
	}
	return s.Player + " (" + s.FactionName + ")"
}

// TableForChat words a ranking: each row's place, name and total.
func (r *Presenter) TableForChat(title string, t figures.Table) string {
	t = t.ForPeople()
	cell := func(kind figures.Kind, row int) string {
		if at := slices.IndexFunc(t.Columns, func(c figures.Column) bool { return c.Kind == kind }); at >= 0 {
			return t.Columns[at].Cell(row).Text
		}
		return ""
	}
	lines := []string{Join(r.Heading().Name, title)}
	for i, row := range t.Rows {
		place := cell(figures.Place, i)
		if _, err := strconv.Atoi(place); err == nil {
			place += "."
		}
		lines = append(lines, Join(strings.TrimSpace(place+" "+cell(figures.Name, i)), cell(figures.Total, i), row.Out))
	}
	return strings.Join(lines, "\n")
}
