// Arbitro-desk is the organiser's window.
//
//	arbitro-desk [EVENT]
package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"arbitro/gui"
	"arbitro/internal/i18n"
)

func main() {
	say := i18n.For(i18n.FromEnvironment())
	args := os.Args[1:]
	if len(args) > 1 || (len(args) == 1 && strings.HasPrefix(args[0], "-")) {
		fmt.Fprintln(os.Stderr, say.Key("window.usage"))
		os.Exit(2)
	}
	// Fyne panics without a display.
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		fmt.Fprintln(os.Stderr, say.Key("window.no_display"))
		os.Exit(1)
	}
	app.SetMetadata(fyne.AppMetadata{ID: "org.arbitro.desk", Name: "Arbitro", Migrations: map[string]bool{"fyneDo": true}})
	gui.Run(app.NewWithID("org.arbitro.desk"), strings.Join(args, ""))
}
