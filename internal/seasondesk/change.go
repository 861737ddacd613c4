package seasondesk

import (
	"context"
	"slices"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/season"
	"arbitro/internal/store"
)

// edit is a change in the making: a copy of the season, and what to say about it.
type edit struct {
	*season.Season
	desk.Receipt
	consequences []msg.Text // what needs the organiser's yes
}

// change is the one way to change a season. The work is done on a copy, which takes the season's place
// only once it can be ranked and the file has it.
func (d *Desk) change(ctx context.Context, work func(*edit) error) (desk.Receipt, error) {
	var e edit
	err := d.transact(ctx, func(tx *store.Tx, before *Snapshot) (*season.Ranking, error) {
		e = edit{Season: before.Clone()}
		if err := work(&e); err != nil {
			return nil, err
		}
		patch := store.DiffSeasons(before.State(), e.State())
		if len(patch) == 0 {
			e.Text = msg.Key("change.nothing")
			return before.Ranking, nil
		}
		after, err := e.Rank()
		if err != nil {
			return nil, err
		}
		if len(e.consequences) > 0 && !d.confirmed {
			return nil, &desk.Question{Consequences: e.consequences}
		}
		e.Warnings = append(e.Warnings, newDoubts(before.Season, e.Season)...)
		if err := tx.WriteSeason(patch); err != nil {
			return nil, err
		}
		return after, tx.Log(d.entry(e.Text), patch)
	})
	if err != nil {
		return desk.Receipt{}, err
	}
	return e.Receipt, nil
}

func newDoubts(before, after *season.Season) []msg.Text {
	known := before.Doubts()
	return slices.DeleteFunc(after.Doubts(), func(doubt msg.Text) bool {
		return slices.ContainsFunc(known, func(old msg.Text) bool { return old.String() == doubt.String() })
	})
}

// transact runs work with the file to itself and the season as the file has it, and publishes the
// ranking that work returns.
func (d *Desk) transact(ctx context.Context, work func(*store.Tx, *Snapshot) (*season.Ranking, error)) error {
	return d.file.Change(ctx, func(tx *store.Tx, before *Snapshot) (*Snapshot, error) {
		ranking, err := work(tx, before)
		if err != nil {
			return nil, err
		}
		next, err := snapshot(tx, ranking)
		if err == nil && next.position == before.position {
			return before, nil
		}
		return next, err
	})
}

// catchUp reads the season again if another process has changed it.
func catchUp(tx *store.Tx, path string, known *Snapshot) (*Snapshot, error) {
	if moved, err := tx.MovedOn(known.position); err != nil || !moved {
		return known, err
	}
	s, err := tx.LoadSeason()
	if err != nil {
		return nil, err
	}
	ranking, err := s.Rank()
	if err != nil {
		return nil, store.Damaged(path, err)
	}
	return snapshot(tx, ranking)
}

func snapshot(tx *store.Tx, ranking *season.Ranking) (*Snapshot, error) {
	position, err := tx.Position()
	if err != nil {
		return nil, err
	}
	undo, redo, err := tx.Steps()
	return &Snapshot{Ranking: ranking, Undo: desk.EntryOf(undo), Redo: desk.EntryOf(redo), position: position}, err
}

// stale is the error of a change that was decided on a view which is no longer true.
func stale() error { return msg.Conflict(msg.Key("season.stale")) }
