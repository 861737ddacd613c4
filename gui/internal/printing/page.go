package printing

import (
	"path/filepath"

	"arbitro/gui/internal/host"
	"arbitro/internal/exporter"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// OpenWebPage saves the event's web page among its documents, and shows it in the system's browser.
func OpenWebPage(h *host.Host) {
	name := exporter.Page.Name()
	path := filepath.Join(Folder(h), host.FileName(h.Text(name))+"."+string(exporter.HTML))
	presenter, export := view.New(h.Event, h.Language()), exporter.Export{Content: exporter.Page, Judged: h.Snapshot.Results()}
	write(h, path, name, func() ([]msg.Text, error) { return exporter.Save(path, presenter, export) }, func() { h.Launch(path) })
}
