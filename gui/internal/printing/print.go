// Package printing is the Print screen, and the way from a document to the system's PDF viewer.
package printing

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"arbitro/gui/internal/host"
	"arbitro/internal/msg"
	"arbitro/pdf"
)

// Open prints a document into a folder beside the event, and shows it in the system's viewer. The
// copies stay there, so a sheet can be printed again without the program.
func Open(h *host.Host, doc pdf.Document, options pdf.Options, done func()) {
	path := filepath.Join(Folder(h), fileName(h, doc, options))
	save(h, path, doc, options, func() {
		h.Launch(path)
		if done != nil {
			done()
		}
	})
}

// OpenPoster prints the poster with the hall's QR code, as Open prints a document.
func OpenPoster(h *host.Host) {
	name, event, address := msg.Key("poster.name"), h.Event, h.Snapshot.Hall.Address
	path := filepath.Join(Folder(h), h.Text(name)+".pdf")
	write(h, path, name, func() ([]msg.Text, error) { return pdf.SavePoster(path, event, address, pdf.Options{}) }, func() { h.Launch(path) })
}

// Folder returns the folder for an event's documents, which it makes if need be.
func Folder(h *host.Host) string {
	folder := h.Beside(" PDF")
	if os.MkdirAll(folder, 0o777) != nil {
		return os.TempDir()
	}
	return folder
}

func save(h *host.Host, path string, doc pdf.Document, options pdf.Options, done func()) {
	event := h.Event
	options.Link, options.Results = h.Snapshot.Hall.Links(event), h.Snapshot.Results()
	write(h, path, doc.Name(), func() ([]msg.Text, error) { return pdf.Save(path, event, doc, options) }, done)
}

func write(h *host.Host, path string, name msg.Text, work func() ([]msg.Text, error), done func()) {
	var warnings []msg.Text
	h.Background(msg.Key("printing.working").With("Document", name), func() (err error) {
		warnings, err = work()
		return err
	}, func(err error) {
		if h.Fail(err); err == nil {
			h.Frame.Announce(h.Text(msg.Key("printing.saved").Str("Path", path)), h.Texts(warnings))
			done()
		}
	})
}

var ofNoRound = []pdf.Document{pdf.Final, pdf.Reference, pdf.Bracket, pdf.Certificates, pdf.Ballots, pdf.JudgeSheets}

func fileName(h *host.Host, doc pdf.Document, options pdf.Options) string {
	name := h.Text(doc.Name())
	switch round := cmp.Or(options.Round, h.Event.LastRound()); {
	case doc == pdf.ScoreSheets && options.Blank:
		name += " " + h.Key("printing.blank.file")
	case round > 0 && !slices.Contains(ofNoRound, doc):
		name += " " + strconv.Itoa(round)
	}
	return host.FileName(name) + ".pdf"
}
