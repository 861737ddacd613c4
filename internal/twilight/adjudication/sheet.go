package adjudication

import (
	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
	"arbitro/internal/twilight/ruling"
	"arbitro/internal/twilight/terms"
	"arbitro/tournament"
)

// inColumns is the order in which the regions fill three columns evenly.
var inColumns = []board.Region{board.Europe, board.MiddleEast, board.Asia, board.CentralAmerica, board.Africa, board.SouthAmerica}

func withStability(c board.Country) msg.Text {
	return msg.Key("twilight.sheet.country").With("Country", c.Name()).Int("Stability", c.Stability())
}

// Sheet describes the paper for a board that belongs to no table.
func Sheet(q calc.Final) (ruling.Sheet, error) {
	scored, err := q.Score()
	if err != nil {
		return ruling.Sheet{}, err
	}
	sheet := ruling.Sheet{
		Game: msg.Raw(terms.Title), Title: msg.Key("twilight.sheet.title"), Verdict: scored.Verdict,
		Parties: [2]msg.Text{board.US.Name(), board.USSR.Name()},
		Sums:    sums(q, scored), Notes: []msg.Text{msg.Key("twilight.sheet.key")},
	}
	if q.Formosan && q.Influence.Controls(board.US, board.Taiwan) {
		sheet.Notes = append(sheet.Notes, msg.Key("twilight.region.formosan"))
	}
	for _, r := range inColumns {
		sheet.Evidence = append(sheet.Evidence, Influence(&q.Influence, r))
	}
	return sheet, nil
}

// SheetOf describes the paper for a game that was adjudicated.
func SheetOf(e *tournament.Event, g tournament.Game) (ruling.Sheet, error) {
	q, err := Stored(g)
	if err != nil {
		return ruling.Sheet{}, err
	}
	sheet, err := Sheet(q)
	sheet.Event, sheet.At = e, g
	us, _ := playedUS(g).Seat()
	for _, s := range board.Sides() {
		sheet.Parties[s] = msg.Key("twilight.player").Str("Name", e.Player(g.Seats[seatOf(s, us)].Player).Name).With("Side", s.Name())
	}
	if winner, won := g.Answers.Who(terms.Winner).Seat(); won {
		sheet.Verdict = msg.Key("twilight.sheet.verdict").With("Verdict", sheet.Verdict).Str("Name", e.Player(g.Seats[winner].Player).Name)
	}
	sheet.When = msg.Key("twilight.sheet.turn").Str("Turn", g.Answers[terms.Turn])
	return sheet, err
}

func sums(q calc.Final, scored calc.FinalAnswer) ruling.Figures {
	us, ussr := board.US.Name(), board.USSR.Name()
	f := ruling.Figures{Headings: []msg.Text{msg.Key("twilight.ending.final-scoring"), us, {}, ussr, {}, msg.Key("twilight.column.net")}}
	line := func(name, net msg.Text) []msg.Text { return []msg.Text{name, {}, {}, {}, {}, net} }
	f.Add(false, line(msg.Key("twilight.track"), calc.VP(q.Track).Text())...)
	for _, r := range scored.Regions {
		row := []msg.Text{r.Region.Name()}
		for _, s := range board.Sides() {
			row = append(row, tally(r, s)...)
		}
		f.Add(false, append(row, r.Net())...)
	}
	f.Add(false, line(msg.Key("twilight.china"), scored.China.Text())...)
	f.Add(true, line(msg.Key("twilight.total"), scored.Total())...)
	return f
}

// tally is one side's two cells in a region's row: its VP, and the sum that gives them.
func tally(r calc.RegionAnswer, s board.Side) []msg.Text {
	t := r.Tallies[s]
	switch {
	case t.Level == calc.Absent:
		return []msg.Text{msg.Number(0), {}}
	case r.Winner != nil && *r.Winner == s:
		return []msg.Text{{}, t.Level.Name()}
	}
	sum := msg.Key("twilight.sheet.sum").Count(t.Countries).With("Level", t.Level.Name()).
		Int("LevelVP", t.LevelVP).Int("Battlegrounds", t.Battlegrounds).Int("Adjacent", t.Adjacent)
	return []msg.Text{msg.Number(t.VP), sum}
}

// Influence lists a region's countries, with the battlegrounds standing out.
func Influence(b *board.Board, r board.Region) ruling.Figures {
	f := ruling.Figures{Headings: []msg.Text{r.Name(), board.US.Name(), board.USSR.Name(), msg.Key("twilight.column.held")}}
	figure := func(n int) msg.Text {
		if n == 0 {
			return msg.Raw("–")
		}
		return msg.Number(n)
	}
	for _, c := range r.Countries() {
		held := msg.Raw("–")
		if s, controlled := b.Controller(c); controlled {
			held = s.Name()
		}
		f.Add(c.Battleground(), withStability(c), figure(b[c][board.US]), figure(b[c][board.USSR]), held)
	}
	return f
}
