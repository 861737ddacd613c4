package paper

import (
	"bytes"
	"io"

	"arbitro/internal/msg"
)

// Document is a book that has been laid out. It never changes, so any goroutine may paint its pages.
type Document struct {
	Title    string
	Warnings []msg.Text // what could not be printed as asked

	recording
}

// Size returns the size of the paper.
func (d *Document) Size() Box { return d.size }

// Pages returns how many pages there are.
func (d *Document) Pages() int { return len(d.pages) }

// Only returns the document with some of its pages, which count from 1 and keep their printed numbers.
func (d *Document) Only(keep func(page int) bool) *Document {
	some := *d
	some.pages = nil
	for i, p := range d.pages {
		if keep(i + 1) {
			some.pages = append(some.pages, p)
		}
	}
	return &some
}

// WritePDF writes the document. The same pages always give the same bytes.
func (d *Document) WritePDF(w io.Writer) error {
	if err := d.writePDF(w); err != nil {
		return msg.Storage(msg.Key("paper.cannot_write").Str("Reason", err.Error()), err)
	}
	return nil
}

// PDF returns what WritePDF writes.
func (d *Document) PDF() ([]byte, error) {
	var file bytes.Buffer
	err := d.WritePDF(&file)
	return file.Bytes(), err
}
