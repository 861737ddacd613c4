// Package printer sends a document to one of the system's printers: through CUPS on Unix, and through
// the printer's own driver on Windows.
package printer

import (
	"context"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
)

// mostCopies keeps a slip of the hand from emptying the tray.
const mostCopies = 99

// Printer is one that the system knows.
type Printer struct {
	Name    string
	Default bool
}

// Job is some copies of a document, on one side of the paper.
type Job struct {
	Printer  string
	Document *paper.Document
	Copies   int
}

// Service is a system's way of printing.
type Service interface {
	// Printers lists the printers, which may be none.
	Printers(ctx context.Context) ([]Printer, error)
	// Print returns once the system has taken the job. The warnings say why it may not come out yet.
	Print(ctx context.Context, job Job) (warnings []msg.Text, err error)
}

// CheckCopies returns nil for a number of copies that can be printed.
func CheckCopies(copies int) error {
	if copies < 1 || copies > mostCopies {
		return msg.Invalid(msg.Key("printer.copies").Int("Most", mostCopies))
	}
	return nil
}

// Sent says that the system has taken the job.
func (j Job) Sent() msg.Text {
	return msg.Key("printer.sent").Str("Printer", j.Printer).Count(j.Copies * j.Document.Pages())
}

func (j Job) refused(cause error) error {
	return msg.Storage(msg.Key("printer.refused").Str("Printer", j.Printer).Str("Cause", cause.Error()), cause)
}

func (j Job) unknown(among []Printer) error {
	if len(among) == 0 {
		return msg.NotFound(msg.Key("printer.none"))
	}
	names := make([]string, len(among))
	for i, p := range among {
		names[i] = p.Name
	}
	return msg.NotFound(msg.Key("printer.unknown").Str("Printer", j.Printer).With("Choices", msg.AnyOf(names)))
}

// isLetter tells the two sizes of paper apart.
func isLetter(page paper.Box) bool {
	const widthOfA4 = 210
	return page.W > widthOfA4
}
