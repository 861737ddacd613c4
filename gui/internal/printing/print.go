// Package printing is the Print screen, and the preview from which every document is printed or saved.
package printing

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"arbitro/gui/internal/host"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/pdf"
)

// Open shows one of an event's documents, with the choice of its parts and tables. It calls done, which
// may be nil, once the document is printed or saved.
func Open(h *host.Host, doc pdf.Document, options pdf.Options, done func()) {
	event := h.Event
	options.Link, options.Results = h.Snapshot.Hall.Links(event), h.Snapshot.Results()
	options.CaptainLink = h.Snapshot.Hall.CaptainLinks()
	Show(h.Shell, Job{
		Name: doc.Name(), Path: Path(h, fileName(h, doc, options)),
		Compose: func() (*paper.Document, error) { return pdf.Compose(event, doc, options) },
		sheets:  newSheetChoice(h, doc, options),
		Done: func(r Receipt) {
			if done != nil {
				done()
			}
			h.Frame.Refresh()
			announce(h, r)
		},
	})
}

// OpenComposed shows any other document that belongs to the open event.
func OpenComposed(h *host.Host, name msg.Text, compose func() (*paper.Document, error)) {
	Show(h.Shell, Job{Name: name, Path: Path(h, h.Text(name)), Compose: compose, Done: func(r Receipt) { announce(h, r) }})
}

// OpenPoster shows the poster with the hall's QR code.
func OpenPoster(h *host.Host) {
	event, address := h.Event, h.Snapshot.Hall.Address
	OpenComposed(h, msg.Key("poster.name"), func() (*paper.Document, error) { return pdf.ComposePoster(event, address, pdf.Options{}) })
}

func announce(h *host.Host, r Receipt) {
	if r.Path != "" {
		h.AnnounceSaved(r.Path, r.Warnings)
	} else {
		h.Frame.Announce(h.Text(r.Text()), h.Texts(r.Warnings))
	}
}

func folderOf(h *host.Host) string { return h.Beside(" PDF") }

// Folder returns the folder for an event's documents, which it makes if need be.
func Folder(h *host.Host) string {
	if os.MkdirAll(folderOf(h), 0o777) != nil {
		return os.TempDir()
	}
	return folderOf(h)
}

// Path returns the place of a PDF among an event's documents.
func Path(h *host.Host, name string) string {
	return filepath.Join(Folder(h), host.FileName(name)+".pdf")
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
	return name
}
