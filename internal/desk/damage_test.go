package desk

import (
	"path/filepath"
	"testing"

	"arbitro/internal/backup"
	"arbitro/internal/faulty"
	"arbitro/internal/fixture"
	"arbitro/internal/msg"
)

// These leave the event itself readable, and its next change possible.
var hiddenDamage = map[string]func(testing.TB, string){
	"a page": func(tb testing.TB, path string) {
		tb.Helper()
		var page int
		fixture.Query(tb, path, "SELECT rootpage FROM sqlite_schema WHERE name = 'sqlite_autoindex_attachments_1'", &page)
		faulty.DamagePage(tb, path, page)
	},
	"a patch": func(tb testing.TB, path string) {
		tb.Helper()
		execute(tb, path, "UPDATE patches SET rows = 'x' || rows WHERE entry = 2")
	},
}

func TestDamageIsToldAtTheNextBackupWhichStillHasEveryResult(t *testing.T) {
	for name, spoil := range hiddenDamage {
		t.Run(name, func(t *testing.T) {
			c := midRound(t)
			spoil(t, c.Path())
			for table := 2; table <= 4; table++ {
				c.must(c.reportTable(table))
			}
			list := c.Backups(t.Context()).List
			if err := c.watchOver(t.Context(), false); FaultOf(err) != Unsound || msg.TextOf(err).Key != "backup.of_damaged_file" {
				t.Fatalf("got %v", err)
			}
			if list[0].Reason != backup.Salvaged || list[0].Results != 4 {
				t.Fatalf("the newest backup is %v", list[0])
			}
			for _, b := range list {
				c.must(Restore(t.Context(), filepath.Join(t.TempDir(), "spare"+Extension), b.Path, Window))
			}

			played := c.Event().State()
			c.must(Restore(t.Context(), c.Path(), list[0].Path, Window))
			_ = c.watchOver(t.Context(), false) // its backup is still on the way
			c.settleBackups()
			if err := c.watchOver(t.Context(), false); err != nil || !c.is(played) {
				t.Errorf("the restore lost something, or left the alarm %v", err)
			}
		})
	}
}

func TestABackupIsListedAsUsableOnlyIfItRestores(t *testing.T) {
	for name, spoil := range hiddenDamage {
		c := midRound(t)
		spoil(t, c.backups(backup.Pairing)[0].Path)
		b := c.backups(backup.Pairing)[0]
		if _, err := Restore(t.Context(), c.Path(), b.Path, Window); FaultOf(b.Unusable) != Unsound || FaultOf(err) != Unsound {
			t.Errorf("%s: listing gave %v, and restoring %v", name, b.Unusable, err)
		}
	}
}
