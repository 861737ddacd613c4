package printing

import (
	"arbitro/gui/internal/host"
	"arbitro/internal/doorpaper"
	"arbitro/internal/entries"
	"arbitro/internal/paper"
	"arbitro/tournament"
)

// OpenForDoor shows one of the door's documents, as Open shows the others.
func OpenForDoor(h *host.Host, document doorpaper.Document) {
	source := doorpaper.Source{
		Event: h.Event, Entries: h.Snapshot.Entries, Hall: h.Snapshot.Hall,
		List: func(p tournament.Player, list entries.List) (entries.Content, error) {
			return h.Desk.ListOf(h.Context(), p, list)
		},
	}
	OpenComposed(h, document.Name(), func() (*paper.Document, error) { return doorpaper.Compose(document, source) })
}
