package rules

import (
	"slices"

	"arbitro/internal/msg"
)

// Scenic is a game that is played in scenarios.
type Scenic interface {
	// Scenarios lists them in the rulebook's order, and then the organiser's own.
	Scenarios() []Scenario
	// Briefing returns what the players need to know to play one.
	Briefing(ScenarioID, Deployment) Briefing
}

// ScenarioID names a scenario.
type ScenarioID string

// Scenario is what the draw needs to know about a scenario.
type Scenario struct {
	ID          ScenarioID
	Name        msg.Text
	Deployments []Deployment // those that it allows
	HasRoles    bool         // one player attacks and the other defends
	HasSides    bool         // the players deploy at opposite edges; false if the roles say where
}

// Briefing is the text of a scenario sheet, under the rulings in force.
type Briefing struct {
	Mission    msg.Text
	Deployment []msg.Text
	Special    []msg.Text
	Points     Lines // what each achievement is worth
	Retreat    msg.Text
	Rulings    []msg.Text
	Turns      int

	Scoring []msg.Text // the ways to score that are worth no fixed number
	Picture string     // the bytes of a PNG or JPEG of the deployment, in a game without terrain
}

// ScenariosOf returns the scenarios of a game, which may be none.
func ScenariosOf(r Rules) []Scenario {
	if scenic, ok := r.(Scenic); ok {
		return scenic.Scenarios()
	}
	return nil
}

// FindScenario returns a game's scenario. A game without scenarios has just the zero one.
func FindScenario(r Rules, id ScenarioID) (Scenario, error) {
	all := ScenariosOf(r)
	if i := slices.IndexFunc(all, func(s Scenario) bool { return s.ID == id }); i >= 0 {
		return all[i], nil
	}
	offered := msg.AnyNamed(all, func(s Scenario) (string, msg.Text) { return string(s.ID), s.Name })
	switch {
	case len(all) == 0 && id == "":
		return Scenario{}, nil
	case len(all) == 0:
		return Scenario{}, msg.NotFound(msg.Key("scenario.none"))
	case id == "":
		return Scenario{}, msg.Invalid(msg.Key("scenario.needed").With("Choices", offered))
	}
	return Scenario{}, msg.NotFound(msg.Key("scenario.unknown").Str("Value", string(id)).With("Choices", offered))
}

// Deployment says which edges of the table the armies start from.
type Deployment string

// The deployments.
const (
	Horizontal Deployment = "horizontal" // North and South
	Vertical   Deployment = "vertical"   // East and West
)

// Name returns what the deployment is called.
func (d Deployment) Name() msg.Text { return msg.Key("deployment." + string(d)) }

// Sides returns the two edges that the armies start from.
func (d Deployment) Sides() [2]Side {
	if d == Vertical {
		return [2]Side{East, West}
	}
	return [2]Side{North, South}
}

// Side is where a player deploys: an edge of the table, or a role.
type Side string

// The sides.
const (
	North    Side = "north"
	South    Side = "south"
	East     Side = "east"
	West     Side = "west"
	Attacker Side = "attacker"
	Defender Side = "defender"
)

// Name returns what the side is called.
func (s Side) Name() msg.Text {
	if s == "" {
		return msg.Text{}
	}
	return msg.Key("side." + string(s))
}
