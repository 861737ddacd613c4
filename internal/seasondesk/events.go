package seasondesk

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/season"
)

// Add counts an event's file, or a table of places. Terms that are zero are taken from the file. It asks
// first about an unfinished event, and about one that the season has in another version, which it refreshes.
func (d *Desk) Add(ctx context.Context, path string, terms season.Terms) (desk.Receipt, error) {
	src, err := d.read(ctx, path)
	if err != nil {
		return desk.Receipt{}, msg.Within(msg.Key("season.not_added").Str("Name", filepath.Base(path)), err)
	}
	return d.change(ctx, func(e *edit) error {
		if known, counted := e.Counted(src.Results, terms.Date); counted && e.Differs(known, src.Results) {
			e.consequences = append(e.consequences, msg.Key("season.other_version").Str("Name", known.Name))
			return e.refresh(known, src)
		}
		terms.Name = cmp.Or(terms.Name, src.SourceName, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		id, notes, err := e.Add(src.Results, terms)
		e.Text = msg.Key("season.log.added").Str("Name", e.Event(id).Name).Count(len(src.Entrants))
		e.Warnings = slices.Concat(src.summary, notes)
		if src.Unfinished {
			e.consequences = append(e.consequences, unfinished(terms.Name))
		}
		return err
	})
}

func unfinished(name string) msg.Text { return msg.Key("season.unfinished").Str("Name", name) }

func (e *edit) refresh(event season.Event, src source) error {
	notes, err := e.Refresh(event.ID, src.Results)
	e.Text = msg.Key("season.log.refreshed").Str("Names", event.Name)
	e.Warnings = append(e.Warnings, notes...)
	if src.Unfinished && !event.Unfinished {
		e.consequences = append(e.consequences, unfinished(event.Name))
	}
	return err
}

// RefreshFrom copies an event again from a file, which is from then on taken for the event's own.
func (d *Desk) RefreshFrom(ctx context.Context, seen season.Event, path string) (desk.Receipt, error) {
	src, err := d.read(ctx, path)
	if err != nil {
		return desk.Receipt{}, err
	}
	return d.changeEvent(ctx, seen, func(e *edit) error {
		e.Warnings = src.summary
		return e.refresh(seen, src)
	})
}

// Refresh copies again those of some events whose files have changed. A file that is gone or cannot be
// read is named, and its event stays as it is.
func (d *Desk) Refresh(ctx context.Context, seen []season.Event) (desk.Receipt, error) {
	var changed, missing []season.Event
	var troubles []msg.Text
	sources := map[season.EventID]source{}
	for _, event := range seen {
		switch src, freshness, err := d.compare(ctx, d.Snapshot().Season, event); freshness {
		case season.Changed:
			changed, sources[event.ID] = append(changed, event), src
		case season.Missing:
			missing = append(missing, event)
		case season.Unreadable:
			troubles = append(troubles, msg.Key("season.not_refreshed").Str("Name", event.Name).With("Cause", msg.TextOf(err)))
		case season.Current:
		}
	}
	name := func(e season.Event) msg.Text { return msg.Raw(e.Name) }
	if len(missing) > 0 {
		troubles = append(troubles, msg.Key("season.files_missing").With("Names", msg.Few(missing, name)))
	}
	return d.change(ctx, func(e *edit) error {
		e.Warnings = troubles
		for _, event := range changed {
			if e.Event(event.ID) != event {
				return stale()
			}
			if err := e.refresh(event, sources[event.ID]); err != nil {
				return msg.Within(msg.Key("season.not_refreshed").Str("Name", event.Name), err)
			}
		}
		e.Text = msg.Key("season.log.refreshed").With("Names", msg.Few(changed, name))
		return nil
	})
}

// SetTerms changes what the organiser says about an event.
func (d *Desk) SetTerms(ctx context.Context, seen season.Event, terms season.Terms) (desk.Receipt, error) {
	return d.changeEvent(ctx, seen, func(e *edit) error {
		e.Text = msg.Key("season.log.edited").Str("Name", seen.Name)
		return e.SetTerms(seen.ID, terms)
	})
}

// Remove takes an event out of the season.
func (d *Desk) Remove(ctx context.Context, seen season.Event) (desk.Receipt, error) {
	return d.changeEvent(ctx, seen, func(e *edit) error {
		e.Text = msg.Key("season.log.removed").Str("Name", seen.Name)
		e.Remove(seen.ID)
		return nil
	})
}

// changeEvent changes an event, if it is still as it was seen.
func (d *Desk) changeEvent(ctx context.Context, seen season.Event, work func(*edit) error) (desk.Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if seen.ID == 0 || e.Event(seen.ID) != seen {
			return stale()
		}
		return work(e)
	})
}
