package seasons

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/recovery"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/exporter"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/season"
	"arbitro/internal/seasondesk"
	"arbitro/internal/seasonpdf"
)

// AskForNew asks for a name and a folder, and makes a season there.
func AskForNew(shell *host.Shell, folder string, made func(*seasondesk.Desk)) {
	name := ui.NewEntry(shell.Key("season.name.hint"), nil)
	create := func() error {
		if strings.TrimSpace(name.Text) == "" {
			return msg.Invalid(msg.Key("season.needs_name"))
		}
		path := filepath.Join(folder, cmp.Or(host.FileName(name.Text), shell.Key("season.unnamed"))+desk.SeasonExtension)
		d, err := seasondesk.Create(shell.Context(), path, desk.Window, season.Values{season.NameSetting: name.Text})
		if err == nil {
			made(d)
		}
		return err
	}
	shell.Open(&host.Dialog{
		Title: shell.Key("season.new.title"), First: name, Width: 560,
		Body: ui.Stack(8, ui.NewParagraph(shell.Key("season.new.advice"), ui.Quiet),
			ui.Labelled(shell.Text(season.SettingLabel(season.NameSetting)), name), shell.FolderInput(&folder)),
		Actions: []host.Action{{Label: shell.Key("season.create"), Run: create}},
	})
}

// askForSource asks for an event or a table, starting where the last one came from.
func (h *Host) askForSource(title string, chosen func(path string)) {
	folder := filepath.Dir(h.Desk.Path())
	if events := h.Snapshot.State().Events; len(events) > 0 {
		if last := h.Desk.FileOf(events[len(events)-1]); host.Exists(last) {
			folder = filepath.Dir(last)
		}
	}
	h.AskFile(title, folder, []string{desk.Extension, ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".json"}, chosen)
}

// AskToAdd asks for an event or a table, and adds it.
func (h *Host) AskToAdd() {
	h.askForSource(h.Key("season.add.title"), func(path string) { h.Add(path) })
}

// Add adds some events or tables one after another, and stops at one that is refused. A lone table is
// followed by the dialog for its name and date, which it does not say itself.
func (h *Host) Add(paths ...string) {
	count := len(h.Snapshot.State().Events)
	h.doLong(msg.Key("season.reading"), func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) {
		return d.Add(ctx, paths[0], season.Terms{})
	}, func() {
		switch events := h.Snapshot.State().Events; {
		case len(paths) > 1:
			h.Add(paths[1:]...)
		case len(events) > count && events[count].IsTable():
			h.editEvent(events[count], h.Key("dialog.close"))
		}
	})
}

// RefreshAll copies again every event whose file has changed.
func (h *Host) RefreshAll() {
	events := h.Snapshot.Events()
	h.doLong(msg.Key("season.reading"), func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) { return d.Refresh(ctx, events) }, nil)
}

// ExportItems lists the ways out of a season, for a menu.
func (h *Host) ExportItems() (items []*fyne.MenuItem) {
	for _, format := range exporter.SeasonFormats() {
		items = append(items, host.Item(h.Key("season.export."+string(format)), true, func() { h.Export(format) }))
	}
	return items
}

// Export shows the preview of a PDF. For another format it asks where to save it, and shows a page once
// it is there.
func (h *Host) Export(format exporter.Format) {
	suggested := strings.TrimSuffix(h.Desk.Path(), filepath.Ext(h.Desk.Path())) + "." + string(format)
	view := h.View
	if format == exporter.PDF {
		printing.Show(h.Shell, printing.Job{
			Name: msg.Key("season.ranking"), Path: suggested,
			Compose: func() (*paper.Document, error) { return seasonpdf.Compose(view) },
			Done:    func(r printing.Receipt) { h.Frame.Announce(h.Text(r.Text()), h.Texts(r.Warnings)) },
		})
		return
	}
	h.AskWhereToSave(h.Key("season.export"), suggested, func(path string) {
		h.doLong(msg.Key("safety.saving"), func(context.Context, *seasondesk.Desk) (desk.Receipt, error) {
			warnings, err := exporter.SaveSeason(path, view)
			return desk.Receipt{Text: host.SavedText(path), Warnings: warnings}, err
		}, func() {
			if format != exporter.XLSX {
				h.Launch(path)
			}
		})
	})
}

// Backups shows the season's backups. After a restore, the season is to be opened again.
func (h *Host) Backups(restored func(desk.Receipt)) {
	recovery.Show(h.Shell, h.Desk, restored, func(work recovery.Work, done func()) {
		h.doLong(msg.Key("safety.backing_up"), func(ctx context.Context, _ *seasondesk.Desk) (desk.Receipt, error) { return work(ctx) }, done)
	})
}
