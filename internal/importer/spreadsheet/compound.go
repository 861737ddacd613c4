package spreadsheet

import (
	"encoding/binary"
	"strings"
)

// compoundSignature begins a compound file: the small file system in which an .xls workbook is a stream.
const compoundSignature = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

var little = binary.LittleEndian

// sectors is some bytes in pieces of one size, with a table that gives the piece after each.
type sectors struct {
	data, next []byte
	size       int
}

// lastSector is the highest number of a sector. Those above it mark the end of a chain, or a free place.
const lastSector = 0xfffffffa

// at returns a sector. A file's last may be cut short.
func (s sectors) at(number uint32) ([]byte, error) {
	start := int64(number) * int64(s.size)
	if start >= int64(len(s.data)) {
		return nil, errDamaged
	}
	return s.data[start:min(int(start)+s.size, len(s.data))], nil
}

// chain joins the sectors that follow from one. It cannot be longer than all of them, unless it loops.
func (s sectors) chain(number uint32) ([]byte, error) {
	var joined []byte
	for number <= lastSector {
		sector, err := s.at(number)
		if err != nil || len(joined)+len(sector) > len(s.data) || int64(number) >= int64(len(s.next)/4) {
			return nil, errDamaged
		}
		joined = append(joined, sector...)
		number = little.Uint32(s.next[4*number:])
	}
	return joined, nil
}

// readTable finds the table's own sectors. The header lists the first of them, and further lists each
// end with the place of the next.
func (s *sectors) readTable(header []byte) error {
	list, further := header[0x4c:], little.Uint32(header[0x44:])
	for needed := 4 * len(s.data) / s.size; len(s.next) < needed; list = list[4:] {
		if len(list) == 0 && further <= lastSector {
			sector, err := s.at(further)
			if err != nil || len(sector) < s.size {
				return errDamaged
			}
			list, further = sector[:s.size-4], little.Uint32(sector[s.size-4:])
		}
		if len(list) == 0 || little.Uint32(list) > lastSector {
			break
		}
		sector, err := s.at(little.Uint32(list))
		if err != nil {
			return err
		}
		s.next = append(s.next, sector...)
	}
	return nil
}

// directory lists a compound file's streams and folders. The first entry is its root.
type directory []byte

const entrySize = 128

// find returns one of the root's own streams, and not a namesake in a document that is embedded.
func (d directory) find(name string) (entry []byte) {
	const left, right, child, isStream = 0x44, 0x48, 0x4c, 2
	count := len(d) / entrySize
	waiting := []uint32{little.Uint32(d[child:])}
	for steps := 2*count + 1; steps > 0 && len(waiting) > 0; steps-- {
		number := waiting[0]
		waiting = waiting[1:]
		if int64(number) >= int64(count) {
			continue
		}
		entry := d[int(number)*entrySize:][:entrySize]
		own, _, _ := strings.Cut(decodeUTF16(entry[:64]), "\x00")
		if entry[0x42] == isStream && strings.EqualFold(own, name) {
			return entry
		}
		waiting = append(waiting, little.Uint32(entry[left:]), little.Uint32(entry[right:]))
	}
	return nil
}

// streamOf returns a stream of a compound file.
func streamOf(file []byte, name string) ([]byte, error) {
	const headerSize, start, length, smallSector, smallBelow = 512, 0x74, 0x78, 64, 4096
	if len(file) < headerSize {
		return nil, errDamaged
	}
	shift := little.Uint16(file[0x1e:])
	if (shift != 9 && shift != 12) || len(file) < 1<<shift {
		return nil, errDamaged
	}
	s := sectors{data: file[1<<shift:], size: 1 << shift}
	if err := s.readTable(file[:headerSize]); err != nil {
		return nil, err
	}
	entries, err := s.chain(little.Uint32(file[0x30:]))
	if err != nil || len(entries) < entrySize {
		return nil, errDamaged
	}
	entry := directory(entries).find(name)
	if entry == nil {
		return nil, errDamaged
	}
	size := little.Uint32(entry[length:])
	if size < smallBelow { // such streams share the root's, in small sectors
		shared, err := s.chain(little.Uint32(entries[start:]))
		table, tableErr := s.chain(little.Uint32(file[0x3c:]))
		if err != nil || tableErr != nil {
			return nil, errDamaged
		}
		s = sectors{shared, table, smallSector}
	}
	stream, err := s.chain(little.Uint32(entry[start:]))
	if err != nil || int64(len(stream)) < int64(size) {
		return nil, errDamaged
	}
	return stream[:size], nil
}
