package rules

import (
	"iter"
	"regexp"
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// FieldID names a question, on the command line, in files and in web forms.
type FieldID string

// Answers holds what a score sheet says. A question that was left empty has no entry.
type Answers map[FieldID]string

// Number returns a numeric answer, or otherwise if there is none.
func (a Answers) Number(id FieldID, otherwise int) int {
	if a[id] == "" {
		return otherwise
	}
	n, err := strconv.Atoi(a[id])
	if err != nil {
		return otherwise
	}
	return n
}

// Who returns an answer that names a player.
func (a Answers) Who(id FieldID) Who { return Who(a[id]) }

// Mirrored returns the answers as they would read had the players sat the other way round. It rests
// on a convention that every game keeps: a seat is written "a" or "b", as a whole answer or as a
// whole word of a field's id.
func (a Answers) Mirrored() Answers {
	other := func(word string) string {
		if seat, ok := Who(strings.ToLower(word)).Seat(); ok {
			return string(seat.Other().Who())
		}
		return word
	}
	mirrored := make(Answers, len(a))
	for id, value := range a {
		mirrored[FieldID(idWord.ReplaceAllStringFunc(string(id), other))] = other(value)
	}
	return mirrored
}

var idWord = regexp.MustCompile(`[^._]+`)

// Form describes a score sheet. The window, the web, the command line and the paper are all made
// from it.
type Form struct {
	Sections []Section
	Notice   msg.Text   // what the players must know before they start, which is on paper only
	Blanks   []msg.Text // lines for the players' own use, which are on paper only
}

// Section is a group of questions under one heading. A section with one field needs no title.
type Section struct {
	Title    msg.Text
	Fields   []Field
	DeskOnly bool // not on the paper sheet
}

// Need says how much a field wants an answer.
type Need int

// The needs.
const (
	Required Need = iota // without it there is no result
	Asked                // always put to whoever types the result, but it may be left empty
	Optional             // passed over unless it is wanted, or has a row on the paper
)

// Field is one question: a choice if it has Choices, and otherwise a whole number.
type Field struct {
	ID       FieldID
	Label    msg.Text
	Choices  []Choice
	Min, Max int
	Need     Need
	Default  string   // what an empty answer counts as, unless one is Required
	Note     msg.Text // what a number is worth: "1 VP each"
	Hint     msg.Text // what to write, where the label does not say it all

	// Shortcut asks for a key that jumps to the field: the initial of its title. On paper such a field
	// comes first, and is typed only if it has an answer.
	Shortcut bool
	// WaivedBy names a field whose answer makes this one unnecessary.
	WaivedBy FieldID
	// ConfirmOn is an answer that makes the result depend on this field, which is then Asked.
	ConfirmOn Answer
	// Parts are numbers from which the answer can be worked out, in its place.
	Parts []Field
}

// Answer is one answer to one question.
type Answer struct {
	Field FieldID
	Value string
}

// Choice is one of the answers that a field or a setting offers.
type Choice struct {
	ID    string
	Label msg.Text
	Note  msg.Text // what it is worth: "8 VP"
	// Favours is the one player who scores by the answer, in whose column it is then printed. A choice
	// whose ID is a seat needs none.
	Favours Who
}

// Fields yields every field in order, without the parts.
func (f Form) Fields() iter.Seq[Field] {
	return func(yield func(Field) bool) {
		for _, section := range f.Sections {
			for _, field := range section.Fields {
				if !yield(field) {
					return
				}
			}
		}
	}
}

// Field finds a field or a part.
func (f Form) Field(id FieldID) (Field, bool) {
	for field := range f.Fields() {
		if field.ID == id {
			return field, true
		}
		for _, part := range field.Parts {
			if part.ID == id {
				return part, true
			}
		}
	}
	return Field{}, false
}

// Answered reports whether the field has an answer, of its own or through its parts.
func (f Field) Answered(a Answers) bool { return a[f.ID] != "" || f.hasParts(a) }

func (f Field) hasParts(a Answers) bool {
	for _, part := range f.Parts {
		if a[part.ID] != "" {
			return true
		}
	}
	return false
}

// Unconfirmed reports whether the result hangs on the field's default, because of its ConfirmOn.
func (f Field) Unconfirmed(a Answers) bool {
	return f.ConfirmOn.Value != "" && f.NeedGiven(a) == Asked && !f.Answered(a)
}

// NeedGiven returns how much the field wants an answer, in the light of the other answers.
func (f Field) NeedGiven(a Answers) Need {
	hasTotals := a[Total(A)] != "" || a[Total(B)] != ""
	switch {
	case a[FieldForfeit] != "", a[f.WaivedBy] != "":
		return Optional
	case hasTotals && f.isTotal():
		return Required
	case hasTotals:
		return Optional
	case f.ConfirmOn.Value != "" && a[f.ConfirmOn.Field] == f.ConfirmOn.Value:
		return Asked
	}
	return f.Need
}
