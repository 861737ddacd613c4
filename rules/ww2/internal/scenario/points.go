package scenario

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// readPoints reads every way of scoring.
func (s *Scenario) readPoints(t *table) {
	if t.has("objectives") {
		if !t.has("pieces") {
			t.fail("objectives", msg.Key("ww2.file.no_pieces"))
		}
		s.Objectives = readObjectives(t.table("objectives"), s.Placing.Count)
	}
	var fields fieldIDs
	s.Questions = list(t, "questions", 0, mostQuestions, func(items *table, i string) Question {
		return readQuestion(items.table(i), &fields)
	})
	s.Feats = list(t, "feats", 0, mostQuestions, func(items *table, i string) Feat {
		return readFeat(items.table(i), &fields)
	})
	if _, byRole := t.values["kills"].(map[string]any); byRole {
		kills := t.table("kills")
		kills.require("attacker", "defender")
		s.Kills = readByRole(kills)
	} else {
		each := t.number("kills", 0, mostPoints, 1)
		s.Kills = ByRole{each, each}
	}
}

func readObjectives(t *table, count int) Objectives {
	t.require("control", "controlled")
	controlled := t.number("controlled", 1, mostPoints, mostPoints)
	return Objectives{
		Count:      count,
		Control:    choice(t, "control", AtLeastDouble, MoreThanDouble, Majority, Unopposed),
		Controlled: controlled,
		Contested:  t.number("contested", 0, controlled, 0),
	}
}

func readByRole(t *table) ByRole {
	return ByRole{Attacker: t.number("attacker", 0, mostPoints, 0), Defender: t.number("defender", 0, mostPoints, 0)}
}

func readQuestion(t *table, fields *fieldIDs) Question {
	t.require("id", "label", "answers")
	q := Question{ID: fields.claim(t), Label: t.text("label")}
	list(t, "answers", 2, mostAnswers, func(items *table, i string) Answer {
		t := items.table(i)
		t.require("id", "label")
		a := Answer{ID: t.id("id"), Label: t.text("label"), Line: t.text("line"), Points: readByRole(t)}
		if _, twice := q.Find(a.ID); twice && a.ID != "" {
			t.fail("id", taken(a.ID))
		} else if isSeat(a.ID) {
			t.fail("id", msg.Key("ww2.file.reserved").Str("Value", a.ID))
		}
		if a.Line.IsZero() {
			a.Line = msg.Key("ww2.line.answer").With("Question", q.Label).With("Answer", a.Label)
		}
		q.Answers = append(q.Answers, a)
		return a
	})
	return q
}

func readFeat(t *table, fields *fieldIDs) Feat {
	t.require("id", "label", "alone", "both")
	f := Feat{ID: fields.claim(t), Label: t.text("label"), Alone: t.number("alone", 1, mostPoints, mostPoints), Both: map[int]int{}}
	if _, byCap := t.values["both"].(map[string]any); !byCap {
		both := t.number("both", 0, f.Alone, 0)
		for _, unitCap := range UnitCaps() {
			f.Both[unitCap] = both
		}
		return f
	}
	both := t.table("both")
	for _, unitCap := range UnitCaps() {
		key := "cap" + strconv.Itoa(unitCap)
		both.require(key)
		f.Both[unitCap] = both.number(key, 0, f.Alone, 0)
	}
	return f
}

// fieldIDs lists the fields that a file has put on the score sheet.
type fieldIDs []rules.FieldID

// claim reads the id of a new field.
func (f *fieldIDs) claim(t *table) rules.FieldID {
	id := rules.FieldID(t.id("id"))
	if reserved(string(id)) {
		t.fail("id", msg.Key("ww2.file.reserved").Str("Value", string(id)))
	} else if id != "" && slices.Contains(*f, id) {
		t.fail("id", taken(id))
	}
	*f = append(*f, id)
	return id
}

// reserved reports whether an id belongs to a field of every sheet, or to a column of a results file.
func reserved(id string) bool {
	always := []string{"attacker", "retreat", "forfeit", "through", "round", "table", "scenario", "winner"}
	return slices.Contains(always, id) || strings.HasPrefix(id, "objective") || slices.ContainsFunc(strings.Split(id, "_"), isSeat)
}

// isSeat reports whether a word names a player, and so changes when a sheet is mirrored.
func isSeat(word string) bool {
	_, is := rules.Who(word).Seat()
	return is
}
