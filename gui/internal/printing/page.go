package printing

import (
	"path/filepath"

	"arbitro/gui/internal/host"
	"arbitro/internal/exporter"
	"arbitro/internal/msg"
)

// OpenWebPage saves the event's web page among its documents, and shows it in the system's browser.
func OpenWebPage(h *host.Host) {
	name := exporter.Page.Name()
	path := filepath.Join(Folder(h), host.FileName(h.Text(name))+"."+string(exporter.HTML))
	presenter, export := h.View, exporter.Export{Content: exporter.Page, Judged: h.Snapshot.Results()}
	var warnings []msg.Text
	h.Background(msg.Key("printing.working").With("Document", name), func() (err error) {
		warnings, err = exporter.Save(path, presenter, export)
		return err
	}, func(err error) {
		h.Fail(err)
		if err == nil {
			h.AnnounceSaved(path, warnings)
			h.Launch(path)
		}
	})
}
