package twilight

import (
	"regexp"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
	"arbitro/rules"
)

// The questions are typed into the same form as results are. Their numbers have no limits here, so
// that it is the calculator that refuses one, with its rule.

const yes = "yes"

func one(f rules.Field) rules.Section { return rules.Section{Fields: []rules.Field{f}} }

func number(id rules.FieldID, need rules.Need) rules.Field {
	return rules.Field{ID: id, Label: msg.Key("twilight.field." + string(id)), Need: need}
}

func modifier(id rules.FieldID) rules.Field {
	f := number(id, rules.Optional)
	f.Min = -1 // it may start with a minus
	return f
}

func hinted(f rules.Field, hint msg.Text) rules.Field {
	f.Hint = hint
	return f
}

func ofSide(id rules.FieldID, s board.Side) rules.FieldID {
	return id + "." + rules.FieldID(s.Faction())
}

// pair asks for a number from each side.
func pair(f rules.Field) rules.Section {
	section := rules.Section{Title: f.Label}
	for _, s := range board.Sides() {
		own := f
		own.ID, own.Label = ofSide(f.ID, s), s.Name()
		section.Fields = append(section.Fields, own)
	}
	return section
}

func sideField(id rules.FieldID, need rules.Need) rules.Field {
	f := number(id, need)
	for _, s := range board.Sides() {
		f.Choices = append(f.Choices, rules.Choice{ID: string(s.Faction()), Label: s.Name()})
	}
	return f
}

// toggle asks whether an event is in effect.
func toggle(id rules.FieldID) rules.Field {
	f := number(id, rules.Asked)
	f.Default, f.Choices = "no", []rules.Choice{{ID: "no", Label: msg.Key("twilight.field.no")}, {ID: yes, Label: msg.Key("twilight.field.yes")}}
	return f
}

func regionField() rules.Field {
	f := number("region", rules.Required)
	for _, r := range board.Scored() {
		f.Choices = append(f.Choices, rules.Choice{ID: strconv.Itoa(int(r)), Label: r.Name()})
	}
	return f
}

// given is all that is typed for one question.
type given struct {
	answers     rules.Answers
	board       board.Board
	named       []calc.Placement
	chinaCardVP calc.VP
}

func (g given) number(id rules.FieldID) int { return g.answers.Number(id, 0) }
func (g given) on(id rules.FieldID) bool    { return g.answers[id] == yes }
func (g given) country() board.Country      { return g.named[0].Country }

func (g given) maybe(id rules.FieldID) *int {
	if g.answers[id] == "" {
		return nil
	}
	return new(g.number(id))
}

func (g given) pair(id rules.FieldID) board.Pair {
	return board.Pair{g.number(ofSide(id, board.US)), g.number(ofSide(id, board.USSR))}
}

func (g given) side(id rules.FieldID) *board.Side {
	for _, s := range board.Sides() {
		if g.answers[id] == string(s.Faction()) {
			return &s
		}
	}
	return nil
}

var placement = regexp.MustCompile(`(\pL[^\d,;]*)(\d{0,3})`)

// readCountries reads "Egypt 2, Libya". A country without a number takes one point.
func readCountries(text string) ([]calc.Placement, error) {
	var named []calc.Placement
	for _, parts := range placement.FindAllStringSubmatch(text, -1) {
		c, err := findCountry(strings.TrimSpace(parts[1]))
		if err != nil {
			return nil, err
		}
		points, err := strconv.Atoi(parts[2])
		if err != nil {
			points = 1
		}
		named = append(named, calc.Placement{Country: c, Points: points})
	}
	return named, nil
}

// findCountry is content with the start of a name, once only one country has it.
func findCountry(name string) (board.Country, error) {
	if found := board.Starting(name); len(found) == 1 {
		return found[0], nil
	}
	return board.FindCountry(name)
}
