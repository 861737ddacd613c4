// Package sheet is the form in which a score sheet is typed. It is made from the game's own
// description, and is built to be filled in without the mouse.
package sheet

import (
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Draft is a score sheet as far as it is typed, and the place of the cursor in it.
type Draft struct {
	form   rules.Form
	assess func(rules.Answers) rules.Assessment

	stored, answers rules.Answers
	assessment      rules.Assessment

	cursor   rules.FieldID
	fresh    bool                   // the next digit replaces the number under the cursor
	passed   map[rules.FieldID]bool // Asked fields that Enter has been through
	counting map[rules.FieldID]bool // fields whose parts are in sight
	insisted bool                   // saving was tried, so a missing answer is a mistake
}

// NewDraft starts from the answers that are stored, if any.
func NewDraft(form rules.Form, assess func(rules.Answers) rules.Assessment, stored rules.Answers) *Draft {
	d := &Draft{stored: stored, answers: rules.Answers{}, passed: map[rules.FieldID]bool{}, counting: map[rules.FieldID]bool{}}
	maps.Copy(d.answers, stored)
	d.Reform(form, assess)
	for field := range form.Fields() {
		d.passed[field.ID] = len(stored) > 0
		d.counting[field.ID] = stored[field.ID] == "" && field.Answered(stored)
	}
	d.moveTo(d.stops()[0].ID)
	if next, ok := d.nextWanted(-1); ok {
		d.moveTo(next)
	}
	return d
}

// Reform keeps the answers under a form that may have changed, as it does with a name or a ruling.
func (d *Draft) Reform(form rules.Form, assess func(rules.Answers) rules.Assessment) {
	d.form, d.assess = form, assess
	maps.DeleteFunc(d.answers, func(id rules.FieldID, _ string) bool {
		_, kept := form.Field(id)
		return !kept
	})
	if _, kept := form.Field(d.cursor); !kept {
		d.moveTo(d.stops()[0].ID)
	}
	d.assessment = assess(d.answers)
}

// Rebase says that other answers have been stored meanwhile, which these would now replace.
func (d *Draft) Rebase(stored rules.Answers) { d.stored = stored }

// Answers returns what is typed.
func (d *Draft) Answers() rules.Answers { return maps.Clone(d.answers) }

// Assessment returns the verdict on what is typed so far.
func (d *Draft) Assessment() rules.Assessment { return d.assessment }

// Changed reports whether anything differs from what is stored.
func (d *Draft) Changed() bool { return !maps.Equal(d.answers, d.stored) }

func (d *Draft) set(id rules.FieldID, value string) {
	d.answers[id] = value
	if value == "" {
		delete(d.answers, id)
	}
	// An outcome and the numbers that decide it stand in for each other.
	for field := range d.form.Fields() {
		for _, part := range field.Parts {
			if part.ID == id && value != "" {
				delete(d.answers, field.ID)
			}
			if field.ID == id {
				delete(d.answers, part.ID)
				d.counting[id] = false
			}
		}
	}
	d.assessment = d.assess(d.answers)
}

// stops lists where the cursor can be, in order.
func (d *Draft) stops() []rules.Field {
	var stops []rules.Field
	for field := range d.form.Fields() {
		stops = append(stops, field)
		if d.counting[field.ID] {
			stops = append(stops, field.Parts...)
		}
	}
	return stops
}

func (d *Draft) position() int {
	return slices.IndexFunc(d.stops(), func(f rules.Field) bool { return f.ID == d.cursor })
}

func (d *Draft) current() rules.Field { return d.stops()[d.position()] }

func (d *Draft) moveTo(id rules.FieldID) { d.cursor, d.fresh = id, true }

// owner returns the field that has a part, or the field itself.
func (d *Draft) owner(id rules.FieldID) rules.Field {
	for field := range d.form.Fields() {
		if field.ID == id || slices.ContainsFunc(field.Parts, func(p rules.Field) bool { return p.ID == id }) {
			return field
		}
	}
	return rules.Field{}
}

// nextWanted finds the first stop after a position that the sheet asks about.
func (d *Draft) nextWanted(after int) (rules.FieldID, bool) {
	for _, stop := range d.stops()[after+1:] {
		isPart := d.owner(stop.ID).ID != stop.ID
		if isPart || (stop.NeedGiven(d.answers) != rules.Optional && !d.counting[stop.ID]) {
			return stop.ID, true
		}
	}
	return "", false
}

// pending finds the first field that stands between the draft and saving it.
func (d *Draft) pending() (rules.FieldID, bool) {
	for _, stop := range d.stops() {
		if slices.ContainsFunc(d.assessment.Problems, func(p rules.Problem) bool { return p.Field == stop.ID }) ||
			(stop.NeedGiven(d.answers) == rules.Asked && !stop.Answered(d.answers) && !d.passed[stop.ID]) {
			return stop.ID, true
		}
	}
	return "", false
}

// mistake returns what is wrong with a field, if it is time to say so.
func (d *Draft) mistake(id rules.FieldID) msg.Text {
	for _, p := range d.assessment.Problems {
		if p.Field == id && (!p.Missing || d.insisted) {
			return p.Text
		}
	}
	return msg.Text{}
}
