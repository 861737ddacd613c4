// Package seasondesk is to a season what package desk is to an event: each thing that an organiser can do
// is one method, which is one transaction and one entry in the history.
package seasondesk

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"arbitro/internal/custody"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/season"
	"arbitro/internal/store"
)

// Desk is an open season, as one front end uses it. It is safe for concurrent use.
type Desk struct {
	*shared
	via       desk.Via
	confirmed bool
}

type shared struct {
	file *custody.File[Snapshot]

	checking sync.Mutex
	checked  map[version]season.Freshness
}

// Snapshot is the season at one moment. It never changes.
type Snapshot struct {
	*season.Ranking
	Undo, Redo desk.Entry // what Undo and Redo would act on; the ID is 0 if there is nothing

	position store.Position
}

// Create makes a new season's file. It never overwrites one.
func Create(ctx context.Context, path string, via desk.Via, settings season.Values) (*Desk, error) {
	if !desk.IsSeason(path) {
		return nil, misnamed(path)
	}
	s, err := season.New(rand.Text(), settings)
	if err != nil {
		return nil, err
	}
	d := &Desk{via: via}
	content, err := store.BuildSeason(ctx, path, s.State(), d.entry(msg.Key("season.log.created")))
	if err != nil {
		return nil, err
	}
	file, err := store.Seasons.CreateFrom(ctx, path, content)
	if err != nil {
		return nil, err
	}
	return d.takeOver(ctx, file)
}

// Open opens a season's file.
func Open(ctx context.Context, path string, via desk.Via) (*Desk, error) {
	if !desk.IsSeason(path) {
		return nil, misnamed(path)
	}
	file, err := store.Seasons.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	return (&Desk{via: via}).takeOver(ctx, file)
}

// Read returns a season's ranking as its file has it.
func Read(ctx context.Context, path string) (*season.Ranking, error) {
	d, err := Open(ctx, path, desk.CommandLine)
	if err != nil {
		return nil, err
	}
	return d.Snapshot().Ranking, d.Close()
}

func misnamed(path string) error {
	return msg.Invalid(msg.Key("season.misnamed").Str("Path", path).Str("Ending", desk.SeasonExtension))
}

func (d *Desk) takeOver(ctx context.Context, file *store.File) (*Desk, error) {
	reader := custody.Reader[Snapshot]{CatchUp: catchUp, Mark: (*Snapshot).mark, Salvage: d.rebuild}
	held, err := custody.Take(ctx, file, desk.NewKeeper(ctx, file.Path()), reader)
	if err != nil {
		return nil, err
	}
	d.shared = &shared{file: held}
	return d, nil
}

// Close closes the season, for every view of it. A window's last changes are backed up first.
func (d *Desk) Close() error {
	d.file.Turn.Lock()
	defer d.file.Turn.Unlock()
	d.file.BackUpIfDue(context.Background(), d.via == desk.Window)
	return d.file.Close()
}

// Path returns the name of the season's file.
func (d *Desk) Path() string { return d.file.Path() }

// Snapshot returns the season as it was last read or written.
func (d *Desk) Snapshot() *Snapshot { return d.file.Snapshot() }

// Confirmed returns a view whose changes go ahead where they would otherwise return a desk.Question.
func (d *Desk) Confirmed() *Desk { return &Desk{shared: d.shared, via: d.via, confirmed: true} }

// CatchUp picks up what other processes have changed.
func (d *Desk) CatchUp(ctx context.Context) error { return d.file.Refresh(ctx) }

func (d *Desk) entry(text msg.Text) store.Entry {
	return store.Entry{At: time.Now(), Via: string(d.via), Text: text}
}
