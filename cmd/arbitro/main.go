// Command arbitro runs a tabletop tournament from the command line.
package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"

	"arbitro/internal/cli"
)

func main() {
	postponeFirstCollection()
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// postponeFirstCollection lets the heap grow to 128 MB, 32 times Go's start, before garbage is
// first collected. Most commands have ended by then.
func postponeFirstCollection() {
	usual := debug.SetGCPercent(3200)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
