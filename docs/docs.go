// Package docs is the organiser's manual and the programmer's pages, which the window shows without a network.
package docs

import "embed"

// Manual holds the pages, in Markdown, with their pictures and examples.
//
//go:embed *.md manual pictures examples
var Manual embed.FS
