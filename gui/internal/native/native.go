// Package native shows the system's own dialogs, which need no OpenGL and know the organiser's
// sticks, cloud folders and recent places. Each call returns when its dialog is closed.
package native

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// ErrCancelled says that the organiser chose nothing. After any other error, no dialog was of use.
var ErrCancelled = errors.New("cancelled")

// Purpose is what a path is wanted for.
type Purpose int

// The purposes.
const (
	Open Purpose = iota
	Save         // the dialog asks before it returns a file that exists
	Folder
)

// Question asks for a path.
type Question struct {
	Purpose    Purpose
	Title      string
	Folder     string   // where to start, as an absolute path
	Name       string   // suggested, for Save
	Extensions []string // each with its dot
	AllFiles   string   // the label of the filter that hides nothing
	Owner      uintptr  // the window that the dialog stays in front of
}

func (q Question) patterns(separator string) string {
	return "*" + strings.Join(q.Extensions, separator+"*")
}

// Handle returns the system's number for a window, which is 0 if it could not be made. A window that
// is not on a desktop, as in a test, has none.
func Handle(window fyne.Window) (handle uintptr, onDesktop bool) {
	w, ok := window.(driver.NativeWindow)
	if !ok {
		return 0, false
	}
	w.RunNative(func(context any) {
		switch c := context.(type) {
		case driver.WindowsWindowContext:
			handle, onDesktop = c.HWND, true
		case driver.X11WindowContext:
			handle, onDesktop = c.WindowHandle, true
		case driver.MacWindowContext:
			handle, onDesktop = c.NSWindow, true
		}
	})
	return handle, onDesktop
}
