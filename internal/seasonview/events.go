package seasonview

import (
	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/season"
)

// Events lists a season's events in order of date.
type Events struct {
	Rows []Event `json:"events"`
}

// Event is one of them.
type Event struct {
	Number     season.EventID   `json:"number"`
	Name       string           `json:"name"`
	Date       string           `json:"date"`
	Weight     float64          `json:"weight"`
	Players    int              `json:"players"`
	Rounds     int              `json:"rounds"`
	Table      bool             `json:"table"` // it was run elsewhere
	Unfinished bool             `json:"unfinished"`
	File       string           `json:"file"`
	Freshness  season.Freshness `json:"state,omitempty"`
}

// Events lists the events, with what is known of their files.
func (p *Presenter) Events(found map[season.EventID]season.Freshness) Events {
	events := Events{Rows: []Event{}}
	for _, e := range p.ranking.Events() {
		events.Rows = append(events.Rows, Event{
			Number: e.ID, Name: e.Name, Date: e.Date, Weight: e.Weight, Players: e.Players, Rounds: e.Rounds,
			Table: e.IsTable(), Unfinished: e.Unfinished, File: e.Path, Freshness: found[e.ID],
		})
	}
	return events
}

// EventsTable describes the events for every painter. A row's key is its event's id.
func (p *Presenter) EventsTable(events Events) figures.Table {
	rows := events.Rows
	t := figures.Table{Rows: make([]figures.Row, len(rows)), Columns: []figures.Column{
		p.words("event", "season.column.event", figures.Name, func(i int) string { return rows[i].Name }),
		p.words("date", "season.column.date", figures.Detail, func(i int) string { return p.Date(rows[i].Date) }),
		{ID: "date", Heading: p.say.Key("season.column.date"), Readers: figures.Programs, Cell: func(i int) figures.Cell { return figures.Text(rows[i].Date) }},
		p.count("players", "season.column.players", figures.Figure, func(i int) int { return rows[i].Players }),
		p.count("rounds", "setting.rounds", figures.Figure, func(i int) int { return rows[i].Rounds }),
		p.column("weight", "season.column.weight", figures.Figure, func(i int) figures.Cell {
			return figures.Number(rows[i].Weight, p.figure(rows[i].Weight))
		}),
	}}
	t.Columns[1].Readers = figures.People
	for i, e := range rows {
		t.Rows[i].Key = int(e.Number)
		if e.Unfinished {
			t.Rows[i].Out = p.say.Key("season.state.unfinished")
		}
		if e.Freshness != "" && e.Freshness != season.Current {
			t.Rows[i].Out = plaintext.Join(t.Rows[i].Out, p.say.Key("season.state."+string(e.Freshness)))
		}
	}
	return t
}

// Changes names the events that have changed since they were copied, if any have.
func (e Events) Changes() msg.Text {
	var names []string
	for _, event := range e.Rows {
		if event.Freshness == season.Changed {
			names = append(names, event.Name)
		}
	}
	if len(names) == 0 {
		return msg.Text{}
	}
	return msg.Key("season.changed_since").Count(len(names)).With("Names", msg.Few(names, msg.Raw))
}
