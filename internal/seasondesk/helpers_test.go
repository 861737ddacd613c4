package seasondesk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/internal/season"
	"arbitro/rules"
)

// club is an open season in a folder of its own.
type club struct {
	*Desk
	t *testing.T
}

func newClub(t *testing.T, settings season.Values) *club {
	t.Helper()
	d, err := Create(t.Context(), filepath.Join(t.TempDir(), "club.season"), desk.CommandLine, settings)
	check(t, err)
	c := &club{d, t}
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (c *club) must(receipt desk.Receipt, err error) desk.Receipt {
	c.t.Helper()
	check(c.t, err)
	return receipt
}

func (c *club) reopen() {
	c.t.Helper()
	check(c.t, c.Close())
	d, err := Open(c.t.Context(), c.Path(), desk.CommandLine)
	check(c.t, err)
	c.Desk = d
}

func (c *club) in(name string) string { return filepath.Join(filepath.Dir(c.Path()), name) }

func (c *club) write(name string, content []byte) string {
	c.t.Helper()
	check(c.t, os.WriteFile(c.in(name), content, 0o666))
	return c.in(name)
}

func (c *club) bytesOf(path string) []byte {
	c.t.Helper()
	content, err := os.ReadFile(path)
	check(c.t, err)
	return content
}

// event plays a sample event beside the season, and leaves it open.
func (c *club) event(name, date string, plan sample.Plan) *desk.Desk {
	c.t.Helper()
	plan.Language = i18n.English
	d, err := sample.Create(c.t.Context(), c.in(name+desk.Extension), desk.CommandLine, plan)
	check(c.t, err)
	c.t.Cleanup(func() { _ = d.Close() })
	c.must(d.Set(c.t.Context(), rules.Values{"name": name, "date": date}))
	return d
}

func (c *club) add(path string) {
	c.t.Helper()
	c.must(c.Add(c.t.Context(), path, season.Terms{}))
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(i18n.For(i18n.English).Error(err), words) {
		t.Errorf("got %v, want %q", err, words)
	}
}
