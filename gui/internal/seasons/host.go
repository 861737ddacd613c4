// Package seasons has the screens of an open season: its ranking, its events, who is who, its history and
// its settings.
package seasons

import (
	"context"
	"errors"
	"maps"
	"sync"

	"arbitro/gui/internal/host"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/season"
	"arbitro/internal/seasondesk"
	"arbitro/internal/seasonview"
)

// Frame is what stands around the screens of an open season.
type Frame interface {
	// Announce puts a line at the foot of the window, with any warnings.
	Announce(text string, warnings []string)
	// Refresh redraws the frame and the screen in it.
	Refresh()
}

// Host is a window with an open season.
type Host struct {
	*host.Shell
	Frame Frame
	Desk  *seasondesk.Desk

	// What the screens show. It moves on only in Sync, so that it holds still under a screen's hands.
	Snapshot    *seasondesk.Snapshot
	View        *seasonview.Presenter
	Suggestions func() []season.Suggestion

	freshness map[season.EventID]season.Freshness
}

// NewHost returns the host of an open season.
func NewHost(shell *host.Shell, frame Frame, d *seasondesk.Desk) *Host {
	h := &Host{Shell: shell, Frame: frame, Desk: d}
	h.take(d.Snapshot())
	return h
}

func (h *Host) take(s *seasondesk.Snapshot) {
	h.Snapshot, h.View, h.Suggestions = s, seasonview.New(s.Ranking, h.Language()), sync.OnceValue(s.Suggestions)
	h.freshness = nil
}

// sync shows whatever has changed.
func (h *Host) sync() {
	if latest := h.Desk.Snapshot(); latest != h.Snapshot {
		h.take(latest)
		h.Frame.Refresh()
	}
}

// Look reads the season's file and its events' files, on any goroutine. It returns what shows the outcome.
func Look(ctx context.Context, d *seasondesk.Desk) (show func(*Host), err error) {
	err = d.CatchUp(ctx)
	checked, found := d.Snapshot(), d.Check(ctx)
	return func(h *Host) {
		h.sync()
		if h.Snapshot == checked && !maps.Equal(found, h.freshness) {
			h.freshness = found
			h.Frame.Refresh()
		}
	}, err
}

// Events lists the events, with what is known of their files.
func (h *Host) Events() seasonview.Events { return h.View.Events(h.freshness) }

// change is one call to the desk.
type change func(context.Context, *seasondesk.Desk) (desk.Receipt, error)

// try makes a quick change, and returns its error for the caller to show in place.
func (h *Host) try(work change) error {
	receipt, err := work(h.Context(), h.Desk)
	return h.settle(receipt, err)
}

// doLong makes a change that reads files, asks the desk's question if it has one, and then calls done,
// which may be nil.
func (h *Host) doLong(title msg.Text, work change, done func()) {
	var receipt desk.Receipt
	h.Background(title, func() (err error) {
		receipt, err = work(h.Context(), h.Desk)
		return err
	}, func(err error) {
		if question, ok := errors.AsType[*desk.Question](err); ok {
			h.Confirm(h.Key("dialog.sure"), h.Texts(question.Consequences), h.Key("dialog.go_ahead"), func() {
				h.doLong(title, func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) { return work(ctx, d.Confirmed()) }, done)
			})
			return
		}
		h.Fail(h.settle(receipt, err))
		if err == nil && done != nil {
			done()
		}
	})
}

func (h *Host) settle(receipt desk.Receipt, err error) error {
	h.sync()
	if err == nil {
		h.Frame.Announce(h.Text(receipt.Text), h.Texts(receipt.Warnings))
	}
	return err
}

// Undo takes back the change that the window shows as the latest.
func (h *Host) Undo() {
	entry := h.Snapshot.Undo
	h.Fail(h.try(func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) { return d.Undo(ctx, entry) }))
}

// Redo makes again the change that the window shows as undone last.
func (h *Host) Redo() {
	entry := h.Snapshot.Redo
	h.Fail(h.try(func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) { return d.Redo(ctx, entry) }))
}
