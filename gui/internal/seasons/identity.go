package seasons

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/search"
	"arbitro/internal/season"
	"arbitro/internal/seasondesk"
)

// personAction is a way to correct who somebody is.
type personAction struct {
	label string
	run   func(*season.Standing)
}

func (h *Host) personActions() []personAction {
	return []personAction{{h.Key("season.rename"), h.rename}, {h.Key("season.merge"), h.merge}, {h.Key("season.split"), h.split}}
}

// personItems lists those actions for a menu. The row may be nil.
func (h *Host) personItems(row *season.Standing) (items []*fyne.MenuItem) {
	for _, action := range h.personActions() {
		items = append(items, host.Item(action.label, row != nil, func() { action.run(row) }))
	}
	return items
}

func (h *Host) rename(row *season.Standing) {
	name := ui.NewEntry("", nil).TypeOver()
	name.SetText(row.Name)
	save := func() error {
		return h.try(func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) {
			return d.Rename(ctx, row.Person, name.Text)
		})
	}
	h.Open(&host.Dialog{
		Title: row.Name, Body: ui.Labelled(h.Key("role.name"), name), First: name,
		Actions: []host.Action{{Label: h.Key("dialog.save"), Run: save}},
	})
}

// merge asks who else a person is.
func (h *Host) merge(row *season.Standing) {
	others := slices.DeleteFunc(slices.Clone(h.Snapshot.Rows), func(other *season.Standing) bool { return other.ID == row.ID })
	found := others
	list := ui.NewGrid(ui.ShortRows, func(at int) []ui.Cell {
		return []ui.Cell{ui.Plain(found[at].Name, ui.Body), ui.Plain(found[at].Club(), ui.Quiet)}
	})
	list.SetColumns([]ui.GridColumn{{Title: h.Key("paper.player"), Span: ui.Rest}, {Title: h.Key("players.club"), Span: ui.Fixed(160)}})
	list.SetRows(len(found), -1)
	typed := ui.NewEntry(h.Key("players.search"), nil)
	typed.OnChanged = func(text string) {
		found = search.BestFirst(others, text, func(other *season.Standing) string { return other.Name })
		list.SetRows(len(found), min(0, len(found)-1))
	}
	typed.OnKey = func(key *fyne.KeyEvent) bool {
		moves := key.Name == fyne.KeyDown || key.Name == fyne.KeyUp
		if moves {
			list.TypedKey(key)
		}
		return moves
	}
	next := func() error {
		if list.Selected() < 0 {
			return msg.Invalid(msg.Key("season.merge.pick"))
		}
		likelier, other := row, found[list.Selected()]
		if len(other.Scores) > len(likelier.Scores) { // the commoner spelling is probably the right one
			likelier, other = other, likelier
		}
		h.confirmMerge(likelier.Person, other.Person)
		return nil
	}
	h.Open(&host.Dialog{
		Title: h.Text(msg.Key("season.merge.who").Str("Name", row.Name)), First: typed, Width: 560, Height: 380,
		Body:    ui.Column(8, []ui.Span{ui.Own, ui.Rest}, typed, list.Framed()),
		Actions: []host.Action{{Label: h.Key("dialog.choose"), Run: next}},
	})
}

// confirmMerge shows where two people played, and asks which name is right.
func (h *Host) confirmMerge(p, other season.Person) {
	both := []season.Person{p, other}
	body := ui.Stack(8)
	var names []ui.Option[int]
	for i, person := range both {
		row := h.Snapshot.Standing(person.ID)
		if row == nil {
			return
		}
		events := msg.Few(row.Scores, func(s season.Score) msg.Text { return msg.Raw(s.Event.Name) })
		body.Add(ui.Stack(0, ui.NewParagraph(plaintext.Join(person.Name, row.Club()), ui.Strong), ui.NewParagraph(h.Text(events), ui.Quiet)))
		names = append(names, ui.Option[int]{Value: i, Label: person.Name})
	}
	kept := ui.NewSelect(names, nil)
	body.Add(ui.Labelled(h.Key("season.merge.name"), kept))
	merge := func() error {
		return h.try(func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) {
			return d.Merge(ctx, both[kept.Value()], both[1-kept.Value()])
		})
	}
	h.Open(&host.Dialog{Title: h.Key("season.merge.title"), Body: body, Actions: []host.Action{{Label: h.Key("season.merge.do"), Run: merge}}})
}

// split asks which of a person's results are somebody else's. It proposes to take back a merge.
func (h *Host) split(row *season.Standing) {
	name := ui.NewEntry("", nil).TypeOver()
	var proposed []season.EventID
	if others := h.Snapshot.OtherNames(row.Person); len(others) > 0 {
		name.SetText(others[0])
		proposed = h.Snapshot.EventsAs(row.ID, others[0])
	}
	body := ui.Stack(4, ui.Labelled(h.Key("season.split.name"), name), ui.NewText(h.Key("season.split.events"), ui.Caption))
	checks := make([]*widget.Check, len(row.Scores))
	for i, score := range row.Scores {
		const longest = 70
		checks[i] = widget.NewCheck(plaintext.Shorten(plaintext.Join(score.Event.Name, score.Name, score.Club), plaintext.AtMost(longest)), nil)
		checks[i].Checked = slices.Contains(proposed, score.Event.ID)
		body.Add(checks[i])
	}
	split := func() error {
		var events []season.EventID
		for i, check := range checks {
			if check.Checked {
				events = append(events, row.Scores[i].Event.ID)
			}
		}
		return h.try(func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) {
			return d.Split(ctx, row.Person, events, name.Text)
		})
	}
	h.Open(&host.Dialog{
		Title: h.Text(msg.Key("season.split.title").Str("Name", row.Name)), Body: body, First: name, Width: 620,
		Actions: []host.Action{{Label: h.Key("season.split.do"), Run: split}},
	})
}
