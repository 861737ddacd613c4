package gui

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/theme"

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
	stage
	window  *window
	stop    func()
	service serving.Service

	name, summary *ui.Text
	step          *nextStep
	rail          *rail
	foot          *foot
	alarm         *recovery.Alarm

	former map[host.Section]formerScreen
	told   int // the revision that the foot of the window speaks of
}

func newFrame(w *window, d *desk.Desk) *frame {
	f := &frame{window: w, former: map[host.Section]formerScreen{}, told: d.Snapshot().Revision}
	f.Host, f.alarm = host.New(w.Shell, f, d), f.newAlarm()
	switch {
	case f.Event.Over():
		f.current = host.Standings
	case f.Event.LastRound() > 0:
		f.current = host.Round
	default:
		f.current = host.Players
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
	go repeat(ctx, tickPeriod, func() { onUI(f.tick) })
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
	f.screens = map[host.Section]host.Screen{} // each is made when first shown
	f.name, f.summary = ui.NewText("", ui.Title), ui.NewText("", ui.Caption)
	f.foot = newFoot()
	f.noteFile()
	f.step, f.rail = newNextStep(f), newRail(f)

	top := ui.Row(16, []ui.Span{ui.Rest, ui.Rest}, ui.Stack(0, f.name, f.summary), f.step.content)
	f.surround(f.rail.strip, top, f.foot.content, f.alarm.Content)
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
	f.turnTo(id, f.Window, f.Refresh)
	f.resume()
}

// Focus implements host.Frame.
func (f *frame) Focus() { f.screen().Focus() }

// Refresh implements host.Frame.
func (f *frame) Refresh() {
	if _, shown := f.rail.items[host.Teams]; shown != f.View.HasTeams() { // the event has become another kind
		if f.current == host.Teams {
			f.current = host.Players
		}
		f.build()
		return
	}
	heading, roundTitle := f.View.Heading(), ""
	if round := f.Event.LastRound(); round > 0 {
		roundTitle = f.View.RoundTitle(round)
	}
	if title := heading.Name + " – Arbitro"; title != f.Window.Title() {
		f.Window.SetTitle(title)
	}
	f.name.SetText(heading.Name)
	f.summary.SetText(view.Join(roundTitle, heading.Game, heading.Date, heading.Place))
	f.followOthers()
	f.step.refresh()
	f.rail.refresh()
	f.alarm.Refresh(f.Host)
	f.window.refreshMenu(f.Snapshot.Undo, f.Snapshot.Redo)
	f.screen().Refresh()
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
		f.screen().Focus()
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
