//go:build unix

package faulty

import (
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
)

// FillDisk makes the kernel refuse every write beyond a file's first few bytes, until mend is called.
func FillDisk(tb testing.TB) (mend func()) {
	tb.Helper()
	var usual syscall.Rlimit
	check(tb, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	check(tb, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: usual.Max}))
	return untilCleanup(tb, func() { check(tb, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) })
}

// Protect makes one of a test's temporary folders read-only, until mend is called. Root heeds no
// permissions, so meanwhile it acts as an ordinary user.
func Protect(tb testing.TB, folder string) (mend func()) {
	tb.Helper()
	const nobody = 65534
	user := os.Geteuid()
	check(tb, os.Chmod(filepath.Dir(folder), 0o755))
	check(tb, os.Chmod(folder, 0o555))
	if user == 0 {
		if err := syscall.Seteuid(nobody); err != nil {
			tb.Skipf("root cannot act as another user here: %v", err)
		}
	}
	return untilCleanup(tb, func() {
		check(tb, syscall.Seteuid(user))
		check(tb, os.Chmod(folder, 0o755))
	})
}

func untilCleanup(tb testing.TB, mend func()) func() {
	tb.Helper()
	mend = sync.OnceFunc(mend)
	tb.Cleanup(mend)
	return mend
}
