package printing

import (
	"log"
	"slices"

	"arbitro/gui/internal/host"
	"arbitro/internal/paper"
	"arbitro/internal/printer"
)

// deliver hands the pages on in the background, and reports what became of them.
func (p *preview) deliver(pages func() draft, hand func(*paper.Document) (Receipt, error), then func(Receipt, error)) {
	var receipt Receipt
	p.Background(p.working(), func() (err error) {
		d := pages()
		if d.err != nil {
			return d.err
		}
		receipt, err = hand(d.document)
		receipt.Warnings = slices.Concat(receipt.Warnings, d.document.Warnings)
		if err == nil && d.note != nil {
			d.note()
		}
		return err
	}, func(err error) {
		switch {
		case err != nil:
		case p.job.Done != nil:
			p.job.Done(receipt)
		case len(receipt.Warnings) > 0:
			p.Tell(p.Text(p.job.Name), p.Texts(receipt.Warnings)...)
		}
		then(receipt, err)
	})
}

// send prints the pages, and offers the viewer if the printer will not have them.
func (p *preview) send(pages func() draft, job printer.Job) {
	service := p.System.Printers
	p.deliver(pages, func(document *paper.Document) (Receipt, error) {
		job.Document = document
		warnings, err := service.Print(p.Context(), job)
		return Receipt{Sent: job.Sent(), Warnings: warnings}, err
	}, func(_ Receipt, err error) {
		if err == nil {
			return
		}
		log.Printf("printing on %s: %v", job.Printer, err)
		p.Open(&host.Dialog{
			Title: p.Key("printing.failed"), Body: host.Paragraphs([]string{p.Error(err)}),
			Actions: []host.Action{{Label: p.Key("printing.use_viewer"), Run: func() error {
				p.view(pages)
				return nil
			}}},
		})
	})
}

// view opens the pages in the system's viewer. The file stays, so it can be printed again without the program.
func (p *preview) view(pages func() draft) { p.save(pages, p.job.Path, p.Launch) }

func (p *preview) save(pages func() draft, path string, then func(path string)) {
	p.deliver(pages, func(document *paper.Document) (Receipt, error) {
		saved, err := document.SaveNear(path)
		return Receipt{Path: saved}, err
	}, func(receipt Receipt, err error) {
		p.Fail(err)
		if err == nil {
			then(receipt.Path)
		}
	})
}
