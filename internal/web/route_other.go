//go:build !linux && !windows

package web

// defaultRoutes knows none on this system, so addresses are told apart by their interfaces' names.
func defaultRoutes() map[string]uint32 { return nil }
