package desk

import (
	"context"
	"errors"
	"path/filepath"

	"arbitro/internal/backup"
	"arbitro/internal/msg"
	"arbitro/internal/store"
)

// Fault is a kind of trouble with the event's file, which decides the ways forward.
type Fault = store.Fault

// The faults. Package store explains them.
const (
	Unwritable = store.Unwritable
	Gone       = store.Gone
	Replaced   = store.Replaced
	Unsound    = store.Unsound
	Newer      = store.Newer
)

// FaultOf returns the fault behind an error, or the empty Fault.
func FaultOf(err error) Fault {
	fault, _ := errors.AsType[Fault](err)
	return fault
}

// SaveElsewhere writes the event to a new file, and carries on in that one. It works whatever has
// happened to the old file, which it leaves as it is.
func (d *Desk) SaveElsewhere(ctx context.Context, path string) (Receipt, error) {
	defer d.announce(d.Snapshot())
	d.file.Turn.Lock()
	defer d.file.Turn.Unlock()
	content, whole, err := d.salvage(ctx)
	if err != nil {
		return Receipt{}, err
	}
	file, err := store.Events.CreateFrom(ctx, path, content)
	if err != nil {
		return Receipt{}, err
	}
	moved, err := (&Desk{via: d.via}).takeOver(ctx, file)
	if err != nil {
		return Receipt{}, err
	}
	receipt := Receipt{Text: msg.Key("file.saved_elsewhere").Str("Path", path)}
	if !whole {
		receipt.Warnings = append(receipt.Warnings, msg.Key("file.history_lost"))
	}
	if d.Snapshot().Entries.HoldsDetails() {
		receipt.Warnings = append(receipt.Warnings, msg.Key("forget.left_behind").Str("Path", d.Path()))
	}
	old, keeper := d.file.Keeper(), moved.file.Keeper()
	_ = old.Wait() // the old folder's trouble is being left behind
	if second, chosen := old.Second(); chosen && old.Folder() != keeper.Folder() {
		if err := keeper.SetSecond(filepath.Dir(second.Folder())); err != nil {
			receipt.Warnings = append(receipt.Warnings, msg.Key("backup.second_dropped").With("Cause", msg.TextOf(err)))
		}
	}
	d.file.Become(moved.file)
	return receipt, nil
}

// salvage returns a sound event file, from the open one in whatever condition. That is the file itself,
// while it passes every check and follows on from what is shown. Otherwise it is only what is shown,
// and whole is false.
func (d *Desk) salvage(ctx context.Context) (content backup.Content, whole bool, err error) {
	content, err = d.file.SoundCopy(ctx, d.Snapshot().position, holdsAnEvent(d.Path()))
	if err == nil {
		return content, true, nil
	}
	content, err = d.rebuild(d.Snapshot())
	return content, false, err
}

// rebuild makes a file of the event as a snapshot has it, without its history.
func (d *Desk) rebuild(s *Snapshot) (backup.Content, error) {
	return store.Rebuild(context.Background(), d.Path(), s.contents().state(), s.Hall, s.Entries, d.entry(msg.Key(salvagedKey)))
}

// rescue backs up an event whose file is lost, since this process may be all that still has it.
func (d *Desk) rescue(ctx context.Context) {
	shown := d.Snapshot()
	if shown.mark() == d.rescued {
		return
	}
	d.rescued = shown.mark()
	if content, _, err := d.salvage(ctx); err == nil {
		d.file.Keeper().Take(backup.Rescued, content, func() (backup.Content, error) { return d.rebuild(shown) })
	}
}
