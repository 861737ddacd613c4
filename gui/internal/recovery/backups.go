// Package recovery is what the window does to lose nothing: the backups, saving elsewhere, and the alarm
// when the event's file is in trouble.
package recovery

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/backup"
	"arbitro/internal/desk"
	"arbitro/internal/fileview"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// shelf is the dialog that lists an event's backups.
type shelf struct {
	*host.Shell
	path     string
	backups  fileview.Backups
	restored func(desk.Receipt)

	dialog *host.Dialog
	list   *ui.Grid
}

// find lists the backups of an event, and hands over the dialog that is still to be opened.
func find(shell *host.Shell, path string, list func(context.Context) desk.Backups, restored func(desk.Receipt), found func(*shelf)) {
	var backups desk.Backups
	shell.Background(msg.Key("safety.looking"), func() error {
		backups = list(shell.Context())
		return nil
	}, func(error) {
		found(&shelf{Shell: shell, path: path, backups: fileview.BackupsOf(backups, shell.Printer), restored: restored})
	})
}

func (s *shelf) open(title string, above, below fyne.CanvasObject) {
	s.list = ui.NewGrid(ui.ShortRows, s.row)
	s.list.SetColumns([]ui.GridColumn{
		{Title: "#", Span: ui.Fixed(36), Align: fyne.TextAlignTrailing},
		{Title: s.Key("history.when"), Span: ui.Fixed(150)},
		{Title: s.Key("cli.column.holds"), Span: ui.Rest},
		{Title: s.Key("cli.column.reason"), Span: ui.Fixed(210)},
	})
	s.list.SetRows(len(s.backups.List), slices.IndexFunc(s.backups.List, func(b fileview.Backup) bool { return b.Usable }))
	s.dialog = s.Open(&host.Dialog{
		Title: title, Dismiss: s.Key("dialog.close"), First: s.list, Width: 860, Height: 450,
		Body: ui.Column(10, []ui.Span{ui.Own, ui.Rest}, above, s.list.Framed(), below),
		Actions: []host.Action{
			{Label: s.Key("safety.restore.selected"), Run: s.restoreSelected},
			{Label: s.Key("safety.restore.other"), Run: s.restoreOther},
		},
	})
}

func (s *shelf) row(at int) []ui.Cell {
	b, style := s.backups.List[at], ui.Body
	if !b.Usable {
		style = ui.Caution
	}
	return []ui.Cell{
		ui.Plain(strconv.Itoa(b.Number), ui.Quiet), ui.Plain(b.At.Format("2006-01-02  15:04:05"), ui.Body),
		ui.Plain(b.Holds, style), ui.Plain(b.ReasonName, ui.Quiet),
	}
}

func (s *shelf) restoreSelected() error {
	row := s.list.Selected()
	if row < 0 || !s.backups.List[row].Usable {
		return msg.Invalid(msg.Key("safety.pick"))
	}
	b := s.backups.List[row]
	s.confirm(b.Path, view.Join(b.At.Format("2006-01-02 15:04:05"), b.Holds))
	return nil
}

func (s *shelf) restoreOther() error {
	ending := desk.Extension
	if desk.IsSeason(s.path) {
		ending = desk.SeasonExtension
	}
	s.AskFile(s.Key("safety.restore.choose"), cmp.Or(s.backups.Second, filepath.Dir(s.path)), []string{ending + backup.Suffix, ending},
		func(from string) { s.confirm(from, from) })
	return nil
}

func (s *shelf) confirm(from, description string) {
	s.Confirm(s.Key("safety.restore.sure"), []string{description, s.about("safety.restore.effect", "season.restore.effect")}, s.Key("safety.restore"), func() {
		restore(s.Shell, s.path, from, s.restored)
	})
}

func restore(shell *host.Shell, path, from string, restored func(desk.Receipt)) {
	var receipt desk.Receipt
	shell.Background(msg.Key("safety.restoring"), func() (err error) {
		receipt, err = desk.Restore(shell.Context(), path, from, desk.Window)
		return err
	}, func(err error) {
		shell.Fail(err)
		if err == nil {
			restored(receipt)
		}
	})
}

// Backups shows the backups of the open event.
func Backups(h *host.Host) {
	restored := func(receipt desk.Receipt) {
		// The restore of a file that was removed makes another, which this desk cannot follow.
		if h.Desk.Refresh(h.Context()) != nil {
			h.Frame.Reopen(receipt)
			return
		}
		h.Sync()
		h.Frame.Announce(h.Text(receipt.Text), nil)
	}
	Show(h.Shell, h.Desk, restored, func(work Work, done func()) {
		h.DoLong(msg.Key("safety.backing_up"), func(ctx context.Context, _ *desk.Desk) (desk.Receipt, error) { return work(ctx) }, done)
	})
}

// Kept is an open file that has backups: an event, or a season.
type Kept interface {
	Path() string
	Backups(context.Context) desk.Backups
	BackUp(context.Context) (desk.Receipt, error)
	SetSecondFolder(ctx context.Context, folder string) (desk.Receipt, error)
	BackupTrouble() error
}

// Work is a change to a file's backups.
type Work func(context.Context) (desk.Receipt, error)

// Show shows the backups of an open file. It is given the way to do long work, and tell how it went.
func Show(shell *host.Shell, file Kept, restored func(desk.Receipt), doLong func(work Work, done func())) {
	find(shell, file.Path(), file.Backups, restored, func(s *shelf) {
		change := func(work Work) {
			s.dialog.Close()
			doLong(work, func() { Show(shell, file, restored, doLong) })
		}
		now := ui.NewButton(s.Key("safety.now"), theme.DocumentSaveIcon(), func() { change(file.BackUp) })
		second := s.secondFolder(file.BackupTrouble(), func(folder string) {
			change(func(ctx context.Context) (desk.Receipt, error) { return file.SetSecondFolder(ctx, folder) })
		})
		s.open(s.Key("safety.title"), ui.NewParagraph(s.about("safety.about", "season.backups.about"), ui.Quiet),
			ui.Stack(6, ui.Row(8, []ui.Span{ui.Rest}, s.keptIn(), now), second))
	})
}

// about translates the one of two keys that suits the kind of file.
func (s *shelf) about(event, season string) string {
	if desk.IsSeason(s.path) {
		return s.Key(season)
	}
	return s.Key(event)
}

func (s *shelf) keptIn() fyne.CanvasObject {
	return ui.NewLines(s.Text(msg.Key("backups.kept_in").Str("Folder", s.backups.Folder)), ui.Body, 2)
}

func (s *shelf) secondFolder(trouble error, set func(folder string)) fyne.CanvasObject {
	about := ui.NewLines(s.Key("safety.second.none"), ui.Body, 2)
	row := ui.Row(8, []ui.Span{ui.Rest}, about)
	if s.backups.Second != "" {
		about.SetText(s.Text(msg.Key("backups.also_in").Str("Folder", s.backups.Second)))
		row.Add(ui.Middle(ui.NewButton(s.Key("safety.second.stop"), nil, func() { set("") })))
	}
	if trouble != nil {
		about.Set(s.Error(trouble), ui.Caution.Small())
	}
	row.Add(ui.Middle(ui.NewButton(s.Key("safety.second.choose"), theme.FolderOpenIcon(), func() { s.AskFolder(host.HomeFolder(), set) })))
	return row
}
