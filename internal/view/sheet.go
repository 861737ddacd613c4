package view

import (
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"arbitro/internal/i18n"
	"arbitro/rules"
)

// The paper and the desk's keys are both made from what is here, so that a score sheet of any game can
// be typed from top to bottom without a look at the screen.

// InSheetOrder returns a form in the order in which it is printed and typed. A rare question, which is
// typed only when it is ticked, comes first: after the last row the sheet would be saved already.
func InSheetOrder(form rules.Form) rules.Form {
	var rare, rest []rules.Section
	for _, section := range form.Sections {
		if !section.DeskOnly && isRare(section) {
			rare = append(rare, section)
		} else {
			rest = append(rest, section)
		}
	}
	form.Sections = slices.Concat(rare, rest)
	return form
}

func isRare(section rules.Section) bool {
	return len(section.Fields) > 0 && !slices.ContainsFunc(section.Fields, func(f rules.Field) bool { return !f.Shortcut })
}

// TypedInTurn reports whether a field is a row of the paper that takes a key on every sheet, whatever
// the other answers are, and even if it was left empty.
func TypedInTurn(form rules.Form, id rules.FieldID) bool {
	return slices.ContainsFunc(form.Sections, func(section rules.Section) bool {
		return !section.DeskOnly && !isRare(section) && slices.ContainsFunc(section.Fields, func(f rules.Field) bool { return f.ID == id })
	})
}

// ShortcutKey returns the letter that jumps to a field with a shortcut, or 0 for any other field.
func ShortcutKey(say *i18n.Printer, section rules.Section, field rules.Field) rune {
	if !field.Shortcut {
		return 0
	}
	title := field.Label
	if len(field.Choices) == 0 && !section.Title.IsZero() {
		title = section.Title
	}
	initial, _ := utf8.DecodeRuneInString(say.Text(title))
	return unicode.ToUpper(initial)
}

// Box is a choice as a box to tick.
type Box struct {
	rules.Choice
	Key   string    // the digit that picks it, which does not depend on where it stands
	Owner rules.Who // the player in whose column it stands, if any
}

// Boxes returns a field's choices from left to right: the first player's, the second's, and the rest.
func Boxes(field rules.Field) []Box {
	const keys = 10 // the tenth is 0
	var byColumn [3][]Box
	for i, choice := range field.Choices {
		box, column := Box{Choice: choice, Owner: choice.Favours}, len(byColumn)-1
		if i < keys {
			box.Key = strconv.Itoa((i + 1) % keys)
		}
		if named, ok := rules.Who(choice.ID).Seat(); ok {
			box.Owner = named.Who()
		}
		if seat, owned := box.Owner.Seat(); owned {
			column = int(seat)
		}
		byColumn[column] = append(byColumn[column], box)
	}
	return slices.Concat(byColumn[:]...)
}
