package view

import (
	"cmp"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Standings is the ranking.
type Standings struct {
	Round int        `json:"round"` // the latest round that counts in it
	Final bool       `json:"final"`
	Rows  []Standing `json:"standings"`
	// Factions are further columns, in a game that splits wins by faction.
	Factions []FactionColumn `json:"factions,omitempty"`

	Title   string   `json:"-"`
	Columns []Column `json:"-"` // the tie-breaks in use
}

// Column describes a tie-break.
type Column struct {
	ID                tournament.TieBreak
	Name, Short, Help string
}

// Standing is one player's row.
type Standing struct {
	Place     int                             `json:"place"`
	Player    string                          `json:"player"`
	Club      string                          `json:"club"`
	Active    bool                            `json:"active"`
	Points    int                             `json:"points"`
	Wins      int                             `json:"wins"`
	Draws     int                             `json:"draws"`
	Losses    int                             `json:"losses"`
	Byes      int                             `json:"byes"`
	VPFor     int                             `json:"vp_for"`
	VPAgainst int                             `json:"vp_against"`
	TieBreaks map[tournament.TieBreak]float64 `json:"tiebreaks"`
	ByFaction map[rules.Faction]FactionRecord `json:"by_faction,omitempty"`
	Counters  map[string]int                  `json:"counters,omitempty"` // the game's own, whether or not they are tie-breaks
	Army      string                          `json:"army,omitempty"`
	Team      string                          `json:"team,omitempty"`

	Measures

	ID tournament.PlayerID `json:"-"`
}

// Record writes wins, draws and losses as "2–0–1".
func (s Standing) Record() string {
	return strconv.Itoa(s.Wins) + "–" + strconv.Itoa(s.Draws) + "–" + strconv.Itoa(s.Losses)
}

// Figure writes a tie-break's value for people.
func (r *Presenter) Figure(value float64) string { return r.say.Decimal(value, 3) }

// Standings shows the ranking after a round, as far as it is played. Round 0 is the latest.
// Players who share a place are in order of name.
func (r *Presenter) Standings(round int) (Standings, error) {
	round, ranking, err := r.standingsAfter(round)
	if err != nil {
		return Standings{}, err
	}
	out := Standings{Final: round == r.event.LastRound() && r.event.Over(), Rows: make([]Standing, len(ranking.Rows))}
	out.Round, out.Title = r.standingsTitle(round, out.Final)
	for _, kind := range r.event.Settings().TieBreaks {
		out.Columns = append(out.Columns, r.tieBreakColumn(kind))
	}
	for i, row := range ranking.Rows {
		out.Rows[i] = r.standing(row)
	}
	out.Factions = r.factionColumns(out.Rows)
	slices.SortFunc(out.Rows, func(a, b Standing) int { return cmp.Or(cmp.Compare(a.Place, b.Place), r.CompareNames(a.ID, b.ID)) })
	return out, nil
}

// standingsTitle passes over a round in which no game is finished, since it changes nothing.
func (r *Presenter) standingsTitle(round int, final bool) (int, string) {
	open, awaiting := len(r.event.OpenTables(round)), len(r.event.Teams().Awaiting(round))
	if open+awaiting > 0 && open == len(r.event.Games(round)) {
		awaiting = 0
		round, open = round-1, len(r.event.OpenTables(round-1))
	}
	text := msg.Key("report.standings_after")
	switch {
	case final:
		text = msg.Key("report.standings_final")
	case r.InLeague():
		text = msg.Key("league.standings")
	case round == 0:
		text = msg.Key("report.standings_before")
	case open+awaiting > 0:
		text = msg.Key("report.standings_during")
	}
	return round, r.say.Text(text.Int("Round", round))
}

func (r *Presenter) standing(row tournament.Standing) Standing {
	p, t := r.event.Player(row.Player), row.Totals()
	out := Standing{
		ID: p.ID, Place: row.Place, Player: p.Name, Team: r.event.Teams().Of(p.ID).Name, Club: p.Club, Army: p.Army, Active: !p.Dropped, Points: row.Points,
		Wins: t.Wins, Draws: t.Draws, Losses: t.Losses, Byes: t.Byes, VPFor: t.VPFor, VPAgainst: t.VPAgainst,
		TieBreaks: make(map[tournament.TieBreak]float64, len(row.TieBreaks)), ByFaction: r.byFaction(row), Measures: r.measures(row), Counters: r.counts(row),
	}
	for k, kind := range r.event.Settings().TieBreaks {
		out.TieBreaks[kind] = row.TieBreaks[k].Float()
	}
	return out
}
