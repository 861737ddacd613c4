//go:build linux || darwin || freebsd

package disk

import "syscall"

// Free returns how many bytes can still be written in a folder, if the system will say.
func Free(folder string) (bytes uint64, known bool) {
	var stat syscall.Statfs_t
	err := syscall.Statfs(folder, &stat)
	return uint64(stat.Bavail) * uint64(stat.Bsize), err == nil && stat.Blocks > 0 //nolint:unconvert // the types differ between systems
}
