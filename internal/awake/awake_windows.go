package awake

import (
	"runtime"

	"golang.org/x/sys/windows"
)

var setThreadExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

// keep gives the request a thread of its own, since Windows keeps it with the thread that made it.
func keep(string) (release func(), err error) {
	const continuous, systemRequired, displayRequired = 0x80000000, 0x1, 0x2
	answer, released := make(chan error), make(chan struct{})
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		if former, _, err := setThreadExecutionState.Call(continuous | systemRequired | displayRequired); former == 0 {
			answer <- err
			return
		}
		answer <- nil
		<-released
		_, _, _ = setThreadExecutionState.Call(continuous) // if this fails, the request ends with the program
	}()
	return func() { close(released) }, <-answer
}
