package rules

import (
	"math/rand/v2"

	"arbitro/internal/msg"
)

// Friendly is a game with a procedure for setting up a single game, outside any event.
type Friendly interface {
	// SetUp rolls the dice and makes the players' choices for them. The same random stream always
	// gives the same game.
	SetUp(Meeting, *rand.Rand) (Setup, error)
}

// Meeting is what two players bring to a friendly game.
type Meeting struct {
	Names     [2]string
	Tactics   [2]int       // each army's highest tactical value, which is added to its roll-offs
	Scenarios []ScenarioID // those whose pieces are at hand; none means all
	Pieces    int          // how many ordinary pieces of terrain are at hand; 0 means plenty
}

// Setup is a friendly game, ready to be played.
type Setup struct {
	Stages   []Stage
	Layout   Layout
	Sides    [2]Side // by seat: an edge of the table, or a role where the scenario has no sides
	Attacker Who     // Nobody in a scenario without roles
}

// Stage is one part of the procedure, such as placing the terrain.
type Stage struct {
	Title msg.Text
	Steps []Step
}

// Step is one thing that was rolled or done.
type Step struct {
	Text msg.Text // it reads whole without the dice
	Dice []int    // the faces rolled, if any
}
