package adjudication

import (
	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/ruling"
	"arbitro/internal/twilight/terms"
	"arbitro/tournament"
)

// Form describes the blank sheet for all that an adjudication needs. The event may be nil.
func Form(e *tournament.Event) ruling.Form {
	us, ussr := board.US.Name(), board.USSR.Name()
	form := ruling.Form{
		Event: e, Game: msg.Raw(terms.Title), Title: msg.Key("twilight.form.title"), Parties: [2]msg.Text{us, ussr},
		Lines: [][]msg.Text{{msg.Key("twilight.form.table"), msg.Key("twilight.form.player").With("Side", us), msg.Key("twilight.form.player").With("Side", ussr)}},
		Questions: []ruling.Question{
			{Label: msg.Key("twilight.field.ahead"), Choices: []msg.Text{us, ussr, msg.Key("twilight.field.neither")}},
			{Label: msg.Key("twilight.field.lead")},
			{Label: msg.Key("twilight.field.china"), Choices: []msg.Text{us, ussr}},
			{Label: msg.Key("twilight.field.formosan"), Choices: []msg.Text{msg.Key("twilight.form.in_effect")}},
			{Label: msg.Key("twilight.form.turn")},
		},
		Note: msg.Key("twilight.form.note"),
	}
	for _, r := range inColumns {
		list := ruling.List{Heading: r.Name()}
		for _, c := range r.Countries() {
			list.Items = append(list.Items, ruling.Item{Name: withStability(c), Strong: c.Battleground()})
		}
		form.Lists = append(form.Lists, list)
	}
	return form
}
