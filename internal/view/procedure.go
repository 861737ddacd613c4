package view

import (
	"arbitro/internal/captains"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Procedure is how far the captains of a match have got. It has nothing that either has yet to learn.
type Procedure struct {
	Step     int               `json:"step"`
	Question captains.Question `json:"question"`
	Picks    int               `json:"picks"` // how many players an answer names
	Sides    [2]CaptainSide    `json:"sides"`
	Boards   []ChosenBoard     `json:"boards"` // so far

	Title string `json:"-"`
	Stage string `json:"-"` // "Exchange 1 · Defenders"
}

// CaptainSide is one team's part in the current step.
type CaptainSide struct {
	Team    string        `json:"team"`
	Waiting bool          `json:"waiting"` // its answer is still to come
	Options []Candidate   `json:"options"` // none if it has nothing to choose
	Tables  []TableOption `json:"tables"`

	State    string `json:"-"`
	Prompt   string `json:"-"` // what its captain is asked
	Revealed string `json:"-"` // its defender and attackers, as far as both know them
}

// Candidate is a player who can be chosen.
type Candidate struct {
	Name    string              `json:"name"`
	Details string              `json:"-"`
	ID      tournament.PlayerID `json:"-"`
}

// TableOption is a table that can be chosen.
type TableOption struct {
	Table   int    `json:"table"`
	Details string `json:"-"` // its scenario and its name
}

// ChosenBoard is two players who will meet. Its table is 0 while it is being chosen.
type ChosenBoard struct {
	Table int    `json:"table"`
	A     string `json:"a"`
	B     string `json:"b"`
}

// Procedure shows the captains' procedure of a match that awaits its boards.
func (r *Presenter) Procedure(p hall.Procedure) Procedure {
	out := Procedure{Step: p.Step, Question: p.Question, Picks: p.Picks(), Boards: []ChosenBoard{}, Title: r.Match(p.Match).Title}
	switch p.Question {
	case captains.Done:
		out.Stage = r.say.Key("captains.stage.done")
	case captains.Order:
		out.Stage = r.say.Key("captains.stage.order")
	default:
		out.Stage = Join(r.say.Text(msg.Key("captains.exchange").Int("Number", p.Exchange)), r.say.Key("captains.stage."+string(p.Question)))
	}
	for _, board := range p.Boards {
		out.Boards = append(out.Boards, ChosenBoard{board.Table, r.name(board.Players[rules.A]), r.name(board.Players[rules.B])})
	}
	for _, side := range rules.Seats() {
		out.Sides[side] = r.captainSide(p, side)
	}
	return out
}

func (r *Presenter) captainSide(p hall.Procedure, side rules.Seat) CaptainSide {
	out := CaptainSide{Team: r.teamName(p.Match.Teams[side]), Waiting: p.Waiting[side], Options: []Candidate{}, Tables: []TableOption{}}
	if defender := p.Defenders[side]; defender != 0 {
		out.Revealed = r.say.Text(msg.Key("captains.defends").Str("Name", r.name(defender)))
	}
	if attackers := p.Attackers[side]; attackers[0] != 0 {
		out.Revealed = Join(out.Revealed, r.say.Text(msg.Key("captains.attack").Str("First", r.name(attackers[0])).Str("Second", r.name(attackers[1]))))
	}
	switch {
	case !p.Asks(side):
		out.State = r.say.Key("captains.state.no_choice")
		return out
	case out.Waiting:
		out.State = r.say.Key("captains.state.choosing")
	default:
		out.State = r.say.Key("captains.state.chosen")
	}
	out.Prompt = r.say.Text(msg.Key("captains.ask."+string(p.Question)).Str("Own", r.name(p.Defenders[side])).Str("Other", r.name(p.Defenders[side.Other()])))
	for _, id := range p.Options(side) {
		player := r.event.Player(id)
		out.Options = append(out.Options, Candidate{Name: player.Name, Details: Join(player.Army, r.say.Text(r.event.Game().FactionName(player.Faction))), ID: id})
	}
	for i := 0; p.AsksTable() && i < len(p.Tables); i++ {
		out.Tables = append(out.Tables, r.TableOption(p.Match.Round, p.Tables[i]))
	}
	return out
}

// TableOption describes a table for somebody who may choose it.
func (r *Presenter) TableOption(round, table int) TableOption {
	setup, _ := r.event.SetupAt(round, table)
	return TableOption{table, Join(r.say.Text(r.event.Scenario(setup.Scenario).Name), r.event.TableName(table))}
}
