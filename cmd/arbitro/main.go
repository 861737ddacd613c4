// Command arbitro runs a tabletop tournament from the command line.
package main

import (
	"context"
	"os"

	"arbitro/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
