// Package friendly sets up, prints and scores a single game outside any event, for the window and
// the command line alike.
package friendly

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

// Request is what two players agree on. The same request always gives the same game.
type Request struct {
	rules.Meeting
	Game     string // empty for the default
	Seed     int64
	Settings rules.Values
	Files    []rules.Source // the players' own scenarios
}

// NewSeed returns a seed that is short enough to write down.
func NewSeed() int64 { return 1 + rand.Int64N(999_999) }

// Rules returns the game, and its rules under the request's settings and scenario files.
func (r Request) Rules() (rules.Game, rules.Rules, error) {
	game, err := games.Find(cmp.Or(r.Game, games.IDs()[0]))
	if err != nil {
		return game, nil, err
	}
	if err := game.Settings.RefuseUnknown(r.Settings); err != nil {
		return game, nil, err
	}
	played, err := game.With(r.Settings, r.Files...)
	return game, played, err
}

// Game is a friendly game that is ready to be played.
type Game struct {
	pdf.Friendly
}

// Roll follows the game's procedure. A player without a name is given one in the printer's language.
func Roll(r Request, say *i18n.Printer) (*Game, error) {
	game, played, err := r.Rules()
	if err != nil {
		return nil, err
	}
	procedure, ok := played.(rules.Friendly)
	if !ok {
		return nil, msg.Conflict(msg.Key("friendly.no_procedure").With("Game", game.Name))
	}
	g := &Game{Friendly: pdf.Friendly{Game: game, Rules: played, Seed: r.Seed}}
	for s, name := range r.Names {
		r.Names[s] = cmp.Or(strings.Join(strings.Fields(name), " "), say.Text(Unnamed(rules.Seat(s))))
		if utf8.RuneCountInString(r.Names[s]) > tournament.MaxNameLength {
			return nil, msg.Invalid(msg.Key("friendly.long_name").Int("Limit", tournament.MaxNameLength))
		}
		g.Players[s].Name = r.Names[s]
	}
	if strings.EqualFold(r.Names[rules.A], r.Names[rules.B]) {
		return nil, msg.Invalid(msg.Key("friendly.same_name"))
	}
	g.Setup, err = procedure.SetUp(r.Meeting, rand.New(rand.NewPCG(uint64(r.Seed), 0)))
	if err != nil {
		return nil, err
	}
	return g, nil
}

// Unnamed returns what a player without a name is called.
func Unnamed(s rules.Seat) msg.Text { return msg.Key("friendly.player").Int("Number", int(s)+1) }

// Match returns what is known about the game before it is played.
func (g *Game) Match() rules.Match {
	return rules.Match{Scenario: g.Setup.Layout.Scenario, Players: g.Players, Attacker: g.Setup.Attacker}
}

// Form returns the questions on the score sheet. Both players are there, so none is about a forfeit.
func (g *Game) Form() rules.Form { return g.Rules.Form(g.Match()) }

// Assess checks and scores the answers on the score sheet.
func (g *Game) Assess(answers rules.Answers) rules.Assessment {
	return rules.Assess(g.Rules, g.Match(), answers)
}

// Report is a friendly game in words.
type Report struct {
	Seed       int64            `json:"seed"`
	Scenario   rules.ScenarioID `json:"scenario"`
	Deployment rules.Deployment `json:"deployment"`
	Players    [2]Player        `json:"players"`
	Stages     []Stage          `json:"stages"`
	Features   []view.Feature   `json:"features"`

	Title string `json:"-"` // the scenario and the deployment
}

// Player is one of the two, with what the dice gave them.
type Player struct {
	Name string     `json:"name"`
	Side rules.Side `json:"side"`
	Role rules.Side `json:"role,omitempty"` // in a scenario with both sides and roles

	Detail string `json:"-"` // the side and the role, in words
}

// Stage is one part of the procedure.
type Stage struct {
	Title string `json:"title"`
	Steps []Step `json:"steps"`
}

// Step is one thing that was rolled or done.
type Step struct {
	Text string `json:"text"`
	Dice []int  `json:"dice,omitempty"`
}

// Report words the game.
func (g *Game) Report(say *i18n.Printer) Report {
	layout := g.Setup.Layout
	scenario, _ := rules.FindScenario(g.Rules, layout.Scenario) // the same rules rolled it
	r := Report{Seed: g.Seed, Scenario: layout.Scenario, Deployment: layout.Deployment, Title: say.Text(scenario.Name)}
	if len(scenario.Deployments) > 1 {
		r.Title = view.Join(r.Title, say.Text(layout.Deployment.Name()))
	}
	for _, s := range rules.Seats() {
		p := Player{Name: g.Players[s].Name, Side: g.Setup.Sides[s]}
		if scenario.HasRoles && scenario.HasSides {
			p.Role = rules.Defender
			if g.Setup.Attacker.Includes(s) {
				p.Role = rules.Attacker
			}
		}
		p.Detail = view.Join(say.Text(p.Side.Name()), say.Text(p.Role.Name()))
		r.Players[s] = p
	}
	for _, stage := range g.Setup.Stages {
		steps := make([]Step, len(stage.Steps))
		for i, step := range stage.Steps {
			steps[i] = Step{say.Text(step.Text), step.Dice}
		}
		r.Stages = append(r.Stages, Stage{say.Text(stage.Title), steps})
	}
	for _, p := range layout.Pieces {
		r.Features = append(r.Features, view.Feature{Kind: p.Kind, X: p.X, Y: p.Y, W: p.W, H: p.H})
	}
	return r
}
