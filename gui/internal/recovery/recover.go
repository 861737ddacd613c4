package recovery

import (
	"context"
	"os"
	"path/filepath"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
)

// WillNotOpen explains why an event did not open, and offers its backups if it has any.
func WillNotOpen(shell *host.Shell, path string, err error, restored func(desk.Receipt)) {
	if desk.FaultOf(err) == "" && msg.CodeOf(err) != msg.CodeNotFound {
		shell.Fail(err)
		return
	}
	list := func(ctx context.Context) desk.Backups { return desk.FindBackups(ctx, path) }
	find(shell, path, list, restored, func(s *shelf) {
		if len(s.backups.List) == 0 {
			shell.Fail(err)
			return
		}
		s.open(s.about("safety.will_not_open", "season.will_not_open"),
			ui.Stack(4, ui.NewParagraph(s.Error(err), ui.Mistake), ui.NewParagraph(s.Key("safety.will_not_open.advice"), ui.Body)), s.keptIn())
	})
}

// OpenBackup makes a new event of a backup, such as one on a stick that is taken to another laptop.
func OpenBackup(shell *host.Shell, from, folder string, restored func(path string, receipt desk.Receipt)) {
	shell.AskForNewFile(shell.Key("safety.open_backup"), host.FreePath(folder, desk.BackupOf(from)), func(path string) {
		restore(shell, path, from, func(receipt desk.Receipt) { restored(path, receipt) })
	})
}

// saveElsewhere moves the open event to a new file. Every screen stays as it is, with whatever is half
// typed in it.
func saveElsewhere(h *host.Host, fault desk.Fault, saved func()) {
	folder := filepath.Dir(h.Desk.Path())
	if _, err := os.Stat(folder); err != nil || fault == desk.Unwritable {
		folder = host.HomeFolder()
	}
	h.AskForNewFile(h.Key("safety.elsewhere.title"), host.FreePath(folder, filepath.Base(h.Beside(""))), func(path string) {
		h.DoLong(msg.Key("safety.saving"), func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.SaveElsewhere(ctx, path) }, saved)
	})
}
