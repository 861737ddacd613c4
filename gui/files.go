package gui

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/recovery"
	"arbitro/gui/internal/transfer"
	"arbitro/internal/desk"
	"arbitro/internal/exporter"
	"arbitro/internal/msg"
)

// open opens an event's or a season's file in place of whatever is open. If it cannot, that stays.
func (w *window) open(path string) {
	switch {
	case desk.IsSeason(path):
		w.openSeason(path, desk.Receipt{})
	case filepath.Ext(path) == desk.BackupExtension:
		recovery.OpenBackup(w.Shell, path, w.prefs.folder(), w.openAfter)
	default:
		w.openAfter(path, desk.Receipt{})
	}
}

// openAfter opens an event, and tells of the restore that came first, if one did.
func (w *window) openAfter(path string, restore desk.Receipt) {
	openFile(w, path, restore, desk.Open, w.showEvent)
}

// openFile opens an event or a season in the background. If that fails, it offers the file's backups.
func openFile[D any](w *window, path string, restore desk.Receipt, open func(context.Context, string, desk.Via) (D, error), show func(D)) {
	var d D
	w.Background(msg.Key("window.opening"), func() (err error) {
		d, err = open(w.Context(), path, desk.Window)
		return err
	}, func(err error) {
		if err != nil {
			recovery.WillNotOpen(w.Shell, path, err, func(receipt desk.Receipt) { openFile(w, path, receipt, open, show) })
			return
		}
		show(d)
		if !restore.Text.IsZero() {
			w.opened().Announce(w.Text(restore.Text), nil)
		}
	})
}

// dropped takes a file that is dropped on the window: an event, a backup, or a list to import.
func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) == 0 || w.InDialog() {
		return
	}
	path := filepath.FromSlash(files[0].Path())
	switch ending := strings.ToLower(filepath.Ext(path)); {
	case w.season != nil:
		w.season.dropped(files)
	case len(files) > 1:
		w.Fail(msg.Invalid(msg.Key("transfer.one_file")))
	case ending == desk.Extension, ending == desk.BackupExtension, desk.IsSeason(path):
		w.open(path)
	case w.frame == nil:
		w.Fail(msg.Invalid(msg.Key("transfer.no_event")))
	default:
		transfer.FromFile(w.frame.Host, path)
	}
}

// fileItems lists what the File menu has for an open event's lists and copies.
func (f *frame) fileItems() []*fyne.MenuItem {
	item := f.window.item
	return []*fyne.MenuItem{
		item(f.Key("transfer.menu.import"), fyne.KeyI, func() { transfer.Choose(f.Host) }),
		item(f.Key("transfer.menu.paste"), "", func() { transfer.FromClipboard(f.Host) }),
		item(f.Key("transfer.export"), fyne.KeyE, func() { transfer.Export(f.Host, f.likeliestExport()) }),
		fyne.NewMenuItemSeparator(),
		item(f.Key("like.menu"), "", f.askForNextEvent),
		item(f.Key("safety.backups"), "", func() { recovery.Backups(f.Host) }),
		item(f.Key("safety.elsewhere"), "", f.alarm.SaveElsewhere),
		fyne.NewMenuItemSeparator(),
	}
}

func (f *frame) likeliestExport() exporter.Content {
	switch f.current {
	case host.Players:
		return exporter.Roster
	case host.Round:
		return exporter.Pairings
	default:
		return exporter.Standings
	}
}

func (f *frame) newAlarm() *recovery.Alarm {
	alarm := recovery.NewAlarm()
	alarm.OnChange = func() { f.content.Refresh() }
	alarm.OnMove = func() {
		f.window.prefs.remember(f.Desk.Path())
		f.screen().Focus()
	}
	return alarm
}

// Fault implements host.Frame.
func (f *frame) Fault(err error) { f.alarm.Refuse(err) }

// Reopen implements host.Frame.
func (f *frame) Reopen(restore desk.Receipt) { f.window.openAfter(f.Desk.Path(), restore) }
