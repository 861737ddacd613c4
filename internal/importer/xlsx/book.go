// Package xlsx reads the cells of a workbook, within a budget of what the file may unfold to.
//
// A general library loads styles whole and copies a shared text for each cell that uses it, so that a
// few kilobytes can ask for gigabytes. Here every byte, element and text is counted as it is met.
package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"path"
	"strings"
)

// The limits on a workbook.
const (
	MaxUnpacked = 20_000_000 // bytes, in the parts that are read
	MaxElements = 3_000_000  // tags, attributes and texts in those parts
	MaxColumns  = 1000
)

// The reasons for which a workbook is refused.
var (
	ErrDamaged      = errors.New("not a whole workbook")
	ErrTooLarge     = errors.New("unpacks to too many bytes")
	ErrTooIntricate = errors.New("has too many elements")
	ErrTooWide      = errors.New("has too many columns")
)

// Book is an open workbook. All that is read from it comes out of one budget.
type Book struct {
	Sheets []Sheet // those that are not hidden

	parts    map[string]*zip.File // by their names in small letters
	texts    []string             // shared between cells
	styles   []numberKind
	from1904 bool // dates count from that year, and not from 1900

	bytesLeft, elementsLeft int
}

// Sheet is one of a workbook's sheets.
type Sheet struct {
	Name string
	part string
}

// Open reads a workbook's list of sheets, and what their cells refer to.
func Open(data []byte) (*Book, error) {
	const mostParts = 20_000
	if bytes.Count(data, []byte("PK\x01\x02")) > mostParts { // each begins an entry of the archive's index
		return nil, ErrTooIntricate
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrDamaged
	}
	b := &Book{parts: map[string]*zip.File{}, bytesLeft: MaxUnpacked, elementsLeft: MaxElements}
	for _, file := range archive.File {
		b.parts[partName("", file.Name)] = file
	}
	top, err := b.linksOf("")
	if err != nil {
		return nil, err
	}
	main := top.partOfKind("officeDocument", "xl/workbook.xml")
	links, err := b.linksOf(main)
	if err == nil {
		err = b.readSheetList(main, links)
	}
	if err == nil {
		err = b.readTexts(links.partOfKind("sharedStrings", "xl/sharedstrings.xml"))
	}
	if err == nil {
		err = b.readStyles(links.partOfKind("styles", "xl/styles.xml"))
	}
	return b, err
}

// partName resolves the target of a link from a folder.
func partName(folder, target string) string {
	target = strings.ToLower(strings.ReplaceAll(target, `\`, "/"))
	if strings.HasPrefix(target, "/") {
		folder = ""
	}
	return strings.TrimPrefix(path.Join(folder, target), "/")
}

// links holds the parts that a part refers to.
type links struct{ byID, byKind map[string]string }

func (l links) partOfKind(kind, usual string) string {
	if part, linked := l.byKind[kind]; linked {
		return part
	}
	return usual
}

func (b *Book) linksOf(part string) (links, error) {
	folder, file := path.Split(part)
	l := links{map[string]string{}, map[string]string{}}
	return l, b.scan(folder+"_rels/"+file+".rels", visitor{open: func(e xml.StartElement) error {
		if e.Name.Local == "Relationship" {
			target := partName(folder, attribute(e, "Target"))
			l.byID[attribute(e, "Id")], l.byKind[path.Base(attribute(e, "Type"))] = target, target
		}
		return nil
	}})
}

func (b *Book) readSheetList(part string, l links) error {
	const mostSheets = 1000
	err := b.scan(part, visitor{open: func(e xml.StartElement) error {
		switch state := attribute(e, "state"); {
		case e.Name.Local == "workbookPr":
			b.from1904 = b.from1904 || isTrue(attribute(e, "date1904"))
		case e.Name.Local != "sheet", state != "" && state != "visible":
		case len(b.Sheets) == mostSheets:
			return ErrTooIntricate
		default:
			b.Sheets = append(b.Sheets, Sheet{attribute(e, "name"), l.byID[attribute(e, "id")]})
		}
		return nil
	}})
	if err == nil && len(b.Sheets) == 0 {
		return ErrDamaged
	}
	return err
}

func (b *Book) readTexts(part string) error {
	var text richText
	return b.scan(part, visitor{
		open: func(e xml.StartElement) error { text.open(e.Name.Local); return nil },
		text: text.add,
		close: func(name string) error {
			if text.close(name); name == "si" {
				b.texts = append(b.texts, text.take())
			}
			return nil
		},
	})
}
