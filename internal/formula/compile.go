package formula

import (
	"math"
	"slices"

	"github.com/expr-lang/expr/ast"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// operation works out one part of a formula.
type operation func(Values) float64

func constant(value float64) operation { return func(Values) float64 { return value } }

type kind int

const (
	number kind = iota
	truth
	choice
)

type valueType struct {
	kind kind
	ids  []string // of a choice
}

// compiler checks a formula's parts, and turns them into operations.
type compiler struct {
	scope        Scope
	depth, terms int
}

// expect compiles a part that must be of a certain kind.
func (c *compiler) expect(node ast.Node, want kind) (operation, error) {
	work, got, err := c.compile(node)
	switch {
	case err != nil || got.kind == want:
		return work, err
	case got.kind == choice:
		return nil, refuse(msg.Key("formula.is_a_choice").Str("Choice", got.ids[0]), node)
	case want == number:
		return nil, refuse(msg.Key("formula.needs_number"), node)
	}
	return nil, refuse(msg.Key("formula.needs_truth"), node)
}

func (c *compiler) expectAll(nodes []ast.Node, want kind) (works []operation, err error) {
	works = make([]operation, len(nodes))
	for i, node := range nodes {
		works[i], err = c.expect(node, want)
		if err != nil {
			return nil, err
		}
	}
	return works, nil
}

func refuse(problem msg.Text, node ast.Node) error {
	return msg.Invalid(problem.Str("Text", plaintext.Shorten(node.String(), plaintext.AtMost(60))))
}

func (c *compiler) compile(node ast.Node) (work operation, t valueType, err error) {
	c.depth++
	c.terms++
	defer func() { c.depth-- }()
	if c.depth > mostDepth {
		return nil, t, msg.Invalid(msg.Key("formula.too_deep").Int("Limit", mostDepth))
	}
	if c.terms > mostTerms {
		return nil, t, msg.Invalid(msg.Key("formula.too_many_terms").Int("Limit", mostTerms))
	}
	switch n := node.(type) {
	case *ast.IntegerNode:
		return constant(float64(n.Value)), t, nil
	case *ast.FloatNode:
		return constant(n.Value), t, nil
	case *ast.BoolNode:
		return constant(numberOf(n.Value)), valueType{kind: truth}, nil
	case *ast.IdentifierNode, *ast.MemberNode:
		return c.variable(n)
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.conditional(n)
	case *ast.BuiltinNode:
		work, err = c.call(n.Name, n.Arguments)
		return work, t, err
	case *ast.CallNode:
		work, err = c.call(nameOf(n.Callee), n.Arguments)
		return work, t, err
	}
	return nil, t, msg.Invalid(msg.Key("formula.not_allowed"))
}

// nameOf returns "kills" or "my.kills", or nothing for what is no name.
func nameOf(node ast.Node) string {
	switch n := node.(type) {
	case *ast.IdentifierNode:
		return n.Value
	case *ast.MemberNode:
		if property, ok := n.Property.(*ast.StringNode); ok {
			return nameOf(n.Node) + "." + property.Value
		}
	}
	return ""
}

func (c *compiler) variable(node ast.Node) (operation, valueType, error) {
	name := nameOf(node)
	slot := slices.IndexFunc(c.scope.variables, func(v variable) bool { return v.name == name })
	if slot >= 0 {
		return func(values Values) float64 { return values[slot] }, c.scope.variables[slot].valueType, nil
	}
	if name == "" {
		return nil, valueType{}, msg.Invalid(msg.Key("formula.not_allowed"))
	}
	names := []string{}
	for _, v := range c.scope.variables {
		names = append(names, v.name)
	}
	return nil, valueType{}, msg.Invalid(msg.Key("formula.unknown_name").Str("Name", name).With("Names", msg.AnyOf(names)))
}

func (c *compiler) unary(n *ast.UnaryNode) (operation, valueType, error) {
	if n.Operator == "not" || n.Operator == "!" {
		operand, err := c.expect(n.Node, truth)
		return func(v Values) float64 { return 1 - operand(v) }, valueType{kind: truth}, err
	}
	operand, err := c.expect(n.Node, number)
	if n.Operator == "+" {
		return operand, valueType{}, err
	}
	return func(v Values) float64 { return -operand(v) }, valueType{}, err
}

func (c *compiler) binary(n *ast.BinaryNode) (work operation, t valueType, err error) {
	switch n.Operator {
	case "and", "&&":
		work, err = c.logical(n, 0)
	case "or", "||":
		work, err = c.logical(n, 1)
	case "==", "!=":
		work, err = c.equality(n)
	default:
		operator, isArithmetic := arithmetic[n.Operator]
		if !isArithmetic {
			operator, t = comparisons[n.Operator], valueType{kind: truth}
		}
		if operator == nil {
			return nil, t, msg.Invalid(msg.Key("formula.not_allowed"))
		}
		sides, err := c.expectAll([]ast.Node{n.Left, n.Right}, number)
		return func(v Values) float64 { return operator(sides[0](v), sides[1](v)) }, t, err
	}
	return work, valueType{kind: truth}, err
}

// logical leaves its right side alone once the left has the value that decides, so that the left can
// guard a division.
func (c *compiler) logical(n *ast.BinaryNode, decisive float64) (operation, error) {
	sides, err := c.expectAll([]ast.Node{n.Left, n.Right}, truth)
	return func(v Values) float64 {
		if left := sides[0](v); left == decisive || math.IsNaN(left) {
			return left
		}
		return sides[1](v)
	}, err
}

func (c *compiler) equality(n *ast.BinaryNode) (operation, error) {
	first, second := n.Left, n.Right
	if _, isText := first.(*ast.StringNode); isText {
		first, second = second, first
	}
	left, t, err := c.compile(first)
	if err != nil {
		return nil, err
	}
	var right operation
	if t.kind == choice {
		right, err = chosen(second, t.ids)
	} else {
		right, err = c.expect(second, t.kind)
	}
	operator := comparisons[n.Operator]
	return func(v Values) float64 { return operator(left(v), right(v)) }, err
}

// chosen reads one of a choice's ids, with or without quotes.
func chosen(node ast.Node, ids []string) (operation, error) {
	id := nameOf(node)
	if text, ok := node.(*ast.StringNode); ok {
		id = text.Value
	}
	if at := slices.Index(ids, id); at >= 0 {
		return constant(float64(at)), nil
	}
	return nil, msg.Invalid(msg.Key("value.choice").Str("Value", id).With("Choices", msg.AnyOf(ids)))
}

func (c *compiler) conditional(n *ast.ConditionalNode) (operation, valueType, error) {
	condition, err := c.expect(n.Cond, truth)
	if err != nil {
		return nil, valueType{}, err
	}
	then, t, err := c.compile(n.Exp1)
	if err != nil {
		return nil, t, err
	}
	if t.kind == choice {
		return nil, t, refuse(msg.Key("formula.is_a_choice").Str("Choice", t.ids[0]), n.Exp1)
	}
	otherwise, err := c.expect(n.Exp2, t.kind)
	return func(v Values) float64 {
		switch condition(v) {
		case 1:
			return then(v)
		case 0:
			return otherwise(v)
		}
		return undefined()
	}, t, err
}
