package web

import (
	"strconv"

	"arbitro/internal/report"
)

type pairingsView struct {
	frame
	Round    report.Round
	Progress string
	Rounds   []int // all that can be looked at
}

func (v *visit) pairings() error {
	last := v.event.LastRound()
	number := v.round(last)
	if _, err := v.event.Round(number); err != nil && number != last {
		return err
	}
	return showShared(v, "pairings", strconv.Itoa(number), func() (view pairingsView, err error) {
		view.frame = v.frame("pairings", v.say.Key("web.pairings"))
		if last > 0 {
			view.Round, err = v.public.Round(number)
			view.Progress, view.Rounds = v.public.Progress(number), upTo(last)
		}
		return view, err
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
	Columns []report.Column
	Rows    []standingRow
	Held    bool
}

type standingRow struct {
	report.Standing
	Figures []string // the tie-breaks, in the order of the columns
}

func (v *visit) standingRows(standings report.Standings) []standingRow {
	rows := make([]standingRow, len(standings.Rows))
	for i, row := range standings.Rows {
		rows[i].Standing = row
		for _, column := range standings.Columns {
			rows[i].Figures = append(rows[i].Figures, v.public.Figure(row.TieBreaks[column.ID]))
		}
	}
	return rows
}

func (v *visit) standings() error {
	return showShared(v, "standings", "", func() (standingsView, error) {
		view := standingsView{frame: v.frame("standings", v.say.Key("section.standings")), Held: v.board.RankingHeld}
		if view.Heading = view.Title; view.Held {
			return view, nil
		}
		standings, err := v.public.Standings(0)
		view.Heading, view.Columns, view.Rows = standings.Title, standings.Columns, v.standingRows(standings)
		return view, err
	})
}

type bracketView struct {
	frame
	report.Bracket
	Held bool
}

func (v *visit) bracket() error {
	return showShared(v, "bracket", "", func() (view bracketView, err error) {
		view.frame, view.Held = v.frame("bracket", v.say.Key("web.bracket")), v.board.RankingHeld
		if view.HasBracket && !view.Held {
			view.Bracket, err = v.public.Bracket()
		}
		return view, err
	})
}
