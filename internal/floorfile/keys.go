package floorfile

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"arbitro/internal/msg"
)

// The limits on a hall. They leave room for a layout on each table of the largest event.
const (
	mostKeys      = 1_500_000
	mostLayouts   = 20_000
	mostHeadings  = 100_000 // since each piece may have its own
	mostScenarios = 50
	mostSettings  = 100
)

// keysWithin lists the keys that each part of a hall can have. Those of the settings are the game's to check.
var keysWithin = map[string][]string{
	"":         {"format", "game", "settings", "table", "scenario"},
	"table":    {"number", "round", "name", "scenario", "deployment", "pieces"},
	"pieces":   {"kind", "x", "y", "w", "h"},
	"scenario": {"file", "text"},
}

// keyChecker stops at the first key that a hall does not have. The decoder can do that too, but it
// first describes every such key, in a time that grows with the square of their number.
type keyChecker struct {
	parser                     unstable.Parser
	settings, headings, blocks int
}

// checkKeys leaves a mistake of any other kind to the decoder, which stops there too.
func checkKeys(data []byte) error {
	var c keyChecker
	c.parser.Reset(data)
	var within []string
	for c.parser.NextExpression() {
		var err error
		if node := c.parser.Expression(); node.Kind == unstable.KeyValue {
			err = c.value(within, node)
		} else {
			within, err = c.key(make([]string, 0, len(keysWithin)), node)
			c.headings++
			if len(within) == 1 {
				c.blocks++
			}
		}
		if err != nil {
			return err
		}
		if c.blocks > mostLayouts+mostScenarios+1 || c.headings > mostHeadings {
			return tooManyLayouts()
		}
	}
	return nil
}

func tooManyLayouts() error {
	return msg.Invalid(msg.Key("hall_file.layouts").Int("Limit", mostLayouts))
}

func (c *keyChecker) value(path []string, node *unstable.Node) (err error) {
	if node.Kind == unstable.KeyValue {
		path, err = c.key(path, node)
		if err != nil {
			return err
		}
		node = node.Value()
	}
	for children := node.Children(); children.Next() && err == nil; {
		err = c.value(path, children.Node())
	}
	return err
}

// key follows a dotted key from a path.
func (c *keyChecker) key(path []string, node *unstable.Node) ([]string, error) {
	for parts := node.Key(); parts.Next(); {
		name, part := string(parts.Node().Data), ""
		if len(path) > 0 {
			part = path[len(path)-1]
		}
		path = append(path, name)
		if part == "settings" && len(path) == 2 && c.settings < mostSettings {
			c.settings++
		} else if !slices.ContainsFunc(keysWithin[part], func(key string) bool { return strings.EqualFold(key, name) }) || part == "" && len(path) > 1 {
			line := c.parser.Shape(parts.Node().Raw).Start.Line
			return nil, msg.Invalid(msg.Key("tables.file.key").Int("Line", line).Str("Key", strings.Join(path, ".")))
		}
	}
	return path, nil
}
