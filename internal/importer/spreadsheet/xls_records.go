package spreadsheet

import (
	"math"
	"unicode/utf16"
)

// recordKind is the number that begins a record of an .xls workbook.
type recordKind uint16

const (
	recordFormula    recordKind = 0x006
	recordEnd        recordKind = 0x00a
	recordDateMode   recordKind = 0x022
	recordPassword   recordKind = 0x02f
	recordContinue   recordKind = 0x03c
	recordSheet      recordKind = 0x085
	recordShorts     recordKind = 0x0bd // several short numbers in a row
	recordRichText   recordKind = 0x0d6
	recordStyle      recordKind = 0x0e0
	recordMerges     recordKind = 0x0e5
	recordTexts      recordKind = 0x0fc
	recordSharedText recordKind = 0x0fd
	recordNumber     recordKind = 0x203
	recordText       recordKind = 0x204
	recordTruth      recordKind = 0x205 // or an error
	recordResult     recordKind = 0x207 // the text that the formula before it gave
	recordRow        recordKind = 0x208
	recordShort      recordKind = 0x27e
	recordFormat     recordKind = 0x41e
	recordBegin      recordKind = 0x809
)

// records reads a stream's records and their fields. After a fault, every field reads as zero.
type records struct {
	*budget
	kind recordKind
	data []byte // what is left of this record
	rest []byte // of the stream, after it
	err  error
}

// next moves to another record, and reports whether all is well.
func (r *records) next() bool {
	const head = 4
	if r.err == nil && (len(r.rest) < head || len(r.rest) < head+int(little.Uint16(r.rest[2:]))) {
		r.err = errDamaged
	}
	if r.err != nil {
		return false
	}
	end := head + int(little.Uint16(r.rest[2:]))
	r.kind, r.data, r.rest = recordKind(little.Uint16(r.rest)), r.rest[head:end], r.rest[end:]
	r.fail(r.spend(1))
	return r.err == nil
}

// fail keeps the first fault.
func (r *records) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// carryOn moves into the record that continues a long one.
func (r *records) carryOn() {
	if r.next() && r.kind != recordContinue {
		r.err = errDamaged
	}
}

// take returns up to some bytes, but none from beyond the end of a record.
func (r *records) take(most int) []byte {
	taken := r.data[:min(most, len(r.data))]
	r.data = r.data[len(taken):]
	return taken
}

// field reads an unsigned number of some bytes.
func (r *records) field(size int) (n uint64) {
	for i := 0; i < size && r.err == nil; {
		if len(r.data) == 0 {
			r.carryOn()
			continue
		}
		n |= uint64(r.take(1)[0]) << (8 * i)
		i++
	}
	return n
}

func (r *records) word() int { return int(r.field(2)) }

func (r *records) skip(size uint64) {
	for r.err == nil {
		size -= uint64(len(r.take(int(min(size, math.MaxUint16)))))
		if size == 0 {
			return
		}
		r.carryOn()
	}
}

// text reads a text of some length. Where it goes on in another record, that says afresh whether its
// characters take one byte or two.
func (r *records) text(length int) string {
	const isWide, hasPhonetics, hasRuns, sizeOfRun = 1, 4, 8, 4
	flags, after := r.field(1), uint64(0)
	if flags&hasRuns != 0 {
		after += sizeOfRun * r.field(2)
	}
	if flags&hasPhonetics != 0 {
		after += r.field(4)
	}
	var units []uint16
	for r.err == nil {
		if flags&isWide != 0 {
			units = appendUTF16(units, r.take(2*(length-len(units))))
		} else {
			for _, b := range r.take(length - len(units)) {
				units = append(units, uint16(b))
			}
		}
		if len(units) == length {
			break
		}
		r.carryOn()
		flags = r.field(1)
	}
	r.skip(after)
	return string(utf16.Decode(units))
}

// short reads a number in four bytes: a whole one or the top of a float, perhaps in hundredths.
func (r *records) short() float64 {
	const inHundredths, isWhole = 1, 2
	bits := r.field(4)
	n := math.Float64frombits(bits &^ 3 << 32)
	if bits&isWhole != 0 {
		n = float64(int32(bits) >> 2)
	}
	if bits&inHundredths != 0 {
		n /= 100
	}
	return n
}

func appendUTF16(units []uint16, data []byte) []uint16 {
	for ; len(data) >= 2; data = data[2:] {
		units = append(units, little.Uint16(data))
	}
	return units
}

func decodeUTF16(data []byte) string { return string(utf16.Decode(appendUTF16(nil, data))) }
