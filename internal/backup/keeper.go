package backup

import (
	"cmp"
	"sync"
	"time"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
)

const (
	// Every is how often a routine backup is due while an event changes.
	Every = 3 * time.Minute

	retryEvery = 5 * time.Second // how soon a stick that is put back gets the newest backup
	patience   = 5 * time.Second // how long anyone waits for a second folder that does not answer
)

// Keeper makes the backups of an open event without holding it up: whatever waits for a disk is done
// in the background, and a failure is only noted. It is safe for concurrent use.
type Keeper struct {
	Shelf
	reader Reader
	free   func(folder string) (uint64, bool)

	mu            sync.Mutex
	last, retried time.Time
	here, there   error // how the latest attempt went, on the shelf and on the second
	damage        error // what was wrong with the latest backup that was checked
	suspicious    bool
	stored        chan struct{} // closed once every backup so far is on the shelf
	mirrored      chan struct{} // and on the second
}

// Reader does for a Keeper whatever takes a look inside a backup.
type Reader struct {
	Check func(path string) error // says why it could not be restored, if it could not
	Slim  func(path string) error // has it share what is large with the others on its shelf
}

// NewKeeper returns the keeper of a shelf.
func NewKeeper(shelf Shelf, reader Reader) *Keeper {
	idle := make(chan struct{})
	close(idle)
	return &Keeper{Shelf: shelf, reader: reader, free: disk.Free, suspicious: shelf.endsInSalvage(), stored: idle, mirrored: idle}
}

// Due reports whether it is time for a routine backup. Those of other processes count too, so a run of
// commands makes no more of them than a window would.
func (k *Keeper) Due() bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	recent := func() bool { return time.Since(k.last).Abs() < Every }
	if !recent() {
		if list := k.list(k.backupExtension(), draftExtension); len(list) > 0 {
			k.last = list[0].At
		}
	}
	return !recent()
}

// Take copies the content now, and leaves the rest to the background. If the copy turns out to be
// damaged, what salvage returns is kept in its place.
func (k *Keeper) Take(reason Reason, content Content, salvage func() (Content, error)) {
	var d *draft
	var err error
	if reason.automatic() {
		err = k.leavesRoom(k.free)
	}
	if err == nil {
		d, err = k.begin(reason, content)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.last = time.Now()
	queue(&k.stored, func() {
		var b Backup
		if err == nil {
			b, err = d.finish()
		}
		if err == nil {
			b, err = k.vouchFor(b, salvage)
		}
		k.mu.Lock()
		defer k.mu.Unlock()
		k.here = err
		if err == nil {
			k.send(b)
		}
	})
}

// queue runs a job in the background, after the one whose end tail marks.
func queue(tail *chan struct{}, job func()) {
	earlier, done := *tail, make(chan struct{})
	*tail = done
	go func() {
		defer close(done)
		<-earlier
		job()
	}()
}

func (k *Keeper) send(b Backup) {
	queue(&k.mirrored, func() {
		err := k.mirror(b)
		k.slimEarlier(k.Shelf, b) // each of them has been copied by now
		k.mu.Lock()
		defer k.mu.Unlock()
		k.there = err
	})
}

// Retry now and then sends the newest backup to a second folder that failed. The first call does so in
// any case, so that a stick left at home is missed before the event begins.
func (k *Keeper) Retry() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.retried.IsZero() || k.there != nil && time.Since(k.retried) >= retryEvery {
		k.retried = time.Now()
		if list := k.List(); len(list) > 0 {
			k.send(list[0])
		}
	}
}

// Trouble says what is wrong with the backups, if anything is.
func (k *Keeper) Trouble() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	return cmp.Or(k.damage, k.here, k.there)
}

// Wait returns once the backups taken so far are on disk, with the failure of the latest. Trouble then
// tells of the second folder.
func (k *Keeper) Wait() error {
	<-k.tail(&k.stored)
	var late error
	select {
	case <-k.tail(&k.mirrored):
	case <-time.After(patience):
		second, _ := k.Second()
		late = msg.Storage(msg.Key("backup.second_slow").Str("Folder", second.folder), nil)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if late != nil {
		k.there = late
	}
	return cmp.Or(k.damage, k.here)
}

// Report waits as Wait does, and then says where the latest backup is.
func (k *Keeper) Report() (msg.Text, error) {
	if err := k.Wait(); err != nil {
		return msg.Text{}, err
	}
	if second, chosen := k.Second(); chosen && k.Trouble() == nil {
		return msg.Key("backup.made_twice").Str("Folder", k.Folder()).Str("Second", second.Folder()), nil
	}
	return msg.Key("backup.made").Str("Folder", k.Folder()), nil
}

func (k *Keeper) tail(of *chan struct{}) chan struct{} {
	k.mu.Lock()
	defer k.mu.Unlock()
	return *of
}

// SetSecond is the shelf's, and forgets what was wrong with the second folder of before.
func (k *Keeper) SetSecond(folder string) error {
	err := k.setSecond(folder)
	if err == nil {
		k.mu.Lock()
		defer k.mu.Unlock()
		k.there = nil
	}
	return err
}
