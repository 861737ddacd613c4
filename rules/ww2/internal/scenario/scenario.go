// Package scenario reads scenarios from TOML files: the five of the pack, which are embedded, and
// the organiser's own. docs/manual/scenario-files.md describes the format.
package scenario

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
)

// UsualTurns is the length of a game, unless its scenario says otherwise.
const UsualTurns = 8

// Scenario is one scenario, as its file gives it.
type Scenario struct {
	ID            rules.ScenarioID
	Name, Mission msg.Text
	Special       []msg.Text
	Blanks        []msg.Text // lines on the score sheet for the players' own use
	Turns         int
	Rolls         [2]int // the least and greatest 3d6 that choose it in a friendly game, or zeros
	Deployments   []rules.Deployment
	Flanks        field.Flanks
	Placing       field.Placing
	PieceName     msg.Text   // what it calls its own pieces
	NewKind       field.Kind // the kind of piece that the file brings, if it is not a standard one
	Objectives    Objectives
	Questions     []Question
	Feats         []Feat
	Kills         ByRole // points for each unit eliminated
}

// HasRoles reports whether it matters who attacks.
func (s *Scenario) HasRoles() bool {
	return s.Flanks.InUse() || len(s.Questions) > 0 || s.Kills[Attacker] != s.Kills[Defender]
}

// Role is what a player does in a scenario with roles.
type Role int

// The roles.
const (
	Attacker Role = iota
	Defender
)

// Side returns the role as a place to deploy.
func (r Role) Side() rules.Side { return [2]rules.Side{rules.Attacker, rules.Defender}[r] }

// ByRole holds a number of points for each role.
type ByRole [2]int

// Objectives says what holding the scenario's pieces is worth. Its Count is 0 if they are not held.
type Objectives struct {
	Count                 int
	Control               Control
	Controlled, Contested int
}

// Control is the strength that it takes to control an objective.
type Control string

// The control rules.
const (
	AtLeastDouble  Control = "at-least-double"
	MoreThanDouble Control = "more-than-double"
	Majority       Control = "majority"
	Unopposed      Control = "unopposed"
)

// Holds reports whether a player's strength controls an objective against the enemy's.
func (c Control) Holds(own, enemy int) bool {
	switch c {
	case AtLeastDouble:
		return own > 0 && own >= 2*enemy
	case MoreThanDouble:
		return own > 2*enemy
	case Majority:
		return own > enemy
	default:
		return own > 0 && enemy == 0
	}
}

// Question is something that ends in one of a few ways, each worth points to a role.
type Question struct {
	ID      rules.FieldID
	Label   msg.Text
	Answers []Answer
}

// Answer is one way in which a question can end.
type Answer struct {
	ID     string
	Label  msg.Text // beside its box on the score sheet
	Line   msg.Text // where it stands alone, as a reason for points
	Points ByRole
}

// Find returns the answer with an id.
func (q Question) Find(id string) (Answer, bool) {
	i := slices.IndexFunc(q.Answers, func(a Answer) bool { return a.ID == id })
	if i < 0 {
		return Answer{}, false
	}
	return q.Answers[i], true
}

// Feat is something that either player can achieve, or both.
type Feat struct {
	ID    rules.FieldID
	Label msg.Text
	Alone int
	Both  map[int]int // for each player, by unit cap
}

// unitCaps lists the sizes to which the pack lets an event limit its armies.
func unitCaps() []int { return []int{8, 10, 12} }
