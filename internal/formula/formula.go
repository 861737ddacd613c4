// Package formula reads and works out the formulas that organisers write: in game files, for an overall
// ranking, and for a season's points.
//
// The syntax is that of github.com/expr-lang/expr, whose parser reads it. Only arithmetic, comparisons,
// conditions and a few functions are taken, so a formula cannot loop, read a file or grow. It is
// checked when it is read, in words that can be translated, and working it out allocates nothing.
package formula

import (
	"errors"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"arbitro/internal/msg"
)

// The limits of a formula.
const (
	mostCharacters = 1000
	mostDepth      = 100
	mostTerms      = 1000
	largest        = 1e12
)

// Slot is where the value of a name is kept in Values.
type Slot int

// Values holds what each name stands for: a number, 1 for true and 0 for false, or the index of a choice.
type Values []float64

// Scope is the names that a formula may use. The zero Scope has none.
type Scope struct {
	variables []variable
}

type variable struct {
	name string
	valueType
}

// Number adds a name that stands for a number. A name may have one dot, as in "my.kills".
func (s *Scope) Number(name string) Slot { return s.add(name, valueType{kind: number}) }

// Truth adds a name that is true or false.
func (s *Scope) Truth(name string) Slot { return s.add(name, valueType{kind: truth}) }

// Choice adds a name that is one of some ids, as in ending == "rout". Its value is the id's index, or -1.
func (s *Scope) Choice(name string, ids []string) Slot {
	return s.add(name, valueType{kind: choice, ids: ids})
}

func (s *Scope) add(name string, t valueType) Slot {
	s.variables = append(slices.Clip(s.variables), variable{name, t})
	return Slot(len(s.variables) - 1)
}

// NewValues returns room for a value for each name, all of them 0.
func (s Scope) NewValues() Values { return make(Values, len(s.variables)) }

// CanName reports whether a word could stand for something in a formula. A word of the language, such
// as "not", cannot, and neither can one with a hyphen.
func CanName(word string) bool {
	tree, err := parser.Parse(word)
	if err != nil {
		return false
	}
	name, ok := tree.Node.(*ast.IdentifierNode)
	return ok && name.Value == word
}

// Formula is a formula that has been checked. It is safe for concurrent use.
type Formula struct {
	work operation
}

// Sum reads a formula that gives a number.
func (s Scope) Sum(text string) (Formula, error) { return s.read(text, number) }

// Condition reads a formula that is true or false.
func (s Scope) Condition(text string) (Formula, error) { return s.read(text, truth) }

func (s Scope) read(text string, want kind) (Formula, error) {
	switch {
	case strings.TrimSpace(text) == "":
		return Formula{}, msg.Invalid(msg.Key("formula.empty"))
	case utf8.RuneCountInString(text) > mostCharacters:
		return Formula{}, msg.Invalid(msg.Key("formula.too_long").Int("Limit", mostCharacters))
	case nesting(text) > mostDepth:
		return Formula{}, msg.Invalid(msg.Key("formula.too_deep").Int("Limit", mostDepth))
	}
	tree, err := parser.Parse(text)
	if err != nil {
		return Formula{}, syntaxError(text, err)
	}
	c := compiler{scope: s}
	work, err := c.expect(tree.Node, want)
	return Formula{work}, err
}

// nesting returns how many brackets are open at once, at most.
func nesting(text string) (most int) {
	open := 0
	for _, r := range text {
		switch r {
		case '(', '[':
			open++
		case ')', ']':
			open--
		}
		most = max(most, open)
	}
	return most
}

func syntaxError(text string, err error) error {
	at := 0
	if located, ok := errors.AsType[*file.Error](err); ok {
		at = located.From
	}
	rest := []rune(text)
	rest = rest[min(max(at, 0), len(rest)):]
	if len(rest) == 0 || strings.Contains(err.Error(), "EOF") {
		return msg.Invalid(msg.Key("formula.unfinished"))
	}
	return msg.Invalid(msg.Key("formula.syntax").Str("Text", string(rest[:min(len(rest), 20)])))
}

// Value works a formula out. It fails where it would divide by zero, or give an absurd number.
func (f Formula) Value(values Values) (float64, error) {
	switch value := f.work(values); {
	case math.IsNaN(value):
		return 0, msg.Invalid(msg.Key("formula.division_by_zero"))
	case math.Abs(value) > largest:
		return 0, msg.Invalid(msg.Key("formula.too_large"))
	default:
		return value, nil
	}
}

// Whole is Value, rounded with halves away from zero.
func (f Formula) Whole(values Values) (int, error) {
	value, err := f.Value(values)
	return int(Round(value)), err
}

// Holds works out a condition.
func (f Formula) Holds(values Values) (bool, error) {
	value, err := f.Value(values)
	return value != 0, err
}
