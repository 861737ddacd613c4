package seasondesk

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arbitro/internal/backup"
	"arbitro/internal/desk"
	"arbitro/internal/disk"
	"arbitro/internal/importer"
	"arbitro/internal/msg"
	"arbitro/internal/season"
	"arbitro/internal/store"
	"arbitro/tournament"
)

// source is a file that has been read: an event, or a table of places.
type source struct {
	season.Results
	summary []msg.Text // what was passed over in a table
}

// read tells an event from a table by its content, and writes to neither.
func (d *Desk) read(ctx context.Context, path string) (src source, err error) {
	location := d.locate(path) // before the reading, so that a change meanwhile is noticed later
	event, created, err := desk.Read(ctx, path)
	switch {
	case err == nil:
		src.Results = season.EventResults(event.Event, created, func(id tournament.PlayerID) string { return event.Entries.Of(id).Email })
	case errors.Is(err, store.ErrForeign) && !isNamedAsOurs(path):
		src, err = readTable(path)
	}
	src.Location = location
	return src, err
}

func isNamedAsOurs(path string) bool {
	ending := strings.TrimSuffix(strings.ToLower(filepath.Ext(path)), backup.Suffix)
	return slices.Contains([]string{desk.Extension, desk.SeasonExtension}, ending)
}

func readTable(path string) (source, error) {
	file, err := importer.Open(path)
	if err != nil {
		return source{}, err
	}
	entrants, summary, err := importer.ReadPlaces(file)
	return source{season.TableResults(entrants), summary}, err
}

// locate names a file from the season's folder, so that the two can be moved together.
func (d *Desk) locate(path string) season.Location {
	location := season.Location{Path: disk.Absolute(path), Stamp: stampOf(path)}
	if relative, err := filepath.Rel(d.folder(), location.Path); err == nil {
		location.Path = filepath.ToSlash(relative)
	}
	return location
}

func (d *Desk) folder() string { return filepath.Dir(disk.Absolute(d.Path())) }

// stampOf is empty for a file that is not there.
func stampOf(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

// FileOf returns where an event's file was last seen, or nothing if another has taken its place.
func (d *Desk) FileOf(e season.Event) string {
	if e.Path == "" || filepath.IsAbs(e.Path) {
		return e.Path
	}
	return filepath.Join(d.folder(), filepath.FromSlash(e.Path))
}

// Check compares each event's file with the season's copy. It reads only those that have been written to,
// and each version of them once.
func (d *Desk) Check(ctx context.Context) map[season.EventID]season.Freshness {
	d.checking.Lock()
	defer d.checking.Unlock()
	s, found, checked := d.Snapshot(), map[season.EventID]season.Freshness{}, map[version]season.Freshness{}
	for _, e := range s.State().Events {
		v := version{e, stampOf(d.FileOf(e))}
		switch {
		case v.stamp != "" && v.stamp == e.Stamp:
			checked[v] = season.Current
		case d.checked[v] != "":
			checked[v] = d.checked[v]
		default:
			_, checked[v], _ = d.compare(ctx, s.Season, e)
		}
		found[e.ID] = checked[v]
	}
	d.checked = checked
	return found
}

// version is an event as the season has it, and the state of its file.
type version struct {
	event season.Event
	stamp string
}

// compare reads an event's file again. The error says why it is unreadable.
func (d *Desk) compare(ctx context.Context, s *season.Season, e season.Event) (source, season.Freshness, error) {
	if stampOf(d.FileOf(e)) == "" {
		return source{}, season.Missing, nil
	}
	src, err := d.read(ctx, d.FileOf(e))
	switch {
	case err != nil:
		return src, season.Unreadable, err
	case !e.CanBe(src.Source):
		return src, season.Missing, nil
	case s.Differs(e, src.Results):
		return src, season.Changed, nil
	}
	return src, season.Current, nil
}
