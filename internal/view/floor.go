package view

import (
	"cmp"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Floor is the tables as they stand in one round.
type Floor struct {
	Round     int      `json:"round"`
	Tables    []Table  `json:"tables"`
	Needs     []Need   `json:"pieces"`
	Shortages []string `json:"shortages"`
}

// Table is one table and its terrain.
type Table struct {
	Table      int              `json:"table"`
	Name       string           `json:"name,omitempty"`
	Scenario   rules.ScenarioID `json:"scenario"`
	Deployment rules.Deployment `json:"deployment"`
	Features   []Feature        `json:"features"`

	ScenarioName   string       `json:"-"`
	DeploymentName string       `json:"-"` // empty where the scenario allows only one
	Layout         rules.Layout `json:"-"`
}

// Feature is a piece of terrain: the rectangle from (X, Y) to (X+W, Y+H), in centimetres.
type Feature struct {
	Kind rules.KindID `json:"kind"`
	X    float64      `json:"x"`
	Y    float64      `json:"y"`
	W    float64      `json:"w"`
	H    float64      `json:"h"`
}

// Need is how many pieces of one kind the hall takes.
type Need struct {
	Kind  rules.KindID `json:"kind"`
	Count int          `json:"count"`
	Short int          `json:"short"` // how many of them are not in stock

	Name string     `json:"-"`
	Size string     `json:"-"`
	Info rules.Kind `json:"-"`
}

// Floor shows the tables in a round. Round 0 is the hall as it stands now, in which a table that
// has finished its game may have been changed for the next.
func (r *Presenter) Floor(round int) (Floor, error) {
	if planned := r.event.PlannedRounds(); round < 0 || round > planned {
		return Floor{}, msg.NotFound(msg.Key("round.not_planned").Int("Round", round).Count(planned))
	}
	floor := Floor{Round: cmp.Or(round, r.event.HallRound()), Tables: make([]Table, r.event.TableCount()), Needs: []Need{}}
	layouts := r.event.Layouts(floor.Round)
	for i := range layouts {
		if setup, _ := r.event.SetupAt(round, i+1); round > 0 {
			layouts[i] = setup.Layout
		}
		floor.Tables[i] = r.TableWith(i+1, layouts[i])
	}
	floor.Shortages = r.Shortages(layouts)
	for _, need := range r.event.Needs(layouts) {
		floor.Needs = append(floor.Needs, Need{
			Kind: need.ID, Count: need.Count, Short: need.Short(), Name: r.say.Text(need.Name), Info: need.Kind, Size: r.sizeOf(need),
		})
	}
	return floor, nil
}

// sizeOf gives a kind's size. Of pieces that are cut to length, such as roads, it gives the length in all.
func (r *Presenter) sizeOf(need tournament.Need) string {
	const rounding = 0.05
	if length := need.Length; length < float64(need.Count)*need.W-rounding {
		return r.say.Text(msg.Key("tables.cut_to_length").Str("Breadth", r.say.Decimal(need.H, 1)).Str("Length", r.say.Decimal(length, 0)))
	}
	return r.say.Decimal(need.W, 1) + " × " + r.say.Decimal(need.H, 1)
}

// Table shows one table in a round.
func (r *Presenter) Table(round, table int) Table {
	setup, _ := r.event.SetupAt(round, table)
	return r.TableWith(table, setup.Layout)
}

// TableWith shows a table as it would be with some layout.
func (r *Presenter) TableWith(table int, layout rules.Layout) Table {
	scenario := r.event.Scenario(layout.Scenario)
	out := Table{
		Table: table, Name: r.event.TableName(table), Scenario: layout.Scenario, ScenarioName: r.say.Text(scenario.Name),
		Deployment: layout.Deployment, Layout: layout, Features: make([]Feature, len(layout.Pieces)),
	}
	if len(scenario.Deployments) > 1 {
		out.DeploymentName = r.say.Text(layout.Deployment.Name())
	}
	for i, p := range layout.Pieces {
		out.Features[i] = Feature{p.Kind, p.X, p.Y, p.W, p.H}
	}
	return out
}

// TableTitle names a table: "Table 3 · By the window".
func (r *Presenter) TableTitle(table int) string {
	return Join(r.say.Text(r.event.Worded(msg.Key("report.table").Int("Table", table))), r.event.TableName(table))
}

// TableOf shows the table of a game. It has only its scenario if the game was imported, or the table has
// been laid again since.
func (r *Presenter) TableOf(g tournament.Game) Table {
	if table := r.Table(g.Round, g.Table); table.Scenario == g.Scenario {
		return table
	}
	return r.TableWith(g.Table, rules.Layout{Scenario: g.Scenario})
}
