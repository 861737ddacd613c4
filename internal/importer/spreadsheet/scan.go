package spreadsheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"
)

// archive holds the parts of a zipped workbook, by their names in small letters.
type archive map[string]*zip.File

func unzip(data []byte) (archive, error) {
	const mostParts = 20_000
	if bytes.Count(data, []byte("PK\x01\x02")) > mostParts { // each begins an entry of the archive's index
		return nil, ErrTooIntricate
	}
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	parts := archive{}
	for _, file := range zipped.File {
		parts[partName("", file.Name)] = file
	}
	return parts, nil
}

// visitor is told what a part holds, in order. Only open must be set.
type visitor struct {
	open  func(xml.StartElement) error
	text  func([]byte)
	close func(name string) error
}

// scan walks through a part, if the workbook has it, and charges the budget.
func (a archive) scan(part string, b *budget, v visitor) error {
	file := a[part]
	if file == nil {
		return nil
	}
	if file.UncompressedSize64 > MaxUnpacked { // package zip unpacks no more than a part declares
		return ErrTooLarge
	}
	content, err := file.Open()
	if err != nil {
		return errDamaged
	}
	defer func() { _ = content.Close() }() // it was only read
	input := &meter{Reader: bufio.NewReader(content), budget: b}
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
			return errDamaged
		}
		if err := b.visit(token, v, &depth); err != nil {
			return err
		}
	}
}

func (b *budget) visit(token xml.Token, v visitor, depth *int) error {
	if err := b.spend(1); err != nil {
		return err
	}
	switch t := token.(type) {
	case xml.StartElement:
		*depth++
		b.elementsLeft -= len(t.Attr)
		return v.open(t)
	case xml.EndElement:
		*depth--
		if v.close != nil {
			return v.close(t.Name.Local)
		}
	case xml.CharData:
		if v.text != nil {
			v.text(t)
		}
	}
	return nil
}

// meter counts the bytes that a decoder takes. It also bounds each token, which is held whole.
type meter struct {
	*bufio.Reader
	*budget
	sinceToken int
}

func (m *meter) ReadByte() (byte, error) {
	const longestToken = 1 << 20
	m.bytesLeft--
	m.sinceToken++
	switch {
	case m.bytesLeft < 0:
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

func wholeOr(text string, otherwise int) int {
	if text == "" {
		return otherwise
	}
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return otherwise
	}
	return n
}
