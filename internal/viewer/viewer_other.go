//go:build !windows

package viewer

import (
	"os/exec"
	"runtime"
)

// open waits for the opener, which on some desktops lasts as long as the viewer does.
func open(path string) error {
	opener := "xdg-open"
	if runtime.GOOS == "darwin" {
		opener = "open"
	}
	return exec.Command(opener, path).Run() //nolint:noctx // the viewer outlives the program
}
