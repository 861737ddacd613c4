// Package docs is the organiser's manual, which the window shows without a network.
package docs

import "embed"

// Manual holds the pages, in Markdown, with their pictures and examples.
//
//go:embed *.md pictures examples
var Manual embed.FS
