package view

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// Round is one round's games.
type Round struct {
	Round int              `json:"round"`
	Stage tournament.Stage `json:"stage"`
	Byes  []string         `json:"byes"`
	Games []Game           `json:"games"`
	// SittingOut names those who are in the event, but have neither a game nor a bye.
	SittingOut []string `json:"sitting_out"`
	*Matches            // nil unless it is a team event

	Title string `json:"-"`
	Open  int    `json:"-"` // how many games have no result
}

// Game is one table in a round.
type Game struct {
	Table     int              `json:"table"`
	TableName string           `json:"table_name,omitempty"`
	Scenario  rules.ScenarioID `json:"scenario"`
	Notes     []string         `json:"notes"`
	A         Seat             `json:"a"`
	B         Seat             `json:"b"`
	Winner    string           `json:"winner,omitempty"` // "a", "b" or "draw", once there is a result
	Result    rules.Answers    `json:"result,omitempty"`
	Doubts    []string         `json:"doubts,omitempty"` // why the result cannot be right, until it is confirmed
	Group     string           `json:"group,omitempty"`
	Dates

	// ReportPath is a secret. The presenter never sets it: only a command that is asked for it does.
	ReportPath string `json:"report_path,omitempty"`

	ScenarioName string          `json:"-"`
	Remark       string          `json:"-"` // how it ended: "Retreat"
	Ending       string          `json:"-"` // the remark, with the game turn if the result has one
	When         string          `json:"-"` // its group, or in a league its date
	ThirdPlace   string          `json:"-"` // "For third place", if it is
	Game         tournament.Game `json:"-"`
}

// Seat is one player in a game.
type Seat struct {
	Player  string        `json:"player"`
	Team    string        `json:"team,omitempty"`
	Faction rules.Faction `json:"faction"`
	Side    rules.Side    `json:"side"`           // the edge, or the role where there is only that
	Role    rules.Side    `json:"role,omitempty"` // where there are both
	VP      *int          `json:"vp"`             // nil until there is a result
	Points  *int          `json:"points"`
	Army    string        `json:"army,omitempty"`

	Mark        string `json:"-"` // the VP, or "Won" or "Lost" where they would hide who won
	Club        string `json:"-"`
	FactionName string `json:"-"`
	SideName    string `json:"-"` // the edge and the role, as far as there are any
}

// Seats returns both seats.
func (g Game) Seats() [2]Seat { return [2]Seat{g.A, g.B} }

// Round shows a round that is paired. Round 0 is the latest.
func (r *Presenter) Round(number int) (Round, error) {
	if r.InLeague() {
		return r.leagueRound(), nil
	}
	if number == 0 {
		number = r.event.LastRound()
	}
	round, err := r.event.Round(number)
	if err != nil {
		return Round{}, err
	}
	games := r.event.Games(number)
	out := Round{Round: number, Stage: round.Stage, Title: r.RoundTitle(number), Byes: []string{}, SittingOut: []string{}, Games: make([]Game, len(games))}
	out.Matches = r.matches(number)
	for i, g := range games {
		out.Games[i] = r.Game(g)
		if !g.Finished() {
			out.Open++
		}
	}
	for _, bye := range r.event.Byes(number) {
		out.Byes = append(out.Byes, r.name(bye.Player))
	}
	for _, p := range r.sittingOut(number) {
		out.SittingOut = append(out.SittingOut, p.Name)
	}
	return out, nil
}

// sittingOut lists those who asked to miss a round, and while it is played those who have no seat in it.
func (r *Presenter) sittingOut(round int) (players []tournament.Player) {
	for _, leave := range r.event.State().Leaves {
		if p := r.event.Player(leave.Player); leave.Round == round && p.Active() && !r.event.IsIn(round, p.ID) {
			players = append(players, p)
		}
	}
	if round == r.event.LastRound() && len(r.event.OpenTables(round)) > 0 {
		players = append(players, r.event.Unplaced(round)...)
	}
	return players
}

// Game shows one game.
func (r *Presenter) Game(g tournament.Game) Game {
	out := Game{
		Table: g.Table, TableName: r.event.TableName(g.Table), Game: g, Result: g.Answers,
		Scenario: g.Scenario, ScenarioName: r.say.Text(r.event.Scenario(g.Scenario).Name),
		A: r.seat(g, rules.A), B: r.seat(g, rules.B), Notes: r.say.Texts(g.NoteTexts()), ThirdPlace: r.thirdPlaceLabel(g),
	}
	out.Dates, out.When = r.dates(g), Join(r.groupName(g), r.when(g))
	if g.Slot == 0 {
		out.Group = plaintext.GroupLetter(r.event.GroupOf(g.Seats[rules.A].Player))
	}
	if g.Finished() {
		o := r.event.Outcome(g)
		out.A.VP, out.A.Points = &o.VP[rules.A], &o.Points[rules.A]
		out.B.VP, out.B.Points = &o.VP[rules.B], &o.Points[rules.B]
		out.Winner, out.Remark, out.Ending = winner(o.Won), r.say.Text(o.Remark), r.ending(o)
		for _, doubt := range r.event.Doubts(g) {
			out.Doubts = append(out.Doubts, r.say.Text(doubt))
		}
		marks := r.marks(o)
		out.A.Mark, out.B.Mark = marks[rules.A], marks[rules.B]
	}
	return out
}

func winner(who rules.Who) string {
	if who == rules.Nobody {
		return "draw"
	}
	return string(who)
}

func (r *Presenter) seat(g tournament.Game, s rules.Seat) Seat {
	seating := g.Seats[s]
	p, role := r.event.Player(seating.Player), r.event.Role(g, s)
	out := Seat{
		Player: p.Name, Team: r.event.Teams().Of(p.ID).Name, Club: p.Club, Army: p.Army, Faction: seating.Faction, FactionName: r.say.Text(r.event.Game().FactionName(seating.Faction)),
		Side: seating.Side, Role: role, SideName: Join(r.say.Text(seating.Side.Name()), r.say.Text(role.Name())),
	}
	if out.Side == "" {
		out.Side, out.Role = role, ""
	}
	return out
}

// Flags returns a word for each of a game's notes that the organiser should see at a glance.
func (r *Presenter) Flags(g tournament.Game) []string {
	var flags []string
	if label := r.thirdPlaceLabel(g); label != "" {
		flags = append(flags, label)
	}
	for _, note := range g.Notes {
		if !note.Routine() {
			flags = append(flags, r.say.Key("note."+string(note)+".short"))
		}
	}
	return flags
}

// Placement tells one player where to go in a round.
type Placement struct {
	ID             tournament.PlayerID
	Seat, Opponent Seat
	Game           Game // its Table is 0 for a bye, and for one who sits out
	SitsOut        bool
}

// ByName lists a round's players in order of name.
func (r *Presenter) ByName(round Round) []Placement {
	var list []Placement
	for _, g := range round.Games {
		seats := g.Seats()
		for _, s := range rules.Seats() {
			list = append(list, Placement{ID: g.Game.Seats[s].Player, Seat: seats[s], Opponent: seats[s.Other()], Game: g})
		}
	}
	for _, bye := range r.event.Byes(round.Round) {
		p := r.event.Player(bye.Player)
		list = append(list, Placement{ID: p.ID, Seat: Seat{Player: p.Name, Club: p.Club}})
	}
	for _, p := range r.sittingOut(round.Round) {
		list = append(list, Placement{ID: p.ID, Seat: Seat{Player: p.Name, Club: p.Club}, SitsOut: true})
	}
	slices.SortFunc(list, func(a, b Placement) int { return r.CompareNames(a.ID, b.ID) })
	return list
}

// Progress says how far a round has got: "Results: 3 of 8".
func (r *Presenter) Progress(round int) string {
	if league, is := r.event.League(); is {
		return r.leagueProgress(league)
	}
	if awaiting := r.teamProgress(round); awaiting != "" {
		return awaiting
	}
	games := len(r.event.Games(round))
	return r.say.Text(msg.Key("report.progress").Int("Done", games-len(r.event.OpenTables(round))).Count(games))
}
