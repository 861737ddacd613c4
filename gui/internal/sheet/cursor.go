package sheet

import (
	"slices"

	"arbitro/internal/view"
	"arbitro/rules"
)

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

// nextWanted finds the first stop after a position that the paper has, or that the answers call for.
func (d *Draft) nextWanted(after int) (rules.FieldID, bool) {
	for _, stop := range d.stops()[after+1:] {
		isPart := d.owner(stop.ID).ID != stop.ID
		if isPart || view.TypedInTurn(d.form, stop.ID) || stop.NeedGiven(d.answers) != rules.Optional {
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
