// Package sheet is the form in which a score sheet is typed. It is made from the game's own
// description, and is built to be filled in without the mouse.
package sheet

import (
	"maps"

	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/view"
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
	retyped  map[rules.FieldID]bool // fields whose answer is no longer merely the stored one
	counting map[rules.FieldID]bool // fields whose parts are in sight
	insisted bool                   // saving was tried, so a missing answer is a mistake

	outOfStep bool // see OutOfStep
	typing    ui.Typing[typed]
}

// NewDraft starts from the answers that are stored, if any.
func NewDraft(form rules.Form, assess func(rules.Answers) rules.Assessment, stored rules.Answers) *Draft {
	d := &Draft{
		stored: stored, answers: rules.Answers{},
		passed: map[rules.FieldID]bool{}, retyped: map[rules.FieldID]bool{}, counting: map[rules.FieldID]bool{},
	}
	maps.Copy(d.answers, stored)
	d.Reform(form, assess)
	for field := range form.Fields() {
		d.passed[field.ID] = len(stored) > 0
		d.counting[field.ID] = stored[field.ID] == "" && field.Answered(stored)
	}
	d.Rewind()
	return d
}

// Rewind puts the cursor where the copying of a paper sheet starts.
func (d *Draft) Rewind() {
	d.moveTo(d.stops()[0].ID)
	if next, ok := d.nextWanted(-1); ok {
		d.moveTo(next)
	}
}

// OutOfStep reports whether a key was typed that the sheet had no use for, as when the keys are meant
// for another table. It lasts until a key or a click shows that the typist has looked at the screen.
func (d *Draft) OutOfStep() bool { return d.outOfStep }

// MarkOutOfStep says that such a key came just before the sheet was opened.
func (d *Draft) MarkOutOfStep() { d.outOfStep = true }

// Reform keeps the answers under a form that may have changed, as it does with a name or a ruling.
func (d *Draft) Reform(form rules.Form, assess func(rules.Answers) rules.Assessment) {
	d.form, d.assess = view.InSheetOrder(form), assess
	maps.DeleteFunc(d.answers, func(id rules.FieldID, _ string) bool {
		_, kept := form.Field(id)
		return !kept
	})
	if d.position() < 0 {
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
	d.answers[id], d.retyped[id] = value, true
	if value == "" {
		delete(d.answers, id)
	} else {
		d.dropOverruled(d.owner(id))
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

// dropOverruled takes out each stored answer beside which a field that has just been typed would count
// for nothing, such as the forfeit of a game that was played after all.
func (d *Draft) dropOverruled(field rules.Field) {
	if field.Need != rules.Required && !field.Shortcut {
		return
	}
	field.Need = rules.Required
	for id, value := range d.stored {
		if id != field.ID && !d.retyped[id] && field.NeedGiven(rules.Answers{id: value}) == rules.Optional {
			delete(d.answers, id)
		}
	}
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
