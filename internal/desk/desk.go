// Package desk is the service behind every front end: each thing that an organiser can do is one
// method, which is one transaction and one entry in the history.
package desk

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arbitro/internal/custody"
	"arbitro/internal/entries"
	"arbitro/internal/games"
	"arbitro/internal/hall"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/internal/store"
	"arbitro/rules"
	"arbitro/tournament"
)

// Extension ends the name of an event file.
const Extension = store.Extension

// Via is the way by which a change came in.
type Via string

// The ways in.
const (
	Window      Via = "window"
	CommandLine Via = "command"
	Phone       Via = "phone"
	Referee     Via = "referee"
)

// ViaHelper returns the way in of the helpers who have a role.
func ViaHelper(role hall.Role) Via { return Via(role) }

// IsHall reports whether the way in is somebody else's phone, and not the organiser's own computer.
func (v Via) IsHall() bool { return v == Phone || slices.Contains(hall.Roles(), hall.Role(v)) }

// Desk is an open event, as one front end uses it. It is safe for concurrent use.
type Desk struct {
	*shared
	via       Via
	who       string
	confirmed bool
}

// shared is what every view of one open event has in common.
type shared struct {
	file     *custody.File[Snapshot]
	followed atomic.Bool
	// These belong to whoever holds the turn.
	rescued custody.Mark
	closed  bool

	watching sync.Mutex
	watchers map[*func()]bool
}

// Snapshot is the event at one moment. It never changes.
type Snapshot struct {
	Event      *tournament.Event
	Judging    judging.Records
	Hall       *hall.State
	Entries    *entries.Book // private: for the organiser, and for no public page, document or export
	Revision   int
	Undo, Redo Entry // what Undo and Redo would act on; the ID is 0 if there is nothing

	position store.Position
}

// Plan describes an event to be created.
type Plan struct {
	Game     string // its id, or the path of a game file
	Seed     int64
	Settings rules.Values
}

// RandomSeed returns a seed that cannot be guessed from its fingerprint.
func RandomSeed() int64 {
	var b [8]byte
	_, _ = rand.Read(b[:]) // it never fails
	return int64(binary.BigEndian.Uint64(b[:]) >> 1)
}

// Draft returns the event that a plan describes, without making a file.
func Draft(plan Plan) (*tournament.Event, error) {
	game, err := games.Open(plan.Game)
	if err != nil {
		return nil, err
	}
	return tournament.New(game, plan.Seed, plan.Settings)
}

// Create makes a new event file. It never overwrites one.
func Create(ctx context.Context, path string, via Via, plan Plan) (*Desk, error) {
	event, err := Draft(plan)
	if err != nil {
		return nil, err
	}
	return create(ctx, path, via, event)
}

const createdKey = "log.created"

func create(ctx context.Context, path string, via Via, event *tournament.Event) (*Desk, error) {
	d := &Desk{via: via}
	file, err := store.Create(ctx, path, event.State(), d.entry(msg.Key(createdKey)))
	if err != nil {
		return nil, err
	}
	return d.takeOver(ctx, file)
}

// Open opens an event file.
func Open(ctx context.Context, path string, via Via) (*Desk, error) {
	file, err := store.Events.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	return (&Desk{via: via}).takeOver(ctx, file)
}

func (d *Desk) takeOver(ctx context.Context, file *store.File) (*Desk, error) {
	reader := custody.Reader[Snapshot]{CatchUp: catchUp, Mark: (*Snapshot).mark, Salvage: d.rebuild, Milestone: endsRound}
	held, err := custody.Take(ctx, file, NewKeeper(ctx, file.Path()), reader)
	if err != nil {
		return nil, err
	}
	d.shared = &shared{file: held, watchers: map[*func()]bool{}}
	return d, nil
}

// Close closes the event, for every view of it. There is nothing to save, but a backup may still be on
// its way to the disk.
func (d *Desk) Close() error {
	if d.followed.Load() {
		_ = d.watchOver(context.Background(), true) // Follow has told of any trouble
	}
	d.file.Turn.Lock()
	defer d.file.Turn.Unlock()
	d.closed = true
	return d.file.Close()
}

// Path returns the name of the event's file.
func (d *Desk) Path() string { return d.file.Path() }

// Snapshot returns the event as it was last read or written.
func (d *Desk) Snapshot() *Snapshot { return d.file.Snapshot() }

// Event returns the event of the latest snapshot, which is for reading only.
func (d *Desk) Event() *tournament.Event { return d.Snapshot().Event }

// As returns a view of the same event whose changes are logged as somebody else's.
func (d *Desk) As(via Via, who string) *Desk { return &Desk{shared: d.shared, via: via, who: who} }

// Confirmed returns a view whose changes go ahead where they would otherwise return a Question.
func (d *Desk) Confirmed() *Desk {
	confirmed := *d
	confirmed.confirmed = true
	return &confirmed
}

func (d *Desk) entry(text msg.Text) store.Entry {
	return store.Entry{At: time.Now(), Via: string(d.via), Who: d.who, Text: text}
}
