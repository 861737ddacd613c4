package view

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Workings is what lies behind one player's row in the standings.
type Workings struct {
	Standing
	Account
}

// Account is how a player or a team came to a place.
type Account struct {
	Rounds      []PlayedRound `json:"rounds"`
	Adjustments []Adjustment  `json:"adjustments"`
	Sums        []Sum         `json:"sums"`  // the points, and then each tie-break
	Above       string        `json:"above"` // why the row before stands higher, if there is one
	Below       string        `json:"below"` // why this one stands higher than the next, if there is one
}

// PlayedRound is one round as a player lived it.
type PlayedRound struct {
	Round      int                `json:"round"`
	Verdict    tournament.Verdict `json:"verdict"`
	Opponent   string             `json:"opponent"`
	VP         int                `json:"vp"`
	OpponentVP int                `json:"opponent_vp"`
	Points     int                `json:"points"`
	Knockout   bool               `json:"knockout"` // it gives no points

	VerdictName string `json:"-"`
	Setting     string `json:"-"` // the scenario, faction and role
}

// Adjustment is a bonus or a penalty.
type Adjustment struct {
	Number int    `json:"number"`
	Player string `json:"player"`
	Points int    `json:"points"`
	Reason string `json:"reason"`
}

// Sum is a figure and its parts.
type Sum struct {
	ID    string  `json:"id"` // "points", or a tie-break
	Value float64 `json:"value"`
	Parts []Part  `json:"parts"`

	Name    string `json:"-"`
	Formula string `json:"-"` // "3 + 0 + 3 = 6"
}

// Part is what one round adds to a figure.
type Part struct {
	Round   int     `json:"round"` // 0 for a bonus or a penalty
	Value   float64 `json:"value"`
	LeftOut bool    `json:"left_out,omitempty"`
}

// Workings explains a player's place in the current standings.
func (r *Presenter) Workings(id tournament.PlayerID) (Workings, error) {
	ranking := r.standings()
	at := slices.IndexFunc(ranking.Rows, func(row tournament.Standing) bool { return row.Player == id })
	if slices.Contains(ranking.Annulled, id) {
		return Workings{}, msg.NotFound(msg.Key("report.not_ranked.annulled").Str("Name", r.name(id)))
	}
	if at < 0 {
		return Workings{}, msg.NotFound(whyUnranked(r.event.Player(id)).Str("Name", r.name(id)))
	}
	row := ranking.Rows[at]
	w := Workings{Standing: r.standing(row), Account: Account{Rounds: r.playedRounds(row), Adjustments: []Adjustment{}}}
	var points []Part
	for _, line := range row.Lines {
		points = append(points, Part{Round: line.Round, Value: float64(line.Points)})
	}
	for _, a := range r.event.State().Adjustments {
		if a.Player == id {
			w.Adjustments = append(w.Adjustments, r.adjustment(a))
			points = append(points, Part{Value: float64(a.Points)})
		}
	}
	w.Sums = []Sum{r.sum("points", msg.Key("report.points"), float64(row.Points), points, false)}
	for k, kind := range r.event.Settings().TieBreaks {
		var parts []Part
		for _, part := range ranking.Parts(row, kind) {
			parts = append(parts, Part{part.Round, part.Value.Float(), part.LeftOut})
		}
		w.Sums = append(w.Sums, r.sum(string(kind), r.tieBreakName(kind), row.TieBreaks[k].Float(), parts, kind.IsMean()))
	}
	rivals, at := r.rivalsOf(ranking.Rows, at)
	if at > 0 {
		w.Above = r.say.Text(r.difference(rivals[at-1], row))
	}
	if at+1 < len(rivals) {
		w.Below = r.say.Text(r.difference(row, rivals[at+1]))
	}
	return w, nil
}

func whyUnranked(p tournament.Player) msg.Text {
	switch {
	case p.Disqualified:
		return msg.Key("report.not_ranked.disqualified")
	case p.Waiting:
		return msg.Key("waiting.still")
	case p.StandIn:
		return msg.Key("report.not_ranked")
	}
	return msg.Key("report.not_ranked.absent")
}

func (r *Presenter) adjustment(a tournament.Adjustment) Adjustment {
	return Adjustment{Number: a.ID, Player: r.name(a.Player), Points: a.Points, Reason: a.Reason}
}

// Adjustments lists every bonus and penalty.
func (r *Presenter) Adjustments() []Adjustment {
	list := []Adjustment{}
	for _, a := range r.event.State().Adjustments {
		list = append(list, r.adjustment(a))
	}
	return list
}

func (r *Presenter) playedRounds(row tournament.Standing) []PlayedRound {
	rounds := []PlayedRound{}
	add := func(line tournament.Line, knockout bool) {
		played := PlayedRound{
			Round: line.Round, Verdict: line.Verdict, VerdictName: r.say.Key("verdict." + string(line.Verdict)),
			Opponent: r.name(line.Opponent), VP: line.VP, OpponentVP: line.OpponentVP, Knockout: knockout,
			Setting: Join(r.say.Texts([]msg.Text{r.event.Scenario(line.Scenario).Name, r.event.Game().FactionName(line.Faction), line.Role.Name()})...),
		}
		if !knockout {
			played.Points = line.Points
		}
		rounds = append(rounds, r.asLeagueGame(played, row.Player))
	}
	for _, line := range row.Lines {
		add(line, false)
	}
	for round := r.event.PlannedMainRounds() + 1; round <= r.event.LastRound(); round++ {
		if g, ok := r.event.GameOf(round, row.Player); ok && g.Finished() {
			seat, _ := g.SeatOf(row.Player)
			add(r.event.Lines(g)[seat], true)
		}
	}
	return rounds
}

func (r *Presenter) sum(id string, name msg.Text, value float64, parts []Part, mean bool) Sum {
	var terms, leftOut []string
	for _, part := range parts {
		switch figure := r.Figure(part.Value); {
		case part.LeftOut:
			leftOut = append(leftOut, figure)
		case len(terms) == 0:
			terms = append(terms, figure)
		case part.Value < 0:
			terms = append(terms, "– "+r.Figure(-part.Value))
		default:
			terms = append(terms, "+ "+figure)
		}
	}
	formula := r.Figure(value)
	if sum := strings.Join(terms, " "); len(terms) > 1 && mean {
		formula = "(" + sum + ") / " + strconv.Itoa(len(terms)) + " = " + formula
	} else if len(terms) > 1 {
		formula = sum + " = " + formula
	}
	if len(leftOut) > 0 {
		formula = r.say.Text(msg.Key("report.left_out").Str("Sum", formula).Str("Part", leftOut[0]))
	}
	return Sum{ID: id, Name: r.say.Text(name), Value: value, Parts: append([]Part{}, parts...), Formula: formula}
}

// difference names the first thing in which two neighbours in the standings differ.
func (r *Presenter) difference(upper, lower tournament.Standing) msg.Text {
	between := func(key string) msg.Text {
		return msg.Key(key).Str("Upper", r.name(upper.Player)).Str("Lower", r.name(lower.Player))
	}
	figure := func(name msg.Text, a, b float64) msg.Text {
		return between("report.above_by").With("Figure", name).Str("A", r.Figure(a)).Str("B", r.Figure(b))
	}
	switch byMeasure := r.aboveByMeasure(upper, lower); {
	case upper.Place == lower.Place:
		return between("report.level")
	case upper.Reached != lower.Reached:
		return between("report.above_by_cut")
	case !byMeasure.IsZero():
		return byMeasure
	case upper.Points != lower.Points && r.event.GroupOf(upper.Player) == r.event.GroupOf(lower.Player):
		return figure(msg.Key("report.points"), float64(upper.Points), float64(lower.Points))
	}
	for k, kind := range r.event.Settings().TieBreaks {
		if a, b := upper.TieBreaks[k], lower.TieBreaks[k]; a.Compare(b) != 0 {
			return figure(r.tieBreakName(kind), a.Float(), b.Float())
		}
	}
	return between("report.above_by_playoff")
}

// Campaigns returns every ranked player's rounds, those of the cut included.
func (r *Presenter) Campaigns() map[tournament.PlayerID][]PlayedRound {
	rows := r.standings().Rows
	campaigns := make(map[tournament.PlayerID][]PlayedRound, len(rows))
	for _, row := range rows {
		campaigns[row.Player] = r.playedRounds(row)
	}
	return campaigns
}
