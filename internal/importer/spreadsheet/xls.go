package spreadsheet

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// xlsBook is a workbook of Excel 97 to 2003. Those of earlier versions have another stream, and are refused.
type xlsBook struct {
	numbers
	stream []byte
	texts  []string // shared between cells
}

// costOfValue is what a text or a cell takes from the budget. It may be a few bytes in the file.
const costOfValue = 3

func openXLS(file []byte, b *budget) ([]Sheet, error) {
	const version97 = 0x600
	stream, err := streamOf(file, "Workbook")
	if err != nil {
		return nil, err
	}
	book, r := &xlsBook{stream: stream}, &records{budget: b, rest: stream}
	if !r.next() || r.kind != recordBegin || r.word() != version97 {
		return nil, errDamaged
	}
	var sheets []Sheet
	own, formats := map[int]numberKind{}, 0
	for r.next() && r.kind != recordEnd {
		switch r.kind {
		case recordPassword:
			return nil, errDamaged
		case recordDateMode:
			book.from1904 = r.word() == 1
		case recordFormat:
			id := r.word()
			own[id] = kindOfFormat(r.text(r.word()))
			formats++
		case recordStyle:
			r.skip(2) // its font
			book.addStyle(r.word(), own)
		case recordTexts:
			book.readTexts(r)
		case recordSheet:
			start, hidden, isChart := r.field(4), r.field(1)&3 != 0, r.field(1) != 0
			if name := r.text(int(r.field(1))); !hidden && !isChart {
				sheets = append(sheets, Sheet{name, func(g *grid) error { return book.readSheet(start, g) }})
			}
		default:
		}
		if len(sheets) > mostSheets || formats > mostFormats {
			return nil, ErrTooIntricate
		}
	}
	return sheets, r.err
}

func (b *xlsBook) readTexts(r *records) {
	r.skip(4) // how many cells use them
	for count := r.field(4); count > 0 && r.err == nil; count-- {
		b.texts = append(b.texts, r.text(r.word()))
		r.fail(r.spend(costOfValue))
	}
}

// xlsSheet gathers a sheet's cells, which may come in any order.
type xlsSheet struct {
	*xlsBook
	*records
	rows   map[int]*Row // by their numbers
	cells  int
	merges []merge
}

func (b *xlsBook) readSheet(start uint64, g *grid) error {
	s := &xlsSheet{xlsBook: b, rows: map[int]*Row{}}
	s.records = &records{budget: g.budget, rest: b.stream[min(start, uint64(len(b.stream))):]}
	if !s.next() || s.kind != recordBegin {
		return cmp.Or(s.err, errDamaged)
	}
	for depth := 1; depth > 0 && s.cells <= g.cellsLeft && s.next(); {
		switch {
		case s.kind == recordBegin: // a chart on the sheet, which has cells of its own
			depth++
		case s.kind == recordEnd:
			depth--
		case depth == 1:
			s.readRecord()
		}
	}
	for _, number := range slices.Sorted(maps.Keys(s.rows)) {
		if row := s.rows[number]; len(row.Cells) > 0 && s.err == nil {
			s.fail(g.add(*row))
		}
	}
	if s.err != nil {
		return s.err
	}
	return g.fill(s.merges...)
}

func (s *xlsSheet) readRecord() {
	const isHidden, sizeOfShort = 0x20, 6
	switch s.kind {
	case recordRow:
		row := s.row()
		s.skip(10) // its extent and height
		row.Hidden = s.word()&isHidden != 0
	case recordMerges:
		for count := s.word(); count > 0 && s.err == nil; count-- {
			top, bottom, column, _ := s.word(), s.word(), s.word(), s.word()
			s.merges = append(s.merges, merge{column + 1, top + 1, bottom + 1})
			s.fail(s.spend(costOfValue))
		}
	case recordShorts:
		row := s.row()
		for column := s.word() + 1; len(s.data) > sizeOfShort && s.err == nil; column++ {
			style := s.word()
			s.set(row, column, s.number(s.short(), style))
		}
	case recordSharedText, recordText, recordRichText, recordNumber, recordShort, recordTruth, recordFormula:
		row, column, style := s.row(), s.word()+1, s.word()
		s.set(row, column, s.value(style))
	default:
	}
}

// row reads a row's number, and returns that row.
func (s *xlsSheet) row() *Row {
	number := s.word() + 1
	if s.rows[number] == nil {
		s.rows[number] = &Row{Number: number}
	}
	return s.rows[number]
}

func (s *xlsSheet) set(row *Row, column int, value string) {
	if value != "" && s.err == nil {
		s.cells++
		s.fail(cmp.Or(s.put(row, column, value), s.spend(costOfValue)))
	}
}

func (s *xlsSheet) value(style int) string {
	switch s.kind {
	case recordSharedText:
		if index := s.field(4); index < uint64(len(s.texts)) {
			return s.texts[index]
		}
		s.fail(errDamaged)
		return ""
	case recordNumber:
		return s.number(math.Float64frombits(s.field(8)), style)
	case recordShort:
		return s.number(s.short(), style)
	case recordTruth:
		return truthOrError(byte(s.field(1)), s.field(1) != 0)
	case recordFormula:
		return s.result(style)
	default:
		return s.text(s.word())
	}
}

// result reads what a formula gave when the workbook was saved.
func (s *xlsSheet) result(style int) string {
	const notNumber, isText, isTruth, isError = 0xffff, 0, 1, 2
	bits := s.field(8)
	switch kind := byte(bits); {
	case bits>>48 != notNumber:
		return s.number(math.Float64frombits(bits), style)
	case kind == isTruth, kind == isError:
		return truthOrError(byte(bits>>16), kind == isError)
	case kind != isText:
		return ""
	}
	const sharedFormula, arrayFormula, tableFormula = 0x4bc, 0x221, 0x236
	for s.next() && s.kind != recordResult {
		if !slices.Contains([]recordKind{sharedFormula, arrayFormula, tableFormula, recordContinue}, s.kind) {
			s.fail(errDamaged)
		}
	}
	return s.text(s.word())
}

var errorNames = map[byte]string{0x00: "#NULL!", 0x07: "#DIV/0!", 0x0f: "#VALUE!", 0x17: "#REF!", 0x1d: "#NAME?", 0x24: "#NUM!"}

func truthOrError(code byte, isError bool) string {
	if isError {
		return cmp.Or(errorNames[code], "#N/A")
	}
	return truth(code != 0)
}
