package randomday

import (
	"errors"
	"fmt"
	"strings"

	"arbitro/internal/desk"
	"arbitro/internal/entries"
	"arbitro/tournament"
)

// privateMark is in every private text that a day stores.
const privateMark = "zqprivate"

func (d day) form() entries.Form {
	form := entries.With(entries.Paid, pick(d, []string{"yes", "no", "7,50", "1.250"}))
	form.Details[pick(d, []entries.Detail{entries.Email, entries.Phone, entries.Note})] = fmt.Sprint(privateMark, d.IntN(99), "@example.org")
	if field := pick(d, d.Event().Fields()); field.ID != "" {
		form.Fields = map[string]string{field.Name: map[bool]string{true: "fish", false: privateMark}[field.Public]}
	}
	return form
}

func (d day) somePlayers() []tournament.Player { return []tournament.Player{d.player(), d.player()} }

var entrySteps = []step{
	{"AddEntry", 1, func(d day) (desk.Receipt, error) { return d.AddEntry(d.ctx, d.profile(), d.form()) }},
	{"EditEntry", 1, func(d day) (desk.Receipt, error) { return d.EditEntry(d.ctx, d.player(), d.profile(), d.form()) }},
	{"FillEntries", 1, func(d day) (desk.Receipt, error) { return d.FillEntries(d.ctx, d.somePlayers(), d.form()) }},
	{"TakeFees", 1, func(d day) (desk.Receipt, error) { return d.TakeFees(d.ctx, d.somePlayers()) }},
	{"CheckInAll", 1, func(d day) (desk.Receipt, error) { return d.CheckInAll(d.ctx, d.somePlayers(), !d.oneIn(4)) }},
	{"ImportSignUps", 1, func(d day) (desk.Receipt, error) {
		known := d.player()
		return d.ImportSignUps(d.ctx, entries.SignUps{Update: d.oneIn(2), Rows: []entries.SignUp{
			{Entrant: tournament.Entrant{Profile: d.profile()}, Form: d.form()},
			{Entrant: tournament.Entrant{Profile: d.profile()}, Form: d.form(), Known: known},
		}})
	}},
	{"DefineField", 1, func(d day) (desk.Receipt, error) {
		return d.DefineField(d.ctx, tournament.Field{Name: fmt.Sprint("Field ", d.IntN(3)), Kind: tournament.TextField, Public: d.oneIn(2)})
	}},
	{"RemoveField", 1, func(d day) (desk.Receipt, error) { return d.RemoveField(d.ctx, pick(d, d.Event().Fields())) }},
	{"AskToDrop", 1, func(d day) (desk.Receipt, error) { return d.AskToDrop(d.ctx, d.player(), !d.oneIn(3)) }},
	{"Admit", 1, func(d day) (desk.Receipt, error) {
		return d.Admit(d.ctx, pick(d, pick(d, d.Event().Queue().Waiting).Players))
	}},
	{"HandIn", 1, func(d day) (desk.Receipt, error) {
		return d.HandIn(d.ctx, d.player(), entries.Content{Bytes: fmt.Append(nil, privateMark, d.IntN(99))}, "995")
	}},
	{"RevealLists", 1, func(d day) (desk.Receipt, error) {
		return d.RevealLists(d.ctx, pick(d, []entries.Audience{entries.Nobody, entries.Opponents, entries.Everybody}))
	}},
	{"Forget", 1, func(d day) (desk.Receipt, error) { return d.Forget(d.ctx, d.player()) }},
}

func nothingPrivateIsInTheEventOrItsHistory(d day) error {
	history, err := d.History(d.ctx)
	if strings.Contains(fmt.Sprint(d.Event().State(), history), privateMark) {
		return errors.New("one of them has a private detail")
	}
	return err
}
