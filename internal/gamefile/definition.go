// Package gamefile makes a rules.Game of a TOML file that describes a score sheet and its sums.
// docs/manual/game-files.md describes the format.
//
// A file is parsed into a Definition, which is plain data and can be written out again. Its formulas are
// then compiled, and its defaults and examples are tried on an event. A mistake at any stage is reported
// with its line, and the file is not used.
package gamefile

import (
	"arbitro/internal/msg"
	"arbitro/internal/tomlfile"
	"arbitro/rules"
)

// Definition is what a game file says.
type Definition struct {
	ID           string
	Name, Credit msg.Text
	About        []msg.Text // paragraphs for the reference page
	Defaults     rules.Values

	Factions   []Faction
	Armies     []msg.Text // of neither faction
	Parameters []Parameter

	Sheet
	Checks   []Check
	Wins     Line // its Value is empty where more VP wins
	Points   []Line
	Counters []Counter
	Missions []Mission
	Examples []Example

	Pictures map[string]string // each one's bytes, by its name

	at, defaultsAt *tomlfile.Table
}

// Faction is one of the two camps.
type Faction struct {
	ID     rules.Faction
	Name   msg.Text
	Armies []msg.Text
}

// Parameter is a whole-number setting of the event.
type Parameter struct {
	ID                string
	Label, Note       msg.Text
	Default, Min, Max int

	at *tomlfile.Table
}

// Sheet is some questions, and the lines of victory points that come of them.
type Sheet struct {
	Fields []Field
	VP     []Line
}

// Kind says what a field takes.
type Kind string

// The kinds of field.
const (
	Number Kind = "number" // one for each player
	Who    Kind = "who"
	Choice Kind = "choice"
)

// Field is a question on the score sheet.
type Field struct {
	ID          string
	Label, Note msg.Text
	Kind        Kind
	Default     string

	Min, Max int      // of a Number
	Both     bool     // a Who may be both players
	None     msg.Text // what a Who calls neither of them
	Choices  []Option

	at *tomlfile.Table
}

// Option is one of the answers to a Choice.
type Option struct {
	ID    string
	Label msg.Text
}

// Line is a formula with its name.
type Line struct {
	Label msg.Text
	Note  msg.Text // the formula in words, for the players
	Value string

	at *tomlfile.Table
}

// Check is something that must hold on every sheet.
type Check struct {
	Holds   string
	Message msg.Text
	Field   string // beside which the message is shown

	at *tomlfile.Table
}

// Counter is a figure that is summed over the rounds.
type Counter struct {
	ID string
	Line
	Short msg.Text
	Bye   string // a formula of the parameters
}

// Mission is one of the game's scenarios. Its sheet adds to the game's.
type Mission struct {
	ID         rules.ScenarioID
	Name, Text msg.Text
	Special    []msg.Text
	Turns      int
	Roles      bool // one player attacks and the other defends
	Picture    string
	Sheet

	at *tomlfile.Table
}

// Example is a sheet, and what it must come to.
type Example struct {
	Answers, Set string // words of the form KEY=VALUE
	Mission      string
	Winner       string
	VP, Points   *[2]int
	Counts       map[string][2]int

	at *tomlfile.Table
}

// totalsID is the id of the number field that is a player's VP itself.
const totalsID = "vp"

// nobody answers a Who that names neither player.
const nobody = "none"

// answerIDs returns the ids under which a sheet holds the field's answers, by seat.
func (f Field) answerIDs() [2]rules.FieldID {
	if f.Kind == Number {
		return [2]rules.FieldID{rules.A.Field(f.ID), rules.B.Field(f.ID)}
	}
	return [2]rules.FieldID{rules.FieldID(f.ID), rules.FieldID(f.ID)}
}

// answers lists what a Who or a Choice takes.
func (f Field) answers() (ids []string) {
	switch {
	case f.Kind == Who && f.Both:
		return []string{string(rules.OnlyA), string(rules.OnlyB), string(rules.Both), nobody}
	case f.Kind == Who:
		return []string{string(rules.OnlyA), string(rules.OnlyB), nobody}
	}
	for _, option := range f.Choices {
		ids = append(ids, option.ID)
	}
	return ids
}
