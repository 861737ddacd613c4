package view

import (
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// FieldValue words a value of one of the organiser's fields.
func (r *Presenter) FieldValue(field tournament.Field, value string) string {
	if field.Kind == tournament.YesNoField && value != "" {
		return r.say.Key("fields.value." + value)
	}
	return value
}

// PublicFields words a player's values of the public fields, each after its field's name.
func (r *Presenter) PublicFields(id tournament.PlayerID) (lines []string) {
	for _, field := range r.event.Fields() {
		if value := r.event.FieldValue(id, field.ID); value != "" {
			lines = append(lines, field.Name+": "+r.FieldValue(field, value))
		}
	}
	return lines
}

// DescribeField words what a field takes, and who may see it.
func (r *Presenter) DescribeField(field tournament.Field) string {
	takes, audience := r.say.Key("fields.kind."+string(field.Kind)), r.say.Key("fields.private")
	if field.Kind == tournament.ChoiceField {
		takes = r.say.Text(msg.AnyOf(field.Options()))
	}
	if field.Public {
		audience = r.say.Key("fields.public")
	}
	return Join(takes, audience)
}
