// Package arbitro names the program, and puts what its other packages say into words. The tournament
// itself is in package tournament, the games are under rules, and the paper is in pdf.
package arbitro

import (
	_ "embed"
	"fmt"

	"github.com/pelletier/go-toml/v2"
)

// Embedded, so that a plain "go install" knows its version as a package does.
//
//go:embed FyneApp.toml
var manifest []byte

// Identity is what the program calls itself.
type Identity struct {
	Name, ID, Version string
}

// App returns this build's identity.
func App() Identity {
	var file struct{ Details Identity }
	if err := toml.Unmarshal(manifest, &file); err != nil {
		panic(fmt.Sprintf("embedded FyneApp.toml: %v", err))
	}
	return file.Details
}
