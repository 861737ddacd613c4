package sheet

import (
	"slices"
	"unicode"

	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/rules"
)

// What the keys do to a draft. The rule is that the cursor goes by itself to the next thing on the
// paper sheet, so that the eyes can stay on the paper.

const longestNumber = 6

// digit picks a choice by its number, or adds to a number.
func (d *Draft) digit(r rune) {
	field := d.current()
	if len(field.Choices) > 0 {
		boxes := view.Boxes(field)
		if i := slices.IndexFunc(boxes, func(b view.Box) bool { return b.Key == string(r) }); i >= 0 {
			d.choose(field, boxes[i].ID)
		} else {
			d.outOfStep = true
		}
		return
	}
	typed := d.answers[field.ID]
	if d.fresh || typed == "0" {
		typed = ""
	}
	if len(typed) < longestNumber {
		d.set(field.ID, typed+string(r))
	}
	d.fresh = false
}

// jump goes to the field that has a letter as its shortcut. The paper may be in another language than
// the window, whose own letters come first.
func (d *Draft) jump(letter rune, own i18n.Language) {
	for _, language := range append([]i18n.Language{own}, i18n.Languages()...) {
		for _, section := range d.form.Sections {
			for _, field := range section.Fields {
				if view.ShortcutKey(i18n.For(language), section, field) == unicode.ToUpper(letter) {
					d.moveTo(field.ID)
					return
				}
			}
		}
	}
}

// minus starts a number below zero, where there can be one.
func (d *Draft) minus() {
	if field := d.current(); len(field.Choices) == 0 && field.Min < 0 {
		d.set(field.ID, "-")
		d.fresh = false
	} else {
		d.outOfStep = true
	}
}

// toggle picks a choice with the mouse. A second click takes back one that is rare, such as a retreat.
func (d *Draft) toggle(field rules.Field, choice string) {
	if field.Shortcut && d.answers[field.ID] == choice {
		choice = ""
	}
	d.choose(field, choice)
}

// choose picks a choice and moves on.
func (d *Draft) choose(field rules.Field, choice string) {
	d.moveTo(field.ID)
	d.set(field.ID, choice)
	d.advance()
}

// advance moves to the next field that the sheet asks about, or failing that to one that is still
// pending. It reports false if there is neither.
func (d *Draft) advance() bool {
	next, ok := d.nextWanted(d.position())
	if !ok {
		next, ok = d.pending()
	}
	if ok {
		d.moveTo(next)
	}
	return ok
}

// enter accepts the field under the cursor, and reports whether that finished the sheet.
func (d *Draft) enter() bool {
	field := d.current()
	if field.Unconfirmed(d.answers) {
		d.set(field.ID, field.Default)
	}
	d.passed[field.ID] = true
	if slices.ContainsFunc(d.assessment.Problems, func(p rules.Problem) bool { return p.Field == field.ID }) {
		d.insisted, d.fresh = true, true
		d.outOfStep = d.outOfStep || d.Changed() // before the first answer, a spare Enter shifts nothing
		return false
	}
	return !d.advance() && d.finish()
}

// finish reports whether the sheet can be saved as it is. If not, the cursor goes to the reason.
func (d *Draft) finish() bool {
	d.insisted = true
	for field := range d.form.Fields() {
		d.passed[field.ID] = true
		if field.Unconfirmed(d.answers) && d.cursor == field.ID {
			d.set(field.ID, field.Default)
		}
		if field.Unconfirmed(d.answers) {
			d.moveTo(field.ID)
			return false
		}
	}
	if next, ok := d.pending(); ok {
		d.moveTo(next)
	}
	return len(d.assessment.Problems) == 0
}

// step moves the cursor by one stop, and reports false at either end.
func (d *Draft) step(by int) bool {
	stops, to := d.stops(), d.position()+by
	if to < 0 || to >= len(stops) {
		return false
	}
	d.moveTo(stops[to].ID)
	return true
}

// slide picks the choice beside the one picked, or moves on from a number.
func (d *Draft) slide(by int) {
	field := d.current()
	if len(field.Choices) == 0 {
		d.step(by)
		return
	}
	boxes := view.Boxes(field)
	at := slices.IndexFunc(boxes, func(b view.Box) bool { return b.ID == d.answers[field.ID] })
	d.set(field.ID, boxes[min(max(at+by, 0), len(boxes)-1)].ID)
}

// backspace takes back the last thing typed. On an empty field it goes back to the one before.
func (d *Draft) backspace() {
	field := d.current()
	switch typed := d.answers[field.ID]; {
	case typed == "":
		for _, stop := range slices.Backward(d.stops()[:d.position()]) {
			if stop.Answered(d.answers) || view.TypedInTurn(d.form, stop.ID) || stop.NeedGiven(d.answers) != rules.Optional {
				d.moveTo(stop.ID)
				return
			}
		}
	case len(field.Choices) > 0:
		d.set(field.ID, "")
	default:
		d.set(field.ID, typed[:len(typed)-1])
		d.fresh = false
	}
}

// count shows or hides the numbers from which a field can be worked out.
func (d *Draft) count(field rules.Field) {
	if len(field.Parts) == 0 {
		return
	}
	wasCounting := d.counting[field.ID]
	d.set(field.ID, "")
	d.moveTo(field.ID)
	d.counting[field.ID] = !wasCounting
	if !wasCounting {
		d.step(1)
	}
}
