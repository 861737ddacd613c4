package calc

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// kind is one value of "ask", with the keys that it must have and those that it may.
type kind struct {
	read         func([]byte) (Question, error)
	needs, takes string
}

var kinds = map[string]kind{
	"control":  {read[Control], "country", "influence"},
	"region":   {read[Region], "region", "influence formosan shuttle"},
	"final":    {read[Final], "", "influence vp china_card china_card_vp formosan shuttle"},
	"coup":     {read[Coup], "side country ops", "influence die modifier defcon military"},
	"realign":  {read[Realign], "country", "side influence dice extra defcon"},
	"place":    {read[Place], "side placed", "influence"},
	"space":    {read[Space], "own_box opponent_box ops", "die attempts"},
	"military": {read[Military], "defcon us ussr", ""},
	"defcon":   {read[Defcon], "defcon", "country"},
}

func read[Q Question](data []byte) (Question, error) {
	var q Q
	err := json.Unmarshal(data, &q)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = msg.Invalid(msg.Key("twilight.json.type").Str("Key", wrong.Field))
	}
	return q, err
}

// The limits on a file of questions.
const (
	largestFile   = 4_000_000 // bytes
	mostCommas    = 700_000
	mostQuestions = 20_000 // by weight
)

func tooLarge() error {
	return msg.Invalid(msg.Key("twilight.json.too_large").Int("Questions", mostQuestions).Int("Megabytes", largestFile/1_000_000))
}

// Read reads a JSON array of questions, or a single one.
func Read(data []byte) ([]Question, error) {
	if len(data) > largestFile || bytes.Count(data, []byte(",")) > mostCommas {
		return nil, tooLarge()
	}
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	items := []json.RawMessage{nil}
	var err error
	if bytes.HasPrefix(data, []byte("[")) {
		err = json.Unmarshal(data, &items)
	} else {
		err = json.Unmarshal(data, &items[0])
	}
	if wrong, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, msg.Invalid(msg.Key("twilight.json.syntax").Int("Line", 1+bytes.Count(data[:wrong.Offset], []byte("\n"))))
	}
	if len(items) > mostQuestions {
		return nil, tooLarge()
	}
	questions := make([]Question, len(items))
	for i, total := 0, 0; err == nil && i < len(items); i++ {
		questions[i], err = readOne(items[i])
		err = atPosition(i, err)
		total += weight(questions[i])
		if total > mostQuestions {
			return nil, tooLarge()
		}
	}
	return questions, err
}

// weight says for how many short questions one counts, by the length of its workings.
func weight(q Question) int {
	switch q := q.(type) {
	case Final:
		return 10
	case Region:
		return 2
	case Place:
		return 1 + len(q.Placed)/2
	}
	return 1
}

// AnswerAll answers every question, or names the first that is impossible.
func AnswerAll(questions []Question) (answers []Answer, err error) {
	answers = make([]Answer, len(questions))
	for i, q := range questions {
		answers[i], err = q.Answer()
		if err != nil {
			return nil, atPosition(i, err)
		}
	}
	return answers, nil
}

func atPosition(index int, err error) error {
	return msg.Within(msg.Key("twilight.json.position").Int("Number", index+1), err)
}

// readOne refuses a key that it does not know: a mistyped "die" must not pass for a question on odds.
func readOne(data []byte) (Question, error) {
	var given map[string]json.RawMessage
	var ask string
	if json.Unmarshal(data, &given) == nil {
		_ = json.Unmarshal(given["ask"], &ask) // anything but a string leaves it empty
	}
	k, known := kinds[ask]
	if !known {
		return nil, msg.Invalid(msg.Key("twilight.json.ask").With("Choices", msg.AnyOf(slices.Sorted(maps.Keys(kinds)))))
	}
	keys := strings.Fields(k.needs + " " + k.takes)
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if key != "ask" && !slices.Contains(keys, key) {
			return nil, msg.Invalid(msg.Key("twilight.json.unknown").Str("Ask", ask).Str("Key", plaintext.Excerpt(key)).With("Keys", msg.AnyOf(keys)))
		}
	}
	for key := range strings.FieldsSeq(k.needs) {
		if value := given[key]; value == nil || string(value) == "null" {
			return nil, msg.Invalid(msg.Key("twilight.json.missing").Str("Ask", ask).Str("Key", key))
		}
	}
	return k.read(data)
}

// MarshalJSON writes the question as Read reads it.
func (q Final) MarshalJSON() ([]byte, error) {
	type keys Final // without this method
	return json.Marshal(struct {
		Ask string `json:"ask"`
		keys
	}{"final", keys(q)})
}
