//go:build !unix

package faulty

import "testing"

// FillDisk skips the test.
func FillDisk(tb testing.TB) (mend func()) {
	tb.Helper()
	tb.Skip("this fault needs Unix")
	return nil
}

// Protect skips the test.
func Protect(tb testing.TB, _ string) (mend func()) {
	tb.Helper()
	return FillDisk(tb)
}
