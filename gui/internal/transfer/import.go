// Package transfer brings lists into the window's event, with a preview, and sends its exports out.
package transfer

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/desk"
	"arbitro/internal/entries"
	"arbitro/internal/importer"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Items returns the ways to import, for a menu.
func Items(h *host.Host) []*fyne.MenuItem {
	return []*fyne.MenuItem{
		host.Item(h.Key("transfer.from_file"), true, func() { Choose(h) }),
		host.Item(h.Key("transfer.from_clipboard"), true, func() { FromClipboard(h) }),
	}
}

// Choose asks for a file, and previews it.
func Choose(h *host.Host) {
	kinds := []string{".csv", ".tsv", ".txt", ".xlsx", ".gip", ".json", ".xls", ".ods"}
	h.AskFile(h.Key("transfer.choose"), filepath.Dir(h.Desk.Path()), kinds, func(path string) { FromFile(h, path) })
}

// FromFile previews a file of players or of results.
func FromFile(h *host.Host, path string) {
	begin(h, func() (importer.Source, error) { return importer.Open(path) })
}

// FromClipboard previews what has been copied.
func FromClipboard(h *host.Host) { fromText(h, h.App.Clipboard().Content()) }

// Pasted previews text that is pasted into an entry, and reports true, if it has several lines or cells.
func Pasted(h *host.Host, text string) bool {
	list := strings.ContainsAny(strings.TrimSpace(text), "\r\n\t")
	if list {
		fromText(h, text)
	}
	return list
}

func fromText(h *host.Host, text string) {
	source := importer.Source{Name: h.Key("transfer.pasted"), Data: []byte(text)}
	begin(h, func() (importer.Source, error) { return source, nil })
}

// reading is a source, and one way to read it.
type reading struct {
	source  importer.Source
	results bool
	list    *importer.List
}

func (r *reading) read(event *tournament.Event) (err error) {
	if r.results {
		r.list, err = importer.ReadResults(r.source, event)
	} else {
		r.list, err = importer.ReadRoster(r.source, event)
	}
	return err
}

func begin(h *host.Host, open func() (importer.Source, error)) {
	r, event := reading{results: true}, h.Event
	h.Background(msg.Key("transfer.reading"), func() (err error) {
		r.source, err = open()
		if err != nil || r.read(event) == nil && r.list.HasGames() {
			return err
		}
		r.results = false
		return r.read(event)
	}, func(err error) {
		h.Fail(err)
		if err == nil {
			openPreview(h, r)
		}
	})
}

func (r *reading) preview(round int, book *entries.Book, update bool) (importer.Preview, error) {
	if r.results {
		return r.list.PreviewResults(round)
	}
	r.list.SetEntries(book)
	r.list.SetUpdating(update)
	return r.list.PreviewRoster()
}

// change returns the import of what a preview has shown.
func (r *reading) change(shown importer.Preview) host.Change {
	return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		if r.results {
			return d.ImportResults(ctx, shown.Entries, shown.Decisions...)
		}
		return d.ImportSignUps(ctx, shown.SignUps)
	}
}
