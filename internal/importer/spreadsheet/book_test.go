package spreadsheet

import (
	"bytes"
	"errors"
	"io"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func wantCells(t *testing.T, file []byte, want ...[]string) {
	t.Helper()
	rows, err := readAll(file)
	check(t, err)
	var got [][]string
	for _, row := range rows {
		got = append(got, row.Cells)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestODSRepeatsSpacesAndLines(t *testing.T) {
	wantCells(t, odsWithRows(t, `<table-row number-rows-repeated="2"><table-cell><p>a<s c="2"/>b<tab/></p><p>c<line-break/>d</p></table-cell>`+
		`<covered-table-cell><p>hidden</p></covered-table-cell><table-cell value-type="time" time-value="PT27H01M00S"/>`+
		`<table-cell number-columns-repeated="16000"/></table-row><table-row number-rows-repeated="1048000"><table-cell/></table-row>`),
		[]string{"a  b\t\nc\nd", "", "27:01:00"}, []string{"a  b\t\nc\nd", "", "27:01:00"})
}

func TestXLSTextsGoOnAcrossRecordsInEitherWidth(t *testing.T) {
	texts := slices.Concat(
		record(recordTexts, []uint32{2, 2}, uint16(9), byte(8), uint16(1), []byte("Niccol\xf2")),
		record(recordContinue, byte(1), wide(" Ω"), uint16(0)), // and half of its run of formatting
		record(recordContinue, uint16(0), uint16(2), byte(1), wide("😀")[:1]),
		record(recordContinue, byte(1), wide("😀")[1:]))
	wantCells(t, xlsWith(texts, slices.Concat(
		record(recordSharedText, []uint16{1, 0, 0}, uint32(1)), record(recordSharedText, []uint16{0, 1, 0}, uint32(0)),
		record(recordBegin), record(recordNumber, []uint16{0, 0, 0}, 99.0), record(recordEnd), // a chart's
		record(recordShorts, []uint16{2, 0, 0}, int32(-5<<2|2), uint16(0), int32(1250<<2|3), uint16(0), uint32(math.Float64bits(0.5)>>32), uint16(2)),
	)), []string{"", "Niccolò Ω"}, []string{"😀"}, []string{"-5", "12.5", "0.5"})
}

// excess is a file that must be refused.
type excess struct {
	name   string
	file   []byte
	reason error
}

func excesses(tb testing.TB) []excess {
	tb.Helper()
	const cell = `<table-cell value-type="float" value="1"/>`
	var farCells, shorts []byte
	for row := range uint16(12_000) {
		farCells = append(farCells, record(recordNumber, []uint16{row, 999, 0}, 1.5)...)
		shorts = append(shorts, record(recordShorts, row, uint16(0), bytes.Repeat(packed(uint16(0), int32(1234<<2|3)), 250), uint16(0))...)
	}
	looped := xlsWith(nil, nil)
	little.PutUint32(looped[2*4096:], 0)
	return []excess{
		{"ods rows", odsWithRows(tb, `<table-row number-rows-repeated="99999999999">`+cell+`</table-row>`), ErrTooIntricate},
		{"ods columns", odsWithRows(tb, `<table-row><table-cell number-columns-repeated="1001"><p>a</p></table-cell></table-row>`), ErrTooWide},
		{"ods spaces", odsWithRows(tb, `<table-row><table-cell><p><s c="2000000000"/></p></table-cell></table-row>`), ErrTooLarge},
		{"ods bytes", odsWithRows(tb, strings.Repeat(" ", MaxUnpacked)), ErrTooLarge},
		{"ods cells", odsWithRows(tb, strings.Repeat(`<table-row><table-cell number-columns-repeated="1000"><p>a</p></table-cell></table-row>`, 4000)), ErrTooIntricate},
		{"a text document", odsOf(tb, `<text><table><table-row>`+cell+`</table-row></table></text>`), errDamaged},
		{"xls far cells", xlsWith(nil, farCells), ErrTooIntricate},
		{"xls cells", xlsWith(nil, shorts), ErrTooIntricate},
		{"xls texts", xlsWith(slices.Concat(record(recordTexts, []int32{-1, -1}), bytes.Repeat(record(recordContinue, make([]byte, 8190)), 600)), nil), ErrTooIntricate},
		{"xls password", xlsWith(record(recordPassword), nil), errDamaged},
		{"xls loop", looped, errDamaged},
	}
}

func TestAnExcessIsRefusedInLittleMemory(t *testing.T) {
	const bound = 300 << 20
	for _, c := range excesses(t) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := readAll(c.file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, c.reason) || used > bound {
			t.Errorf("%s: got %v in %d MB, want %v", c.name, err, used>>20, c.reason)
		}
	}
}

func BenchmarkRefuseWorkbook(b *testing.B) {
	slowest := excess{"ods elements", odsWithRows(b, strings.Repeat(`<a b=""/>`, maxElements/2)), ErrTooIntricate}
	for _, c := range append(excesses(b), slowest) {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := readAll(c.file); !errors.Is(err, c.reason) {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAWorkbookCutShortIsNeverReadInPart(t *testing.T) {
	for _, file := range slices.Concat(savedByLibreOffice(t, ".xls"), savedByLibreOffice(t, ".ods")) {
		whole, err := readAll(file)
		check(t, err)
		for length := 0; length < len(file); length += 97 {
			if rows, err := readAll(file[:length]); err == nil && !reflect.DeepEqual(rows, whole) {
				t.Fatalf("%d bytes of %d gave %v", length, len(file), rows)
			}
		}
	}
}

// FuzzODS changes the content before it is packed, since a changed archive fails its checksum.
func FuzzODS(f *testing.F) {
	for _, file := range savedByLibreOffice(f, ".ods") {
		parts, err := unzip(file)
		check(f, err)
		part, err := parts[odsContent].Open()
		check(f, err)
		content, err := io.ReadAll(part)
		check(f, errors.Join(err, part.Close()))
		f.Add(string(content))
	}
	f.Add(`<table><table-row number-rows-repeated="2"><table-cell number-rows-spanned="2"><p>a<s c="2"/></p></table-cell></table-row></table>`)
	f.Fuzz(func(t *testing.T, content string) { readsOrRefuses(t, odsOf(t, content)) })
}

// FuzzXLS takes its input both as a whole file and as the stream within one.
func FuzzXLS(f *testing.F) {
	for _, file := range savedByLibreOffice(f, ".xls") {
		stream, err := streamOf(file, "Workbook")
		check(f, err)
		f.Add(file)
		f.Add(stream)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		readsOrRefuses(t, data)
		readsOrRefuses(t, compoundOf(data))
	})
}
