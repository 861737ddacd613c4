// Arbitro-desk is the organiser's window.
//
//	arbitro-desk [EVENT]
package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"arbitro"
	"arbitro/gui"
	"arbitro/internal/i18n"
)

func main() {
	say := i18n.For(i18n.FromEnvironment())
	args := os.Args[1:]
	identity := arbitro.App()
	if slices.Equal(args, []string{"--version"}) {
		fmt.Println(identity.Name, identity.Version)
		return
	}
	if len(args) > 1 || (len(args) == 1 && strings.HasPrefix(args[0], "-")) {
		fmt.Fprintln(os.Stderr, say.Key("window.usage"))
		os.Exit(2)
	}
	// Fyne panics without a display.
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		fmt.Fprintln(os.Stderr, say.Key("window.no_display"))
		os.Exit(1)
	}
	app.SetMetadata(fyne.AppMetadata{
		ID: identity.ID, Name: identity.Name, Version: identity.Version, Migrations: map[string]bool{"fyneDo": true},
	})
	if gui.Show(app.NewWithID(identity.ID), strings.Join(args, "")) != nil {
		os.Exit(1) // the organiser has been told why
	}
}
