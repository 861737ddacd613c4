package formula

import (
	"github.com/expr-lang/expr/ast"

	"arbitro/internal/msg"
)

// call compiles a function, each of which gives a number.
func (c *compiler) call(name string, arguments []ast.Node) (operation, error) {
	ofOne, ofMany := functionsOfOne[name], functionsOfMany[name]
	switch {
	case name == "steps":
		return c.steps(arguments)
	case ofOne == nil && ofMany == nil:
		return nil, msg.Invalid(msg.Key("formula.unknown_function").Str("Name", name))
	case ofOne != nil && len(arguments) != 1:
		return nil, msg.Invalid(msg.Key("formula.takes_one").Str("Name", name))
	case ofMany != nil && len(arguments) < 2:
		return nil, msg.Invalid(msg.Key("formula.takes_many").Str("Name", name))
	}
	operands, err := c.expectAll(arguments, number)
	if ofOne != nil {
		return func(v Values) float64 { return ofOne(operands[0](v)) }, err
	}
	return func(v Values) float64 {
		value := operands[0](v)
		for _, next := range operands[1:] {
			value = ofMany(value, next(v))
		}
		return value
	}, err
}

// steps counts the thresholds that a number has reached.
func (c *compiler) steps(arguments []ast.Node) (operation, error) {
	var list *ast.ArrayNode
	if len(arguments) == 2 {
		list, _ = arguments[1].(*ast.ArrayNode)
	}
	if list == nil || len(list.Nodes) == 0 {
		return nil, msg.Invalid(msg.Key("formula.steps"))
	}
	operands, err := c.expectAll(append([]ast.Node{arguments[0]}, list.Nodes...), number)
	reaches := comparisons[">="]
	return func(v Values) (count float64) {
		x := operands[0](v)
		for _, threshold := range operands[1:] {
			count += reaches(x, threshold(v))
		}
		return count
	}, err
}
