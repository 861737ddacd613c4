package desk

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"
)

// pollEvery is how soon another process's change shows. A look at the revision costs microseconds.
const pollEvery = 250 * time.Millisecond

// Watch calls notify after each change to the event, on whichever goroutine learnt of it, until stop
// is called. It must return quickly.
func (d *Desk) Watch(notify func()) (stop func()) {
	d.watching.Lock()
	defer d.watching.Unlock()
	d.watchers[&notify] = true
	return func() {
		d.watching.Lock()
		defer d.watching.Unlock()
		delete(d.watchers, &notify)
	}
}

// announce tells the watchers if the snapshot is no longer the one given.
func (d *Desk) announce(earlier *Snapshot) {
	if d.Snapshot() == earlier {
		return
	}
	d.watching.Lock()
	watchers := slices.Collect(maps.Keys(d.watchers))
	d.watching.Unlock()
	for _, notify := range watchers {
		(*notify)()
	}
}

// Refresh picks up what other processes have changed.
func (d *Desk) Refresh(ctx context.Context) error {
	defer d.announce(d.Snapshot())
	return d.file.Refresh(ctx)
}

// Follow refreshes the event until ctx ends, and backs up its latest changes even when no more come.
// It calls trouble whenever what is wrong with the file or with its backups changes, and with nil once
// nothing is.
func (d *Desk) Follow(ctx context.Context, trouble func(error)) {
	d.followed.Store(true)
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	for told := fmt.Sprint(nil); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if err := d.watchOver(ctx, false); ctx.Err() == nil && fmt.Sprint(err) != told {
			told = fmt.Sprint(err)
			trouble(err)
		}
	}
}
