// Command arbitro runs a tabletop tournament from the command line.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"arbitro/internal/cli"
)

func main() {
	// Most commands then end before the first collection.
	debug.SetGCPercent(200)
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
