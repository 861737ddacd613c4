package gui

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"arbitro"
)

// largestLog is the size at which a log is set aside at start-up, in place of the one before it.
const largestLog = 1 << 20

// cacheFolder holds what the window writes for itself, and can do without.
func cacheFolder() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		folder = os.TempDir()
	}
	return filepath.Join(folder, "arbitro")
}

// logPath names the file that tells what went wrong: a window has no terminal to say it in.
func logPath() string { return filepath.Join(cacheFolder(), "arbitro.log") }

// keepLog copies the standard logger, Fyne's complaints included, and any crash to the log file.
func keepLog() (stop func(), err error) {
	path := logPath()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.Size() > largestLog {
		_ = os.Rename(path, path+".old") // if another window has it open, it just grows
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // the rest of the log is still worth having
	log.SetOutput(io.MultiWriter(file, os.Stderr))       // the file first: Windows has no standard error
	log.Printf("started: version %s, %s/%s", arbitro.App().Version, runtime.GOOS, runtime.GOARCH)
	return func() {
		log.SetOutput(os.Stderr)
		_ = file.Close() // there is nowhere left to complain
	}, nil
}
