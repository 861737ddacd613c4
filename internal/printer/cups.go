package printer

import (
	"context"
	"errors"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/OpenPrinting/goipp"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/plaintext"
)

const (
	listingTime  = 3 * time.Second
	printingTime = 2 * time.Minute
	pdfFormat    = "application/pdf"
)

// CUPS returns the service of a server, given as a socket's path or as a host and perhaps a port. A printer
// that speaks IPP and takes PDF will do as a server.
func CUPS(server string) Service { return cups{newIPP(server)} }

type cups struct{ ipp }

// queue is a printer as its server describes it.
type queue struct {
	Printer
	resource string // its path on the server
	stopped  bool
}

func (c cups) Printers(ctx context.Context) ([]Printer, error) {
	queues, err := c.queues(ctx)
	return printersOf(queues), err
}

func printersOf(queues []queue) []Printer {
	printers := make([]Printer, len(queues))
	for i, q := range queues {
		printers[i] = q.Printer
	}
	return printers
}

func (c cups) queues(ctx context.Context) ([]queue, error) {
	ctx, cancel := context.WithTimeout(ctx, listingTime)
	defer cancel()
	wanted := goipp.MakeAttr("requested-attributes", goipp.TagKeyword, goipp.String("printer-name"),
		goipp.String("printer-type"), goipp.String("printer-state"), goipp.String("printer-uri-supported"))
	answer, err := c.ask(ctx, "/", c.request(goipp.OpCupsGetPrinters, "", wanted), nil)
	refusal, refused := errors.AsType[*refusal](err)
	switch {
	case refused && refusal.status == goipp.StatusErrorNotFound: // CUPS's word for an empty list
		return nil, nil
	case refused: // it is no CUPS, but may be a printer
		const itself = "/ipp/print"
		answer, err = c.ask(ctx, itself, c.request(goipp.OpGetPrinterAttributes, itself, wanted), nil)
	}
	if err != nil {
		return nil, msg.Storage(msg.Key("printer.no_service").Str("Cause", err.Error()), err)
	}
	var queues []queue
	for _, group := range answer.AttrGroups() {
		if group.Tag == goipp.TagPrinterGroup {
			queues = append(queues, queueOf(group.Attrs))
		}
	}
	return queues, nil
}

func queueOf(attributes goipp.Attributes) queue {
	const defaultBit, stoppedState = 0x20000, 5
	kind, _ := valueOf(attributes, "printer-type").(goipp.Integer)
	state, _ := valueOf(attributes, "printer-state").(goipp.Integer)
	q := queue{Printer: Printer{Name: valueOf(attributes, "printer-name").String(), Default: kind&defaultBit != 0}, stopped: state == stoppedState}
	// Only the path is taken, so that a job never goes to any host but the server.
	q.resource = path.Join("/printers", q.Name)
	if uri, err := url.Parse(valueOf(attributes, "printer-uri-supported").String()); err == nil && strings.HasPrefix(uri.Path, "/") {
		q.resource = uri.Path
	}
	return q
}

func (c cups) Print(ctx context.Context, job Job) (warnings []msg.Text, err error) {
	if err := CheckCopies(job.Copies); err != nil {
		return nil, err
	}
	queues, err := c.queues(ctx)
	if err != nil {
		return nil, err
	}
	found := slices.IndexFunc(queues, func(q queue) bool { return q.Name == job.Printer })
	if found < 0 {
		return nil, job.unknown(printersOf(queues))
	}
	file, err := job.Document.PDF()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, printingTime)
	defer cancel()
	q := queues[found]
	if _, err := c.ask(ctx, q.resource, c.printRequest(q, job), file); err != nil {
		return nil, job.refused(err)
	}
	if q.stopped {
		warnings = append(warnings, msg.Key("printer.stopped").Str("Printer", q.Name))
	}
	return warnings, nil
}

func (c cups) printRequest(q queue, job Job) *goipp.Message {
	const longestName = 255 // bytes
	title := plaintext.Start(job.Document.Title, func(start string) bool { return len(start) <= longestName })
	request := c.request(goipp.OpPrintJob, q.resource,
		goipp.MakeAttribute("job-name", goipp.TagName, goipp.String(title)),
		goipp.MakeAttribute("document-format", goipp.TagMimeType, goipp.String(pdfFormat)))
	request.Job = goipp.Attributes{
		goipp.MakeAttribute("copies", goipp.TagInteger, goipp.Integer(job.Copies)),
		goipp.MakeAttribute("multiple-document-handling", goipp.TagKeyword, goipp.String("separate-documents-collated-copies")),
		// Sheets go on a wall or are cut in half, so their backs must stay empty.
		goipp.MakeAttribute("sides", goipp.TagKeyword, goipp.String("one-sided")),
		goipp.MakeAttribute("media", goipp.TagKeyword, mediaOf(job.Document.Size())),
	}
	return request
}

func mediaOf(page paper.Box) goipp.String {
	if isLetter(page) {
		return "na_letter_8.5x11in"
	}
	return "iso_a4_210x297mm"
}
