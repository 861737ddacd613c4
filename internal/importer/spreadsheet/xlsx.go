package spreadsheet

import (
	"encoding/xml"
	"path"
	"strings"
)

// xlsxBook is a workbook of Excel 2007 or later.
type xlsxBook struct {
	archive
	numbers
	budget *budget // for what is read when it is opened
	sheets []Sheet
	texts  []string // shared between cells
}

func openXLSX(parts archive, budget *budget) ([]Sheet, error) {
	b := &xlsxBook{archive: parts, budget: budget}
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
	return b.sheets, err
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

func (b *xlsxBook) linksOf(part string) (links, error) {
	folder, file := path.Split(part)
	l := links{map[string]string{}, map[string]string{}}
	return l, b.scan(folder+"_rels/"+file+".rels", b.budget, visitor{open: func(e xml.StartElement) error {
		if e.Name.Local == "Relationship" {
			target := partName(folder, attribute(e, "Target"))
			l.byID[attribute(e, "Id")], l.byKind[path.Base(attribute(e, "Type"))] = target, target
		}
		return nil
	}})
}

func (b *xlsxBook) readSheetList(part string, l links) error {
	return b.scan(part, b.budget, visitor{open: func(e xml.StartElement) error {
		switch state := attribute(e, "state"); {
		case e.Name.Local == "workbookPr":
			b.from1904 = b.from1904 || isTrue(attribute(e, "date1904"))
		case e.Name.Local != "sheet", state != "" && state != "visible":
		case len(b.sheets) == mostSheets:
			return ErrTooIntricate
		default:
			cells := l.byID[attribute(e, "id")]
			b.sheets = append(b.sheets, Sheet{attribute(e, "name"), func(g *grid) error { return b.readSheet(cells, g) }})
		}
		return nil
	}})
}

func (b *xlsxBook) readTexts(part string) error {
	var text richText
	return b.scan(part, b.budget, visitor{
		open: func(e xml.StartElement) error { text.open(e.Name.Local); return nil },
		text: text.add,
		close: func(name string) error {
			text.close(name)
			if name == "si" {
				b.texts = append(b.texts, text.take())
			}
			return nil
		},
	})
}
