package host

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"arbitro/internal/desk"
	"arbitro/internal/disk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// Section names a screen.
type Section string

// The sections.
const (
	Players   Section = "players"
	Door      Section = "door"
	Teams     Section = "teams"
	Tables    Section = "tables"
	Round     Section = "round"
	Referee   Section = "referee"
	Standings Section = "standings"
	Print     Section = "print"
	Hall      Section = "hall"
	History   Section = "history"
	Settings  Section = "settings"
	Prizes    Section = "prizes"
)

// Frame is what stands around the screens of an open event.
type Frame interface {
	// Show brings up a section.
	Show(Section)
	// Announce puts a line at the foot of the window, with any warnings.
	Announce(text string, warnings []string)
	// Offer adds a link to the line that was just announced.
	Offer(label string, follow func())
	// Focus puts the keyboard where the work on the current screen starts.
	Focus()
	// Refresh redraws the frame and the screen in it.
	Refresh()
	// Fault raises the alarm about a file that would not take a change.
	Fault(error)
	// Reopen opens the file that is now at the event's path, and tells of the restore, if any, that
	// put it there.
	Reopen(restore desk.Receipt)
}

// Host is a window with an open event.
type Host struct {
	*Shell
	Frame Frame
	Desk  *desk.Desk

	// What the screens show. It moves on only in Sync, so that it holds still under a screen's hands.
	Snapshot *desk.Snapshot
	Event    *tournament.Event
	View     *view.Presenter
}

// New returns the host of an open event.
func New(shell *Shell, frame Frame, d *desk.Desk) *Host {
	h := &Host{Shell: shell, Frame: frame, Desk: d}
	h.take(d.Snapshot())
	return h
}

func (h *Host) take(s *desk.Snapshot) {
	h.Snapshot, h.Event, h.View = s, s.Event, view.New(s.Event, h.Language())
}

// Sync shows whatever has changed.
func (h *Host) Sync() {
	if latest := h.Desk.Snapshot(); latest != h.Snapshot {
		h.take(latest)
		h.Frame.Refresh()
	}
}

// Beside returns a path next to the event's file: its name, with another ending.
func (h *Host) Beside(ending string) string {
	return strings.TrimSuffix(h.Desk.Path(), filepath.Ext(h.Desk.Path())) + ending
}

// AnnounceSaved says that a file was written, and offers to show it in its folder.
func (h *Host) AnnounceSaved(path string, warnings []msg.Text) {
	h.Frame.Announce(h.Text(SavedText(path)), h.Texts(warnings))
	h.Frame.Offer(h.Key("foot.open_folder"), func() { h.Launch(filepath.Dir(path)) })
}

// SavedText says that a file was written, by its name and its folder's.
func SavedText(path string) msg.Text {
	path = disk.Absolute(path)
	return msg.Key("foot.saved").Str("Name", filepath.Base(path)).Str("Folder", filepath.Base(filepath.Dir(path)))
}

// Change is one call to the desk.
type Change func(context.Context, *desk.Desk) (desk.Receipt, error)

// Try makes a quick change, and returns its error for the caller to show in place. It runs on the UI
// goroutine, so that keys typed ahead land on the screen that follows it. If the desk has a
// question, a dialog asks it, and Try returns nil.
func (h *Host) Try(change Change) error {
	receipt, err := change(h.Context(), h.Desk)
	return h.settle(receipt, err, func() { h.Do(confirmed(change)) })
}

// Do makes a quick change, and explains a failure in a dialog.
func (h *Host) Do(change Change) { h.Fail(h.Try(change)) }

// DoLong makes a change that may take a while, and calls done, which may be nil, if it was made.
func (h *Host) DoLong(title msg.Text, change Change, done func()) {
	var receipt desk.Receipt
	h.Background(title, func() (err error) {
		receipt, err = change(h.Context(), h.Desk)
		return err
	}, func(err error) {
		h.Fail(h.settle(receipt, err, func() { h.DoLong(title, confirmed(change), done) }))
		if err == nil && done != nil {
			done()
		}
	})
}

func confirmed(change Change) Change {
	return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return change(ctx, d.Confirmed()) }
}

func (h *Host) settle(receipt desk.Receipt, err error, again func()) error {
	h.Sync()
	if question, ok := errors.AsType[*desk.Question](err); ok {
		h.Confirm(h.Key("dialog.sure"), h.Texts(question.Consequences), h.Key("dialog.go_ahead"), again)
		return nil
	}
	if err == nil {
		h.Frame.Announce(h.Text(receipt.Text), h.Texts(receipt.Warnings))
	} else if desk.FaultOf(err) != "" {
		h.Frame.Fault(err)
	}
	return err
}

// Undo takes back the change that the window shows as the latest.
func (h *Host) Undo() {
	entry := h.Snapshot.Undo
	h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		receipt, err := d.Undo(ctx, entry)
		if question, ok := errors.AsType[*desk.Question](err); ok && !entry.Via.IsHall() { // the question about one from the hall names it
			question.Consequences = append([]msg.Text{msg.Key("menu.undo_what").With("Change", entry.Text)}, question.Consequences...)
		}
		return receipt, err
	})
}

// Redo makes again the change that the window shows as undone last.
func (h *Host) Redo() {
	entry := h.Snapshot.Redo
	h.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Redo(ctx, entry) })
}
