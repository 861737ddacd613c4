package xlsx

import (
	"bufio"
	"encoding/xml"
	"errors"
	"io"
)

// visitor is told what a part holds, in order. Only open must be set.
type visitor struct {
	open  func(xml.StartElement) error
	text  func([]byte)
	close func(name string) error
}

// scan walks through a part, if the workbook has it, and charges the budget.
func (b *Book) scan(part string, v visitor) error {
	file := b.parts[part]
	if file == nil {
		return nil
	}
	if file.UncompressedSize64 > MaxUnpacked { // package zip unpacks no more than a part declares
		return ErrTooLarge
	}
	content, err := file.Open()
	if err != nil {
		return ErrDamaged
	}
	defer func() { _ = content.Close() }() // it was only read
	input := &meter{Reader: bufio.NewReader(content), book: b}
	decoder := xml.NewDecoder(input)
	for depth := 0; ; {
		input.sinceToken = 0
		token, err := decoder.RawToken()
		switch {
		case errors.Is(err, io.EOF) && depth == 0:
			return nil
		case errors.Is(err, ErrTooLarge), errors.Is(err, ErrTooIntricate):
			return err
		case err != nil:
			return ErrDamaged
		}
		if err := b.visit(token, v, &depth); err != nil {
			return err
		}
	}
}

func (b *Book) visit(token xml.Token, v visitor, depth *int) error {
	if err := b.spend(1); err != nil {
		return err
	}
	switch t := token.(type) {
	case xml.StartElement:
		*depth++
		b.elementsLeft -= len(t.Attr)
		return v.open(t)
	case xml.EndElement:
		if *depth--; v.close != nil {
			return v.close(t.Name.Local)
		}
	case xml.CharData:
		if v.text != nil {
			v.text(t)
		}
	}
	return nil
}

func (b *Book) spend(elements int) error {
	if b.elementsLeft -= elements; b.elementsLeft < 0 {
		return ErrTooIntricate
	}
	return nil
}

// meter counts the bytes that a decoder takes. It also bounds each token, which is held whole.
type meter struct {
	*bufio.Reader
	book       *Book
	sinceToken int
}

func (m *meter) ReadByte() (byte, error) {
	const longestToken = 1 << 20
	m.book.bytesLeft--
	m.sinceToken++
	switch {
	case m.book.bytesLeft < 0:
		return 0, ErrTooLarge
	case m.sinceToken > longestToken:
		return 0, ErrTooIntricate
	}
	return m.Reader.ReadByte()
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func isTrue(value string) bool { return value == "1" || value == "true" }
