package manual

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

// anchors names headings as code forges do, so that one link serves there and here. Goldmark's own
// way drops accented letters.
type anchors struct{}

// Generate implements parser.IDs.
func (anchors) Generate(heading []byte, _ ast.NodeKind) []byte {
	return []byte(strings.Map(func(r rune) rune {
		switch {
		case r == ' ', r == '-':
			return '-'
		case r == '_', unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, string(heading)))
}

// Put implements parser.IDs.
func (anchors) Put([]byte) {}
