package spreadsheet

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"unicode/utf16"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// savedByLibreOffice returns some real workbooks of a kind.
func savedByLibreOffice(tb testing.TB, extension string) (files [][]byte) {
	tb.Helper()
	paths, _ := filepath.Glob("../testdata/libreoffice/it/s*" + extension)
	for _, path := range paths {
		file, err := os.ReadFile(path)
		check(tb, err)
		files = append(files, file)
	}
	if len(files) == 0 {
		tb.Fatal("there are no such files")
	}
	return files
}

// readAll reads every sheet as the importer would, and returns the last.
func readAll(file []byte) (rows []Row, err error) {
	book, err := Open(file)
	if err != nil {
		return nil, err
	}
	for _, sheet := range book.Sheets {
		book.Top(sheet, 300)
		rows, err = book.Rows(sheet)
		if err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// readsOrRefuses checks what must hold whatever a file has in it.
func readsOrRefuses(t *testing.T, file []byte) {
	t.Helper()
	rows, err := readAll(file)
	known := []error{nil, errDamaged, ErrTooLarge, ErrTooIntricate, ErrTooWide}
	if !slices.ContainsFunc(known, func(reason error) bool { return errors.Is(err, reason) }) {
		t.Errorf("no reason: %v", err)
	}
	above := 0
	for _, row := range rows {
		if row.Number <= above || len(row.Cells) == 0 || len(row.Cells) > MaxColumns {
			t.Errorf("row %d, after %d, has %d cells", row.Number, above, len(row.Cells))
		}
		above = row.Number
	}
}

func odsOf(tb testing.TB, content string) []byte {
	tb.Helper()
	var file bytes.Buffer
	zipped := zip.NewWriter(&file)
	part, err := zipped.Create(odsContent)
	check(tb, err)
	_, err = io.WriteString(part, content)
	check(tb, errors.Join(err, zipped.Close()))
	return file.Bytes()
}

func odsWithRows(tb testing.TB, rows string) []byte {
	tb.Helper()
	return odsOf(tb, `<spreadsheet><table name="List">`+rows+`</table></spreadsheet>`)
}

// packed writes numbers, and lists of them, as Excel does.
func packed(fields ...any) (data []byte) {
	for _, field := range fields {
		data, _ = binary.Append(data, little, field)
	}
	return data
}

func record(kind recordKind, fields ...any) []byte {
	data := packed(fields...)
	return packed(kind, uint16(len(data)), data)
}

func wide(text string) []uint16 { return utf16.Encode([]rune(text)) }

// xlsWith makes a workbook of one sheet, from the records that are shared and those of the sheet.
func xlsWith(shared, cells []byte) []byte {
	begin, end := record(recordBegin, uint16(0x600)), record(recordEnd)
	sheet := func(start int) []byte { return record(recordSheet, uint32(start), []byte{0, 0, 1, 0, 'S'}) }
	return compoundOf(slices.Concat(begin, sheet(len(begin)+len(sheet(0))+len(shared)+len(end)), shared, end, begin, cells, end))
}

// compoundOf makes a compound file with large sectors: the header, the directory, the table and a workbook's stream.
func compoundOf(stream []byte) []byte {
	const size, end = 4096, uint32(0xfffffffe)
	sectorsOf := func(data []byte) []byte { return append(data, make([]byte, size-len(data)%size)...) }
	stream = sectorsOf(slices.Clone(stream))
	tables := len(stream)/size/1000 + 1
	first, last := 1+tables, tables+len(stream)/size

	header := sectorsOf([]byte(compoundSignature))
	copy(header[0x1e:], packed(uint16(12)))
	copy(header[0x44:], packed(end))
	for i := range tables {
		copy(header[0x4c+4*i:], packed(uint32(1+i), end))
	}
	entries := make([]byte, size)
	copy(entries[0x4c:], packed(uint32(1)))
	copy(entries[entrySize:], packed(wide("Workbook")))
	copy(entries[entrySize+0x42:], packed(uint16(2), end, end))
	copy(entries[entrySize+0x74:], packed(uint32(first), uint32(len(stream))))
	table := bytes.Repeat(packed(end), tables*size/4)
	for i := first; i < last; i++ {
		little.PutUint32(table[4*i:], uint32(i+1))
	}
	return slices.Concat(header, entries, table, stream)
}
