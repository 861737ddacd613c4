package tournament

import "arbitro/rules"

// What other packages may do with the floor: the terrain on the tables, and the scenarios in play.

// SetLayout puts the organiser's own layout on a table: for one round if the scenarios go by round,
// and otherwise from now on. It may break the game's distances, which is the organiser's right.
func (e *Event) SetLayout(round, table int, layout rules.Layout) error {
	return e.floor().setLayout(round, table, layout)
}

// LayoutAt returns the layout that a change to a table in a round would replace. It differs from
// SetupAt where a table that keeps its terrain all day has been changed since that round's game.
func (e *Event) LayoutAt(round, table int) (rules.Layout, error) {
	return e.floor().layoutAt(round, table)
}

// Layouts returns LayoutAt for every table, in order.
func (e *Event) Layouts(round int) []rules.Layout {
	return e.floor().layouts(round)
}

// CanLay says why a table's terrain for a round cannot be changed, if it cannot.
func (e *Event) CanLay(round, table int) error {
	return e.floor().checkChangeable(round, table)
}

// DrawLayout draws a new layout for a table. An empty scenario keeps the table's own, and an empty
// deployment is drawn.
func (e *Event) DrawLayout(round, table int, scenario rules.ScenarioID, deployment rules.Deployment) error {
	return e.floor().drawTable(round, table, scenario, deployment)
}

// DrawHall draws a new layout for every table that can be changed, and shares the stock out afresh
// between them. Each keeps its scenario and its deployment.
func (e *Event) DrawHall(round int) error {
	return e.floor().drawAll(round)
}

// TurnLayout draws a table's scenario the other way for the same deployment, as rules.Plan.Turn
// describes. The result counts as the organiser's own layout.
func (e *Event) TurnLayout(round, table int) error {
	return e.floor().turn(round, table)
}

// Hall returns the event's floor as it stands.
func (e *Event) Hall() (Hall, error) {
	return e.floor().save()
}

// LoadHall sets the event up as a saved floor, whose layouts become the organiser's own. It returns
// how many it left out, since the event has no such table or round, or has played there already.
func (e *Event) LoadHall(hall Hall) (leftOut int, err error) {
	return e.floor().load(hall)
}

// Needs lists the pieces that it takes to build some layouts.
func (e *Event) Needs(layouts []rules.Layout) []Need {
	return e.floor().needs(layouts)
}

// OwnScenarios lists the organiser's scenarios. The rules have them last, in the order of their files.
func (e *Event) OwnScenarios() []OwnScenario {
	files, all := e.Attachments(ScenarioFile), rules.ScenariosOf(e.rules)
	own := make([]OwnScenario, min(len(files), len(all)))
	for i := range own {
		own[i] = OwnScenario{all[len(all)-len(own)+i], files[i].Name}
	}
	return own
}

// AddScenario keeps a scenario file, in place of any of the same name. A new scenario joins those in
// play, and is given a table or a round if one is free.
func (e *Event) AddScenario(file rules.Source) (rules.Scenario, error) {
	return e.floor().addScenario(file)
}

// RemoveScenario takes away one of the organiser's scenarios, unless a game has been seated on it.
func (e *Event) RemoveScenario(id rules.ScenarioID) error {
	return e.floor().removeScenario(id)
}
