package importer

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"arbitro/internal/listfile"
)

func isJSON(text string) bool {
	rest := strings.TrimLeft(text, "[{ \t\n")
	return strings.ContainsAny(text[:len(text)-len(rest)], "[{") && (rest == "" || strings.ContainsAny(rest[:1], `"]}`))
}

// readJSON reads back an export: the objects of the first array, whose keys are the headings. Each
// object counts as a line.
func (s *sheet) readJSON(source Source, text string) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	for token := json.Token(nil); token != json.Delim('['); {
		var err error
		if token, err = decoder.Token(); err != nil {
			return unreadable(source)
		}
	}
	s.rows = []Row{{}}
	columns := map[string]int{}
	for line := 1; decoder.More(); line++ {
		var object map[string]json.RawMessage
		if err := decoder.Decode(&object); err != nil || len(object) > maxColumns {
			return unreadable(source)
		}
		cells := make([]string, len(columns))
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if _, known := columns[key]; !known {
				columns[key], cells = len(columns), append(cells, "")
				s.rows[0].Cells = append(s.rows[0].Cells, key)
			}
			var text string
			if json.Unmarshal(object[key], &text) != nil {
				text = string(object[key]) // a number, true or false
			}
			cells[columns[key]] = listfile.Guard(text) // which add takes off again
		}
		if err := s.add(line, cells); err != nil {
			return err
		}
	}
	if _, err := decoder.Token(); err != nil { // the file is cut short
		return unreadable(source)
	}
	return nil
}
