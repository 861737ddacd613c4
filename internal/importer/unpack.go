package importer

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"strings"

	"arbitro/internal/msg"
)

// maxElements limits a workbook's styles and shared texts. Its sheets are read a row at a time, but
// excelize loads the rest whole, at some 400 bytes for an element that may take five in the file.
const maxElements = 400_000

// checkUnpacked refuses a workbook that would take far more memory than any list needs.
func checkUnpacked(source Source) error {
	archive, err := zip.NewReader(bytes.NewReader(source.Data), int64(len(source.Data)))
	if err != nil {
		return unreadable(source)
	}
	// Package zip refuses to unpack more than a part declares.
	left := uint64(maxSize)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return tooLarge(source.Name)
		}
		left -= part.UncompressedSize64
	}
	var elements elementCount
	for _, part := range archive.File {
		if name := strings.ToLower(part.Name); path.Dir(name) != "xl/worksheets" && path.Dir(name) != "xl/media" {
			content, err := part.Open()
			if err == nil {
				_, err = io.Copy(&elements, content)
			}
			if err != nil {
				return unreadable(source)
			}
		}
	}
	if elements > maxElements {
		return msg.Invalid(msg.Key("read.too_intricate").Str("Name", source.Name).Int("Limit", maxElements))
	}
	return nil
}

// elementCount counts, nearly enough, the elements of the XML that is written to it.
type elementCount int

func (n *elementCount) Write(xml []byte) (int, error) {
	*n += elementCount(bytes.Count(xml, []byte("<")) - bytes.Count(xml, []byte("</")))
	return len(xml), nil
}
