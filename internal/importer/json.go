package importer

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
)

func isJSON(text string) bool {
	rest := strings.TrimLeft(text, "[{ \t\n")
	return strings.ContainsAny(text[:len(text)-len(rest)], "[{") && (rest == "" || strings.ContainsAny(rest[:1], `"]}`))
}

// The limits on JSON, which takes longer to read than other text.
const (
	largestObject = 100_000 // bytes
	mostValues    = 500_000
)

var errNoList = errors.New("not a list of objects")

// jsonReader reads back an export. Each object of its list is a line, whose keys are the headings.
type jsonReader struct {
	*sheet
	*json.Decoder
	columns map[string]int
	round   json.RawMessage // a round's pairings give it once, above the games
	listed  bool            // the list has been met
	line    int
	values  int
}

func (s *sheet) readJSON(source Source, text string) error {
	s.rows = []Row{{}}
	r := jsonReader{sheet: s, Decoder: json.NewDecoder(strings.NewReader(text)), columns: map[string]int{}}
	err := r.readValue("", 0)
	if msg.CodeOf(err) == msg.CodeInternal && (err != nil || !r.listed) {
		return unreadable(source)
	}
	if len(s.rows[0].filled()) == 0 { // no object had a key, and a row must have something in it
		s.rows = s.rows[1:]
	}
	return err
}

// readValue looks for lists in the value of a key.
func (r *jsonReader) readValue(key string, depth int) error {
	const deepest = 8
	token, err := r.Token()
	if err != nil || depth > deepest {
		return errNoList
	}
	if err := r.count(1); err != nil {
		return err
	}
	switch token {
	case json.Delim('['):
		err = r.readArray(key)
	case json.Delim('{'):
		for err == nil && r.More() {
			token, _ = r.Token() // the next one fails too
			key, _ := token.(string)
			err = r.readValue(key, depth+1)
		}
	default:
		if key == listfile.Round && depth == 1 {
			r.round, err = json.Marshal(token)
		}
		return err
	}
	if err == nil {
		_, err = r.Token() // unless the file is cut short
	}
	return err
}

func (r *jsonReader) count(values int) error {
	r.values += values
	if r.values > mostValues {
		return msg.Invalid(msg.Key("read.too_many_values").Int("Limit", mostValues))
	}
	return nil
}

// readArray takes the first list of objects, and the byes and the decisions that go with it.
func (r *jsonReader) readArray(key string) error {
	wanted := !r.listed || key == "byes" || key == "decisions"
	r.listed = r.listed || key != "byes"
	if key == "results" { // which may be empty, with only decisions below
		r.column(listfile.Seated(listfile.Player, rules.A))
		r.column(listfile.Seated(listfile.Player, rules.B))
	}
	for r.More() {
		var item json.RawMessage
		if err := r.Decode(&item); err != nil || len(item) > largestObject {
			return errNoList
		}
		err := r.count(1 + bytes.Count(item, []byte(`":`)))
		if err == nil && wanted {
			err = r.addItem(key, item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *jsonReader) addItem(list string, item json.RawMessage) error {
	object := map[string]json.RawMessage{}
	if list == "byes" {
		object[listfile.Seated(listfile.Player, rules.A)] = item
	} else if err := json.Unmarshal(item, &object); err != nil || object == nil {
		return errNoList
	}
	if r.round != nil && (list == "byes" || list == "games") {
		object[listfile.Round] = r.round
		flattenGame(object)
	}
	r.line++
	if r.line > r.limit.rows {
		return msg.Invalid(r.limit.exceeded)
	}
	var cells []string
	for _, key := range slices.Sorted(maps.Keys(object)) {
		text := string(object[key]) // a number, true or false
		if text[0] == '"' || text == "null" {
			text = ""
			_ = json.Unmarshal(object[key], &text) // it was read as part of the item
		}
		at := r.column(key)
		cells = append(cells, make([]string, max(0, at+1-len(cells)))...)
		cells[at] = listfile.Guard(text) // which add takes off again
	}
	if err := r.count(len(cells) / 10); err != nil { // empty cells are cheap, but not free
		return err
	}
	return r.add(r.line, cells)
}

func (r *jsonReader) column(heading string) int {
	if _, known := r.columns[heading]; !known {
		r.columns[heading] = len(r.columns)
		r.rows[0].Cells = append(r.rows[0].Cells, plaintext.Excerpt(heading))
	}
	return r.columns[heading]
}

// flattenGame turns a game of a round's pairings into a row of results.
func flattenGame(game map[string]json.RawMessage) {
	take := func(key string) (inner map[string]json.RawMessage) {
		_ = json.Unmarshal(game[key], &inner) // anything else has no keys
		delete(game, key)
		return inner
	}
	if game["a"] == nil {
		return
	}
	for _, s := range rules.Seats() {
		seat := take(string(s.Who()))
		for _, stem := range []string{listfile.Player, listfile.Faction} {
			if value := seat[stem]; value != nil {
				game[listfile.Seated(stem, s)] = value
			}
		}
	}
	delete(game, "notes")
	delete(game, "winner") // which follows from the result
	maps.Copy(game, take("result"))
}
