package gui

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/recovery"
	"arbitro/gui/internal/serving"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/fileview"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// frame is an open event: what never changes around its screens.
type frame struct {
	*host.Host
	window  *window
	stop    func()
	service serving.Service

	name, stage *ui.Text
	step        *nextStep
	rail        *rail
	holder      *fyne.Container
	foot        *foot
	alarm       *recovery.Alarm
	content     fyne.CanvasObject

	screens map[host.Section]host.Screen // made when first shown
	former  map[host.Section]formerScreen
	current host.Section
	told    int // the revision that the foot of the window speaks of
}

func newFrame(w *window, d *desk.Desk) *frame {
	f := &frame{window: w, former: map[host.Section]formerScreen{}, current: host.Players, told: d.Snapshot().Revision}
	f.Host, f.alarm = host.New(w.Shell, f, d), f.newAlarm()
	switch {
	case f.Event.Over():
		f.current = host.Standings
	case f.Event.LastRound() > 0:
		f.current = host.Round
	}
	ctx, cancel := context.WithCancel(context.Background())
	// A change is announced on the goroutine that made it, which may be this one.
	onUI := func(run func()) {
		go w.Post(func() {
			if ctx.Err() == nil {
				run()
			}
		})
	}
	unwatch := d.Watch(func() { onUI(func() { f.Sync() }) }) // f.Sync would read f.Host here, which build replaces
	go d.Follow(ctx, func(err error) { onUI(func() { f.alarm.Notice(err) }) })
	go keepTime(ctx, func() { onUI(f.tick) })
	f.stop = func() {
		cancel()
		unwatch()
	}
	return f
}

func (f *frame) close() {
	f.stop()
	f.Fail(f.service.Stop())
	f.Fail(f.Desk.Close())
}

// build fills the window, in its current language.
func (f *frame) build() {
	f.setScreensAside()
	f.Host = host.New(f.Shell, f, f.Desk)
	f.screens, f.holder = map[host.Section]host.Screen{}, container.NewStack()
	f.name, f.stage = ui.NewText("", ui.Title), ui.NewText("", ui.Caption)
	f.foot = newFoot()
	f.noteFile()
	f.step, f.rail = newNextStep(f), newRail(f)

	top := ui.Row(16, []ui.Span{ui.Rest, ui.Rest}, ui.Stack(0, f.name, f.stage), f.step.content)
	page := ui.Column(0, []ui.Span{ui.Own, ui.Own, ui.Rest},
		ui.NewBox(ui.Paint{Fill: appearance.Card}, ui.Pad(6, 12, top)), ui.NewRule(),
		container.New(layout.NewCustomPaddedLayout(10, 0, 12, 12), f.holder),
		f.foot.content, f.alarm.Content)
	f.content = ui.Row(0, []ui.Span{ui.Fixed(railWidth), ui.Rest}, f.rail.content, page)
	f.Window.SetContent(f.content)
	f.Window.SetMainMenu(f.window.newMenu())
	f.Show(f.current)
}

// Show implements host.Frame.
func (f *frame) Show(id host.Section) {
	for _, s := range f.sections() {
		if s.id == id && f.screens[id] == nil {
			f.screens[id] = s.build(f.Host)
		}
	}
	f.current = id
	f.Window.Canvas().Unfocus()
	f.holder.Objects = []fyne.CanvasObject{f.screens[id].Content()}
	f.holder.Objects[0].Resize(f.holder.Size())
	f.Refresh()
	f.holder.Refresh()
	f.screens[id].Focus()
	f.resume()
}

// Focus implements host.Frame.
func (f *frame) Focus() { f.screens[f.current].Focus() }

// Refresh implements host.Frame.
func (f *frame) Refresh() {
	if _, shown := f.rail.items[host.Teams]; shown != f.View.HasTeams() { // the event has become another kind
		if f.current == host.Teams {
			f.current = host.Players
		}
		f.build()
		return
	}
	heading, stage := f.View.Heading(), ""
	if round := f.Event.LastRound(); round > 0 {
		stage = f.View.RoundTitle(round)
	}
	if title := heading.Name + " – Arbitro"; title != f.Window.Title() {
		f.Window.SetTitle(title)
	}
	f.name.SetText(heading.Name)
	f.stage.SetText(view.Join(stage, heading.Game, heading.Date, heading.Place))
	f.followOthers()
	f.step.refresh()
	f.rail.refresh()
	f.alarm.Refresh(f.Host)
	f.window.refreshMenu()
	f.screens[f.current].Refresh()
}

// followOthers keeps the foot of the window true when a change comes from elsewhere. The hall's
// steady stream of results shows in the round, and does not wipe out a warning.
func (f *frame) followOthers() {
	s := f.Snapshot
	if s.Revision == f.told {
		return
	}
	f.told = s.Revision
	latest := fileview.EntryOf(s.Undo, f.Printer)
	switch {
	case s.Undo.ID != s.Revision:
		f.noteFile()
	case latest.Via.IsHall():
		return
	default:
		f.foot.note(view.Join(latest.From, latest.Text))
	}
	f.warn("")
}

// Announce implements host.Frame.
func (f *frame) Announce(text string, warnings []string) {
	f.foot.announce(text)
	f.warn(strings.Join(warnings, " "))
	// After a change made with the mouse, the keyboard is ready for the next one.
	if f.Window.Canvas().Focused() == nil {
		f.screens[f.current].Focus()
	}
}

// Offer implements host.Frame.
func (f *frame) Offer(label string, follow func()) {
	f.foot.setOffer(ui.NewPressable(ui.Paint{}, ui.NewLabel(label, ui.Strong.Small().In(theme.ColorNameHyperlink)), follow))
}

// noteFile says where the event is kept, while there is nothing else to say.
func (f *frame) noteFile() {
	path := f.Desk.Path()
	f.foot.note(f.Text(msg.Key("foot.file").Str("Name", filepath.Base(path))))
	f.Offer(f.Key("foot.open_folder"), func() { f.Launch(filepath.Dir(path)) })
}

func (f *frame) warn(text string) {
	if f.foot.warn(text) {
		f.content.Refresh()
	}
}
