package web

import (
	"strconv"

	"arbitro/internal/view"
)

type pairingsView struct {
	frame
	Round    view.Round
	Progress string
	Rounds   []int // all that can be looked at
}

func (v *visit) pairings() error {
	last := v.event.LastRound()
	number := v.round(last)
	if _, err := v.event.Round(number); err != nil && number != last {
		return err
	}
	return showShared(v, "pairings", strconv.Itoa(number), func() (model pairingsView, err error) {
		model.frame = v.frame("pairings", v.say.Key("web.pairings"))
		if last > 0 {
			model.Round, err = v.public.Round(number)
			model.Progress, model.Rounds = v.public.Progress(number), upTo(last)
		}
		return model, err
	})
}

func upTo(last int) []int {
	numbers := make([]int, last)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}

type standingsView struct {
	frame
	Heading string
	Columns []standingsColumn
	Rows    []standingRow
	Held    bool
}

type standingsColumn struct{ Name, Help string }

// standingRow is ready to print, since a template is slow at working things out 512 times.
type standingRow struct {
	Place, Points, ID, Player, Detail string
	Figures                           []string
}

func (v *visit) standings() error {
	return showShared(v, "standings", "", func() (standingsView, error) {
		model := standingsView{frame: v.frame("standings", v.say.Key("section.standings")), Held: v.board.RankingHeld}
		model.Heading = model.Title
		if model.Held {
			return model, nil
		}
		standings, err := v.public.Standings(0)
		model.Heading = standings.Title
		for _, column := range standings.Columns {
			model.Columns = append(model.Columns, standingsColumn{column.Short, column.Help})
		}
		for _, column := range standings.Factions {
			model.Columns = append(model.Columns, standingsColumn{column.Name, column.Help})
		}
		for _, row := range standings.Rows {
			model.Rows = append(model.Rows, v.standingRow(standings, row))
		}
		return model, err
	})
}

func (v *visit) standingRow(standings view.Standings, s view.Standing) standingRow {
	row := standingRow{
		Place: strconv.Itoa(s.Place), Points: strconv.Itoa(s.Points), ID: strconv.Itoa(int(s.ID)),
		Player: s.Player, Detail: view.Join(s.Record(), s.Club),
	}
	if !s.Active {
		row.Detail = view.Join(v.say.Key("status.dropped"), row.Detail)
	}
	for _, column := range standings.Columns {
		row.Figures = append(row.Figures, v.public.Figure(s.TieBreaks[column.ID]))
	}
	for _, column := range standings.Factions {
		row.Figures = append(row.Figures, s.ByFaction[column.ID].String())
	}
	return row
}

type bracketView struct {
	frame
	view.Bracket
	Held bool
}

func (v *visit) bracket() error {
	return showShared(v, "bracket", "", func() (model bracketView, err error) {
		model.frame, model.Held = v.frame("bracket", v.say.Key("web.bracket")), v.board.RankingHeld
		if model.HasBracket && !model.Held {
			model.Bracket, err = v.public.Bracket()
		}
		return model, err
	})
}
