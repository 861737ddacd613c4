package gui

import (
	"errors"
	"log"
	"runtime"

	"arbitro/gui/internal/native"
)

var errNoOpenGL = errors.New("the window needs OpenGL 2.1")

// appear puts the window on the screen, and reports whether it is there. Without OpenGL, Fyne either
// panics or runs on with nothing to see.
func (w *window) appear() (appeared bool) {
	defer func() {
		handle, onDesktop := native.Handle(w.Window)
		appeared = handle != 0 || !onDesktop
		if !appeared {
			log.Print("no window could be made: ", recover())
		}
	}()
	w.Window.Show()
	return true
}

// explainNoOpenGL speaks through the system, since whoever double-clicked has no terminal.
func (w *window) explainNoOpenGL() {
	cure := w.Key("opengl.cure.linux")
	if runtime.GOOS == "windows" {
		cure = w.Key("opengl.cure.windows")
	}
	text := w.Key("opengl.missing") + "\n\n" + cure + "\n\n" + w.Key("opengl.meanwhile")
	log.Print(text)
	if err := native.Alert(w.Key("opengl.title"), text); err != nil {
		log.Print("that could not be shown: ", err)
	}
}
