package tomlfile

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// lineIndex holds the line on which each key or item first appears, by its path.
type lineIndex struct {
	parser unstable.Parser
	lines  map[string]int
	items  map[string]int // how many [[tables]] of each path have been met
}

func indexLines(text string) *lineIndex {
	x := &lineIndex{lines: map[string]int{"": 1}, items: map[string]int{}}
	x.parser.Reset([]byte(text))
	within := ""
	for x.parser.NextExpression() {
		if node := x.parser.Expression(); node.Kind == unstable.KeyValue {
			x.value(x.key(within, node), node.Value())
		} else {
			within = x.key("", node)
		}
	}
	return x
}

// key notes each part of a dotted key, and returns the path that it leads to.
func (x *lineIndex) key(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next(); {
		path = join(path, string(parts.Node().Data))
		x.note(path, parts.Node())
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			x.items[path]++
		}
		if n := x.items[path]; n > 0 {
			path = join(path, strconv.Itoa(n))
			x.note(path, parts.Node())
		}
	}
	return path
}

func (x *lineIndex) value(path string, node *unstable.Node) {
	n := 0
	for children := node.Children(); children.Next(); {
		child := children.Node()
		if child.Kind == unstable.KeyValue {
			x.value(x.key(path, child), child.Value())
			continue
		}
		n++
		item := join(path, strconv.Itoa(n))
		x.note(item, child)
		x.value(item, child)
	}
}

func (x *lineIndex) note(path string, node *unstable.Node) {
	if x.lines[path] == 0 && node.Raw.Length > 0 {
		x.lines[path] = x.parser.Shape(node.Raw).Start.Line
	}
}

// of returns the line of a path, or else that of the nearest table around it.
func (x *lineIndex) of(path string) int {
	for x.lines[path] == 0 {
		path = path[:max(0, strings.LastIndex(path, "."))]
	}
	return x.lines[path]
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}
