package field

import (
	"sync"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Placing is a scenario's own pieces, and the distances that they keep. Bridges bring a river.
type Placing struct {
	Kind                         rules.KindID
	Count                        int
	FromNorthSouth, FromEastWest Length
	Apart                        Length
}

// Flanks is a deployment with the defender in the middle, and the attacker to the East and West.
type Flanks struct {
	Attacker Length // deploys within this of both edges
	Defender Length // deploys at least this far from both
}

// InUse reports whether the scenario deploys in this way.
func (f Flanks) InUse() bool { return f != Flanks{} }

// Brief is all that decides the tables of one scenario at one event.
type Brief struct {
	Placing
	Scenario    rules.ScenarioID
	Name        msg.Text // the scenario's
	PieceName   msg.Text
	Numbered    bool // the scenario's pieces are objectives on the score sheet
	Flanks      Flanks
	Kinds       Kinds
	FromCentres bool // distances are measured from the centres of pieces, not their edges

	clearance Length // that the pieces keep from every edge, whatever the scenario allows
}

// Ground lays and measures the tables of one scenario. It is safe for concurrent use.
type Ground struct {
	Brief
	sites  [2]func() (*site, error) // by the direction of the river: East to West, North to South
	inland [2]func() *site          // the same, for a site that exists
}

// NewGround returns the ground for a brief. Whether the pieces fit is worked out on first use.
func NewGround(b Brief) *Ground {
	g := &Ground{Brief: b}
	for i := range g.sites {
		g.sites[i] = sync.OnceValues(func() (*site, error) { return b.survey(i == 1) })
		g.inland[i] = sync.OnceValue(func() *site {
			s, _ := g.sites[i]()
			return b.inlandOf(s, i == 1)
		})
	}
	return g
}

func (b *Brief) hasRiver() bool { return b.Kind == Bridge }

// sides returns the two edges between which a table must be even.
func (b *Brief) sides(d rules.Deployment) [2]rules.Side {
	if b.eastWest(d) {
		return rules.Vertical.Sides()
	}
	return rules.Horizontal.Sides()
}

// eastWest reports whether the armies advance from the East and West edges.
func (b *Brief) eastWest(d rules.Deployment) bool { return b.Flanks.InUse() || d == rules.Vertical }

// NoMansLand is the depth of the ground between the deployment zones.
const NoMansLand = 60 * cm

func (b *Brief) zones(d rules.Deployment) []rules.Zone {
	zone := func(side rules.Side, area box) rules.Zone { return rules.Zone{Side: side, Rect: area.rect()} }
	if f := b.Flanks; f.InUse() {
		return []rules.Zone{
			zone(rules.Attacker, band(rules.West, f.Attacker)),
			zone(rules.Defender, wholeTable.grown(-f.Defender, 0)),
			zone(rules.Attacker, band(rules.East, f.Attacker)),
		}
	}
	sides := d.Sides()
	return []rules.Zone{zone(sides[0], band(sides[0], ZoneDepth(d))), zone(sides[1], band(sides[1], ZoneDepth(d)))}
}

// ZoneDepth returns how far from their edge a player may deploy.
func ZoneDepth(d rules.Deployment) Length {
	return (wholeTable.transposedIf(d == rules.Vertical).h - NoMansLand) / 2
}

// band returns the part of the table that is within depth of an edge.
func band(edge rules.Side, depth Length) box {
	switch edge {
	case rules.North:
		return box{0, 0, Width, depth}
	case rules.South:
		return box{0, Height - depth, Width, depth}
	case rules.West:
		return box{0, 0, depth, Height}
	default:
		return box{Width - depth, 0, depth, Height}
	}
}

// Plan adds the zones, the names and the objectives' numbers to a layout.
func (g *Ground) Plan(l rules.Layout) rules.Plan {
	plan := rules.Plan{W: Width.InCm(), H: Height.InCm(), Zones: g.zones(l.Deployment), Pieces: make([]rules.Placed, len(l.Pieces))}
	plan.Own = g.Kind
	if g.FromEastWest+g.FromNorthSouth > 0 {
		x, y := g.FromEastWest.InCm(), g.FromNorthSouth.InCm()
		plan.Within = rules.Rect{X: x, Y: y, W: plan.W - 2*x, H: plan.H - 2*y}
	}
	objectives := 0
	for i, p := range l.Pieces {
		plan.Pieces[i] = rules.Placed{Piece: p, Name: g.nameOf(p.Kind)}
		if g.Numbered && p.Kind == g.Kind && objectives < g.Count {
			objectives++
			plan.Pieces[i].Objective = objectives
		}
	}
	return plan
}

func (b *Brief) nameOf(kind rules.KindID) msg.Text {
	if kind == b.Kind {
		return b.PieceName
	}
	return b.Kinds.of(kind).Name
}
