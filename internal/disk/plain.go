package disk

import "io/fs"

// IsFile reports whether something is a file of bytes, and not a folder, a device or a pipe.
//
// It is wider than IsRegular. On Windows, Go calls a file irregular if it is a reparse point of a kind
// that Go does not know, and so is a file that OneDrive or another cloud folder looks after.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }
