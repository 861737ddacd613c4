package door

import (
	"arbitro/internal/entries"
	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// Tone says whether something needs the door's attention. Screens give each a colour.
type Tone string

// The tones.
const (
	Plain   Tone = ""
	Settled Tone = "settled"
	Open    Tone = "open"
	Wrong   Tone = "wrong"
)

// Mark is how one thing about a player stands, in a few words.
type Mark struct {
	Text string
	Tone Tone
}

// Presence says whether a player is here, or why they are not expected.
func (g *Register) Presence(l Line) Mark {
	switch {
	case l.Turn > 0:
		return Mark{g.say.Text(msg.Key("waiting.turn").Int("Turn", l.Turn)), Plain}
	case l.Disqualified:
		return Mark{g.say.Key("status.disqualified"), Plain}
	case l.Dropped:
		return Mark{g.say.Key("status.dropped"), Plain}
	case l.Entry.AsksToDrop:
		return Mark{g.say.Key("door.asks_to_drop"), Wrong}
	case l.CheckedIn:
		return Mark{g.say.Key("players.checked_in"), Settled}
	}
	return Mark{}
}

// Payment says what a player owes, or has paid.
func (g *Register) Payment(l Line) Mark {
	switch a := l.Account; {
	case a.Owed > 0:
		return Mark{g.say.Text(msg.Key("door.owes").With("Amount", a.Owed.Text())), Open}
	case a.Paid > a.Fee && a.Fee > 0:
		return Mark{g.say.Text(msg.Key("door.overpaid").With("Amount", (a.Paid - a.Fee).Text())), Open}
	case a.Paid > 0:
		return Mark{g.say.Text(msg.Key("door.paid").With("Amount", a.Paid.Text())), Settled}
	case l.Entry.Payment.InFull:
		return Mark{g.say.Key("role.paid"), Settled}
	case l.Entry.OwnFee != nil && !l.Waiting:
		return Mark{g.say.Key("door.waived"), Settled}
	}
	return Mark{}
}

// List says how far a player's army list has got, and flags one that costs too much.
func (g *Register) List(l Line) Mark {
	list := l.Entry.List
	if !g.HasLists || list == (entries.List{}) && !l.Active() {
		return Mark{}
	}
	tones := map[entries.ListState]Tone{entries.Missing: Open, entries.HandedIn: Plain, entries.Approved: Settled, entries.SentBack: Wrong}
	mark := Mark{g.say.Text(list.State.Name()), tones[list.State]}
	if list.Points > 0 {
		mark.Text = view.Join(mark.Text, g.say.Text(msg.Key("paper.points").Count(list.Points)))
	}
	if list.IsOver(g.event) {
		over := msg.Key("door.over").Int("Points", list.Points).Int("Limit", g.event.Settings().Entry.ListPoints)
		mark = Mark{view.Join(g.say.Text(list.State.Name()), g.say.Text(over)), Wrong}
	}
	return mark
}

// Value words a player's value of one of the organiser's fields.
func (g *Register) Value(l Line, field tournament.Field) string {
	return g.view.FieldValue(field, l.Entry.Value(g.event, l.ID, field))
}

// Choices words a player's values of the fields that are no free text. Those are what a helper needs, and
// a text may say anything.
func (g *Register) Choices(l Line) string {
	var choices []string
	for _, field := range g.Fields {
		if value := g.Value(l, field); value != "" && field.Kind != tournament.TextField {
			choices = append(choices, field.Name+": "+value)
		}
	}
	return view.Join(choices...)
}

// Table describes all of some lines for the organiser. A row's key is its player's id.
func (g *Register) Table(lines []Line) figures.Table {
	t := figures.Table{Rows: make([]figures.Row, len(lines))}
	for i, line := range lines {
		t.Rows[i].Key = int(line.ID)
	}
	add := func(heading string, kind figures.Kind, text func(Line) string) {
		t.Columns = append(t.Columns, figures.Column{Heading: heading, Kind: kind, Cell: func(i int) figures.Cell { return figures.Text(text(lines[i])) }})
	}
	add(g.say.Key("paper.player"), figures.Name, func(l Line) string { return l.Name })
	add(g.say.Key("role.army"), figures.Detail, func(l Line) string { return l.Army })
	add(g.say.Key("door.column.present"), figures.Detail, func(l Line) string { return g.Presence(l).Text })
	add(g.say.Key("door.column.fee"), figures.Detail, func(l Line) string { return g.Payment(l).Text })
	add(g.say.Key("role.list"), figures.Detail, func(l Line) string { return g.List(l).Text })
	for _, detail := range []entries.Detail{entries.Email, entries.Phone, entries.PartnerEmail, entries.PartnerPhone, entries.Note} {
		add(g.say.Text(detail.Name()), figures.Detail, func(l Line) string { return g.say.Text(l.Entry.Typed(detail)) })
	}
	for _, field := range g.Fields {
		add(field.Name, figures.Detail, func(l Line) string { return g.Value(l, field) })
	}
	return t
}
