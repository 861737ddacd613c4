//go:build !linux && !darwin && !freebsd && !windows

package disk

// Free does not know how many bytes can still be written on this system.
func Free(string) (bytes uint64, known bool) { return 0, false }
