package scenario

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/tomlfile"
	"arbitro/rules"
)

// readPoints reads every way of scoring.
func (s *Scenario) readPoints(t *tomlfile.Table) {
	if t.Has("objectives") {
		if !t.Has("pieces") {
			t.Fail("objectives", msg.Key("ww2.file.no_pieces"))
		}
		s.Objectives = readObjectives(t.Table("objectives"), s.Placing.Count)
	}
	var fields fieldIDs
	s.Questions = tomlfile.List(t, "questions", 0, mostQuestions, func(items *tomlfile.Table, i string) Question {
		return readQuestion(items.Table(i), &fields)
	})
	s.Feats = tomlfile.List(t, "feats", 0, mostQuestions, func(items *tomlfile.Table, i string) Feat {
		return readFeat(items.Table(i), &fields)
	})
	if t.HasTable("kills") {
		kills := t.Table("kills")
		kills.Require("attacker", "defender")
		s.Kills = readByRole(kills)
	} else {
		each := t.Number("kills", 0, mostPoints, 1)
		s.Kills = ByRole{each, each}
	}
}

func readObjectives(t *tomlfile.Table, count int) Objectives {
	t.Require("control", "controlled")
	controlled := t.Number("controlled", 1, mostPoints, mostPoints)
	return Objectives{
		Count:      count,
		Control:    tomlfile.Choice(t, "control", AtLeastDouble, MoreThanDouble, Majority, Unopposed),
		Controlled: controlled,
		Contested:  t.Number("contested", 0, controlled, 0),
	}
}

func readByRole(t *tomlfile.Table) ByRole {
	return ByRole{Attacker: t.Number("attacker", 0, mostPoints, 0), Defender: t.Number("defender", 0, mostPoints, 0)}
}

func readQuestion(t *tomlfile.Table, fields *fieldIDs) Question {
	t.Require("id", "label", "answers")
	q := Question{ID: fields.claim(t), Label: t.Text("label")}
	tomlfile.List(t, "answers", 2, mostAnswers, func(items *tomlfile.Table, i string) Answer {
		t := items.Table(i)
		t.Require("id", "label")
		a := Answer{ID: t.ID("id"), Label: t.Text("label"), Line: t.Text("line"), Points: readByRole(t)}
		if _, twice := q.Find(a.ID); twice && a.ID != "" {
			t.Fail("id", tomlfile.Taken(a.ID))
		} else if isSeat(a.ID) {
			t.Fail("id", msg.Key("ww2.file.reserved").Str("Value", a.ID))
		}
		if a.Line.IsZero() {
			a.Line = msg.Key("ww2.line.answer").With("Question", q.Label).With("Answer", a.Label)
		}
		q.Answers = append(q.Answers, a)
		return a
	})
	return q
}

func readFeat(t *tomlfile.Table, fields *fieldIDs) Feat {
	t.Require("id", "label", "alone", "both")
	f := Feat{ID: fields.claim(t), Label: t.Text("label"), Alone: t.Number("alone", 1, mostPoints, mostPoints), Both: map[int]int{}}
	if !t.HasTable("both") {
		both := t.Number("both", 0, f.Alone, 0)
		for _, unitCap := range unitCaps() {
			f.Both[unitCap] = both
		}
		return f
	}
	both := t.Table("both")
	for _, unitCap := range unitCaps() {
		key := "cap" + strconv.Itoa(unitCap)
		both.Require(key)
		f.Both[unitCap] = both.Number(key, 0, f.Alone, 0)
	}
	return f
}

// fieldIDs lists the fields that a file has put on the score sheet.
type fieldIDs []rules.FieldID

// claim reads the id of a new field.
func (f *fieldIDs) claim(t *tomlfile.Table) rules.FieldID {
	id := rules.FieldID(t.ID("id"))
	if reserved(string(id)) {
		t.Fail("id", msg.Key("ww2.file.reserved").Str("Value", string(id)))
	} else if id != "" && slices.Contains(*f, id) {
		t.Fail("id", tomlfile.Taken(id))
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
