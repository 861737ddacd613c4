package gui

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/seasons"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/exporter"
	"arbitro/internal/seasondesk"
)

// The sections that only a season has.
const (
	seasonRanking host.Section = "season-ranking"
	seasonEvents  host.Section = "season-events"
	seasonPeople  host.Section = "season-people"
)

// seasonFrame is an open season: what never changes around its screens.
type seasonFrame struct {
	*seasons.Host
	stage
	window *window
	stop   func()

	name, summary   *ui.Text
	status, warning *ui.Text
	notice          *ui.Text // of what is behind or at fault, for as long as it is
	refresh         *ui.Button
	rail            *strip

	trouble error // with the season's file or its backups
}

func (w *window) newSeason() { seasons.AskForNew(w.Shell, w.prefs.folder(), w.showSeason) }

func (w *window) askToOpenSeason() {
	w.AskFile(w.Key("season.open.title"), w.prefs.folder(), []string{desk.SeasonExtension}, w.open)
}

// openSeason opens a season, and tells of the restore that came first, if one did.
func (w *window) openSeason(path string, restore desk.Receipt) {
	openFile(w, path, restore, seasondesk.Open, w.showSeason)
}

func (w *window) showSeason(d *seasondesk.Desk) {
	w.closeEvent()
	w.prefs.remember(d.Path())
	f := &seasonFrame{window: w, stage: stage{current: seasonRanking}}
	f.Host = seasons.NewHost(w.Shell, f, d)
	w.season, w.creation = f, nil
	ctx, cancel := context.WithCancel(context.Background())
	f.stop = cancel
	f.build()
	go f.follow(ctx, d)
}

// follow keeps an eye on the season's file and on those of its events, until ctx ends.
func (f *seasonFrame) follow(ctx context.Context, d *seasondesk.Desk) {
	look := func() {
		show := f.look(ctx, d)
		f.window.Post(func() {
			if ctx.Err() == nil {
				show()
			}
		})
	}
	look()
	repeat(ctx, time.Second, look)
}

// look reads the files, on any goroutine, and returns what shows the outcome.
func (f *seasonFrame) look(ctx context.Context, d *seasondesk.Desk) func() {
	show, trouble := seasons.Look(ctx, d)
	if trouble == nil {
		trouble = d.BackupTrouble()
	}
	return func() {
		f.trouble = trouble
		show(f.Host)
		f.showNotice()
	}
}

func (f *seasonFrame) close() {
	f.stop()
	f.Fail(f.Desk.Close())
}

func (f *seasonFrame) entries() []stripEntry {
	return []stripEntry{
		{seasonRanking, theme.ListIcon(), f.Key("season.ranking")},
		{seasonEvents, theme.CalendarIcon(), f.Key("season.column.events")},
		{seasonPeople, theme.AccountIcon(), f.Key("season.people")},
		{host.History, theme.HistoryIcon(), f.Key("section.history")},
		{host.Settings, theme.SettingsIcon(), f.Key("section.settings")},
	}
}

// build fills the window, in its current language.
func (f *seasonFrame) build() {
	f.Window.Canvas().Unfocus()
	f.Host = seasons.NewHost(f.Shell, f, f.Desk)
	f.screens = map[host.Section]host.Screen{
		seasonRanking: seasons.NewRanking(f.Host), seasonEvents: seasons.NewEvents(f.Host), seasonPeople: seasons.NewPeople(f.Host),
		host.History: seasons.NewHistory(f.Host, f.backups), host.Settings: seasons.NewSettings(f.Host),
	}
	f.name, f.summary = ui.NewText("", ui.Title), ui.NewText("", ui.Caption)
	f.status, f.warning = ui.NewText(f.Desk.Path(), ui.Caption), ui.NewLines("", ui.Caution.Small(), 3)
	f.notice, f.rail = ui.NewLines("", ui.Strong.In(ui.Caution.Color).Small(), 2), newStrip(f.entries(), f.show)
	f.refresh = ui.NewButton(f.Key("season.refresh"), theme.ViewRefreshIcon(), f.RefreshAll).Primary()
	f.refresh.Hide()

	buttons := ui.Row(8, nil, f.refresh,
		ui.NewButton(f.Key("season.add"), theme.ContentAddIcon(), f.AskToAdd),
		ui.NewButton(f.Key("welcome.new"), theme.DocumentIcon(), f.newEvent),
		ui.NewMenuButton(f.Key("season.export"), theme.MenuDropDownIcon(), f.ExportItems))
	top := ui.Row(16, []ui.Span{ui.Rest, ui.Own}, ui.Stack(0, f.name, f.summary), container.NewCenter(buttons))
	f.surround(f.rail, ui.Stack(2, top, f.notice), ui.Pad(4, 12, ui.Stack(1, f.status, f.warning)))
	f.Window.SetContent(f.content)
	f.Window.SetMainMenu(f.window.newMenu())
	f.show(f.current)
}

func (f *seasonFrame) show(id host.Section) { f.turnTo(id, f.Window, f.Refresh) }

// Refresh implements seasons.Frame.
func (f *seasonFrame) Refresh() {
	f.Window.SetTitle(f.View.Name() + " – Arbitro")
	f.name.SetText(f.View.Name())
	f.summary.SetText(f.View.Summary())
	f.rail.highlight(f.current, map[host.Section]int{seasonPeople: len(f.Suggestions())})
	f.showNotice()
	f.window.refreshMenu(f.Snapshot.Undo, f.Snapshot.Redo)
	f.screen().Refresh()
}

func (f *seasonFrame) showNotice() {
	changes := f.Events().Changes()
	notice := f.Text(changes)
	if f.trouble != nil {
		notice = f.Error(f.trouble)
	}
	if notice != f.notice.Text() {
		f.notice.SetText(notice)
		ui.SetVisible(f.refresh, !changes.IsZero())
		f.content.Refresh()
	}
}

// Announce implements seasons.Frame.
func (f *seasonFrame) Announce(text string, warnings []string) {
	f.status.Set(text, ui.Caption.In(theme.ColorNameSuccess))
	f.warning.SetText(strings.Join(warnings, " "))
	f.content.Refresh()
	if focused, _ := f.Window.Canvas().Focused().(fyne.CanvasObject); f.current != host.Settings && (focused == nil || isButton(focused)) {
		f.screen().Focus() // the button that was pressed may be gone
	}
}

func isButton(o fyne.CanvasObject) bool {
	_, is := o.(*ui.Button)
	return is
}

func (f *seasonFrame) backups() {
	f.Backups(func(restore desk.Receipt) { f.window.openSeason(f.Desk.Path(), restore) })
}

// newEvent starts an event that will suggest the season's people.
func (f *seasonFrame) newEvent() {
	f.window.newEventIn(filepath.Dir(f.Desk.Path()))
	f.window.creation.season = f.Desk.Path()
}

// menus adds the season's items to the File and View menus, and returns its Edit menu.
func (f *seasonFrame) menus(file, view *fyne.Menu) *fyne.Menu {
	item := f.window.item
	file.Items = append(file.Items, fyne.NewMenuItemSeparator(),
		item(f.Key("season.add"), fyne.KeyI, f.AskToAdd),
		item(f.Key("season.refresh"), "", f.RefreshAll),
		fyne.NewMenuItemSeparator(),
		item(f.Key("season.export.pdf"), fyne.KeyP, func() { f.Export(exporter.PDF) }),
		item(f.Key("season.export.xlsx"), fyne.KeyE, func() { f.Export(exporter.XLSX) }),
		item(f.Key("season.export.html"), "", func() { f.Export(exporter.HTML) }),
		fyne.NewMenuItemSeparator(),
		item(f.Key("safety.backups"), "", f.backups),
		item(f.Key("season.close"), fyne.KeyW, f.window.welcome))
	for i, entry := range f.entries() {
		view.Items = append(view.Items, item(entry.label, fyne.KeyName(strconv.Itoa(i+1)), func() { f.show(entry.id) }))
	}
	view.Items = append(view.Items, fyne.NewMenuItemSeparator())
	return fyne.NewMenu(f.Key("menu.edit"), item("", fyne.KeyU, f.Undo), item("", fyne.KeyR, f.Redo), fyne.NewMenuItemSeparator(),
		item(f.Key("menu.find"), fyne.KeyF, func() { f.find(func() { f.show(seasonRanking) }) }))
}

// dropped adds the files that are dropped on the window, unless one is itself a season.
func (f *seasonFrame) dropped(files []fyne.URI) {
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = filepath.FromSlash(file.Path())
	}
	if len(paths) == 1 && desk.IsSeason(paths[0]) {
		f.window.open(paths[0])
	} else {
		f.Add(paths...)
	}
}
