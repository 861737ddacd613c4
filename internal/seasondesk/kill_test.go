package seasondesk

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"arbitro/internal/desk"
	"arbitro/internal/season"
)

const (
	seasonToFill = "ARBITRO_TEST_SEASON"
	tableSize    = 300
)

// addUntilKilled is the other process. It prints the number of events whenever one has been acknowledged.
func addUntilKilled(t *testing.T, path string) {
	t.Helper()
	d, err := Open(t.Context(), path, desk.CommandLine)
	check(t, err)
	c := &club{d, t}
	for count := len(c.Snapshot().Events()) + 1; count < 1000; count++ {
		table := []byte("place,name\n")
		for place := range tableSize {
			table = fmt.Appendf(table, "%d,Sample %d\n", place+1, count+place)
		}
		c.add(c.write(fmt.Sprint(count, ".csv"), table))
		fmt.Println(count)
	}
}

func TestAKillInMidWriteLosesNothingThatWasAcknowledged(t *testing.T) {
	if path := os.Getenv(seasonToFill); path != "" {
		addUntilKilled(t, path)
		return
	}
	c := newClub(t, season.Values{"points": "1"})
	for range 6 {
		writer := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
		writer.Env = append(os.Environ(), seasonToFill+"="+c.Path())
		out, err := writer.StdoutPipe()
		check(t, err)
		check(t, writer.Start())
		acknowledged := 0
		for lines := bufio.NewScanner(out); lines.Scan(); {
			first := acknowledged == 0
			acknowledged, err = strconv.Atoi(lines.Text())
			check(t, err)
			if first {
				awaitJournal(c.Path())
				check(t, writer.Process.Kill())
			}
		}
		_ = writer.Wait() // it was killed

		c.reopen()
		state := c.Snapshot().State()
		if events := len(state.Events); acknowledged == 0 || events < acknowledged || events > acknowledged+1 || len(state.Placings) != events*tableSize {
			t.Fatalf("%d events were acknowledged, and there are %d with %d results", acknowledged, events, len(state.Placings))
		}
		c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	}
}

// awaitJournal returns when a file is being written, or has not been for a while.
func awaitJournal(path string) {
	for start := time.Now(); time.Since(start) < time.Second; time.Sleep(100 * time.Microsecond) {
		if _, err := os.Stat(path + "-journal"); err == nil {
			return
		}
	}
}
