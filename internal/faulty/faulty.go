// Package faulty brings about real faults for tests, in ways that hold for root too.
package faulty

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"runtime"
	"testing"
)

// RanApart runs a top-level test again in a process of its own, and reports true. In that process it
// reports false, and the test goes on. FillDisk and Protect need this, since they act on the whole
// process. On Windows, which has neither and lets no open file be removed, it skips the test.
func RanApart(t *testing.T) bool {
	t.Helper()
	const mark = "ARBITRO_TEST_APART"
	if runtime.GOOS == "windows" {
		t.Skip("these faults need Unix")
	}
	if os.Getenv(mark) != "" {
		return false
	}
	program, err := os.Executable()
	check(t, err)
	cmd := exec.CommandContext(t.Context(), program, "-test.run=^"+t.Name()+"$", "-test.v")
	cmd.Env = append(os.Environ(), mark+"=1")
	if out, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS: "+t.Name())) {
		t.Errorf("%v\n%s", err, out)
	}
	return true
}

// MakeNewer marks an event file as a later release would.
func MakeNewer(tb testing.TB, path string) {
	tb.Helper()
	const userVersionAt = 60 // in SQLite's header
	data, err := os.ReadFile(path)
	check(tb, err)
	binary.BigEndian.PutUint32(data[userVersionAt:], 999)
	check(tb, os.WriteFile(path, data, 0o666))
}

// DamagePage makes one page of a SQLite file unreadable. They are numbered from 1.
func DamagePage(tb testing.TB, path string, page int) {
	tb.Helper()
	const pageSizeAt = 16 // in SQLite's header
	data, err := os.ReadFile(path)
	check(tb, err)
	data[(page-1)*int(binary.BigEndian.Uint16(data[pageSizeAt:]))] = 0xff // no kind of page has this mark
	check(tb, os.WriteFile(path, data, 0o666))
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
